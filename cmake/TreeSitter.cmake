# tree-sitter and its grammars come from npm as C sources, at the versions locked in grammars/.
set(grammars ${PROJECT_BINARY_DIR}/grammars)
set(lock ${CMAKE_CURRENT_LIST_DIR}/grammars/package-lock.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lock})
if(${lock} IS_NEWER_THAN ${grammars}/node_modules/.package-lock.json)
  find_program(NPM npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(COPY ${CMAKE_CURRENT_LIST_DIR}/grammars/package.json ${lock} DESTINATION ${grammars})
  # The grammars ask for older bindings to Node, which are not used.
  execute_process(COMMAND ${NPM} ci --ignore-scripts --legacy-peer-deps --no-audit --no-fund --prefer-offline
                  WORKING_DIRECTORY ${grammars} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()

set(TREE_SITTER_PACKAGES ${grammars}/node_modules)
set(runtime ${TREE_SITTER_PACKAGES}/tree-sitter/vendor/tree-sitter/lib)
file(GLOB parsers ${TREE_SITTER_PACKAGES}/tree-sitter-*/src/*.c)
add_library(tree_sitter STATIC ${runtime}/src/lib.c ${parsers})
target_include_directories(tree_sitter SYSTEM PUBLIC ${runtime}/include PRIVATE ${runtime}/src)
target_compile_options(tree_sitter PRIVATE -std=gnu11 -w -O1)
# Every grammar declares the same names.
set_target_properties(tree_sitter PROPERTIES UNITY_BUILD OFF)
