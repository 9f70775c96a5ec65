# esbuild, iconv-lite, and the C sources of tree-sitter come from npm, at the versions locked in npm/.
set(packages ${PROJECT_BINARY_DIR}/npm)
set(lock ${CMAKE_CURRENT_LIST_DIR}/npm/package-lock.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lock})
if(${lock} IS_NEWER_THAN ${packages}/node_modules/.package-lock.json)
  find_program(NPM npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(COPY ${CMAKE_CURRENT_LIST_DIR}/npm/package.json ${lock} DESTINATION ${packages})
  # The grammars ask for older bindings to Node, which are not used.
  execute_process(COMMAND ${NPM} ci --ignore-scripts --legacy-peer-deps --no-audit --no-fund --prefer-offline
                  WORKING_DIRECTORY ${packages} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()

set(NPM_PACKAGES ${packages}/node_modules)
set(runtime ${NPM_PACKAGES}/tree-sitter/vendor/tree-sitter/lib)
file(GLOB parsers ${NPM_PACKAGES}/tree-sitter-*/src/*.c)
add_library(tree_sitter STATIC ${runtime}/src/lib.c ${parsers})
target_include_directories(tree_sitter SYSTEM PUBLIC ${runtime}/include PRIVATE ${runtime}/src)
target_compile_options(tree_sitter PRIVATE -std=gnu11 -w -O1)
# Compiling a query is the library's slowest work.
set_source_files_properties(${runtime}/src/lib.c PROPERTIES COMPILE_OPTIONS -O2)
# Every grammar declares the same names.
set_target_properties(tree_sitter PROPERTIES UNITY_BUILD OFF)

# Makes OUTPUT, in the build folder, from ENTRY and the files beside it. Other arguments go to esbuild.
find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)
function(dicegrid_bundle output entry)
  cmake_path(GET entry PARENT_PATH folder)
  file(GLOB scripts CONFIGURE_DEPENDS ${folder}/*)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${NODE} ${NPM_PACKAGES}/esbuild/bin/esbuild ${entry} --bundle --minify --charset=utf8
            --log-level=warning --outfile=${output} ${ARGN}
    DEPENDS ${entry} ${scripts}
    VERBATIM)
endfunction()
