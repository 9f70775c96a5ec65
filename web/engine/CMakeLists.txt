# Two modules, so that the page can solve before it has downloaded the parsers that `check` needs.
function(dicegrid_module name)
  cmake_parse_arguments(MODULE "" "" "SOURCES;USES" ${ARGN})
  add_executable(${name} ${MODULE_SOURCES})
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  target_link_libraries(${name} PRIVATE ${MODULE_USES} embind)
  dicegrid_compile(${name})
  target_link_options(${name} PRIVATE -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
                      -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
endfunction()

dicegrid_module(solver SOURCES solver.cpp USES dicegrid_render dicegrid_source)
dicegrid_module(checker SOURCES browser_toolchain.cpp checker.cpp differences.cpp USES dicegrid_report)
