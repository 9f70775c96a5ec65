if(WIN32)
  set(os windows)
else()
  set(os posix)
endif()

dicegrid_part(
  core
  SOURCES board.cpp case.cpp encoding.cpp format.cpp names.cpp regions.cpp say.cpp total.cpp unicode.cpp version.cpp
  HEADER_ONLY fmt::fmt-header-only)
set_source_files_properties(core/version.cpp PROPERTIES COMPILE_DEFINITIONS
                                                        DICEGRID_VERSION="${PROJECT_VERSION}")

dicegrid_part(
  input
  SOURCES board_reader.cpp case_finder.cpp case_reader.cpp cell_store.cpp command_reader.cpp
          digit_pairs.cpp header.cpp note_list.cpp scanner.cpp
  USES core)
if(XSIMD_HEADERS)
  target_include_directories(dicegrid_input SYSTEM PRIVATE ${XSIMD_HEADERS})
  target_compile_definitions(dicegrid_input PRIVATE DICEGRID_HAS_XSIMD)
endif()

dicegrid_part(
  problems
  SOURCES generate.cpp problem_list.cpp rules.cpp shared_mistakes.cpp simplify.cpp solve.cpp
          stepper.cpp walk.cpp
          scoring/mistakes.cpp scoring/region_search.cpp scoring/rules.cpp scoring/suite.cpp
          stamping/mistakes.cpp stamping/rules.cpp stamping/solver.cpp stamping/suite.cpp
  USES input)

add_library(dicegrid INTERFACE)
add_library(dicegrid::dicegrid ALIAS dicegrid)
target_link_libraries(dicegrid INTERFACE dicegrid_problems)

dicegrid_part(
  render
  SOURCES drawing.cpp json_trace.cpp layout.cpp narration.cpp page.cpp table_trace.cpp text_trace.cpp
  USES problems
  HEADER_ONLY fmt::fmt-header-only nlohmann_json::nlohmann_json)
file(GLOB web_files CONFIGURE_DEPENDS render/web/*)
add_custom_command(
  OUTPUT page_template.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/render/web -DOUTPUT=page_template.cpp -P
          ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake
  DEPENDS ${web_files} ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake
  VERBATIM)
target_sources(dicegrid_render PRIVATE page_template.cpp)

dicegrid_part(
  system
  SOURCES files.cpp interrupt.cpp process.cpp process_${os}.cpp terminal_${os}.cpp
  USES core)
target_link_libraries(dicegrid_system PUBLIC Threads::Threads)

dicegrid_part(
  judge
  SOURCES answers.cpp recognise.cpp run_log.cpp suite_run.cpp ../check/check.cpp ../check/notes.cpp
          ../diagnose/diagnose.cpp ../diagnose/experiments.cpp ../diagnose/failure_report.cpp
          ../diagnose/scorer.cpp ../diagnose/search.cpp ../diagnose/shrink.cpp ../languages/java.cpp
          ../languages/language.cpp ../native/parallel_runner.cpp ../native/program.cpp
          ../native/user_tests.cpp ../source/local_files.cpp ../source/source_text.cpp
  USES problems system)

dicegrid_part(
  report
  SOURCES difference.cpp json_report.cpp ../native/saved_case.cpp story.cpp text_report.cpp verdicts.cpp
  USES judge render
  HEADER_ONLY nlohmann_json::nlohmann_json)

add_executable(
  dicegrid_cli
  cli/arguments.cpp cli/case_file.cpp cli/check.cpp cli/console.cpp cli/gen.cpp cli/help.cpp
  cli/main.cpp cli/parse.cpp cli/progress.cpp cli/solve.cpp cli/trace.cpp)
set_target_properties(dicegrid_cli PROPERTIES OUTPUT_NAME dicegrid RUNTIME_OUTPUT_DIRECTORY
                                                                   ${PROJECT_BINARY_DIR})
target_link_libraries(dicegrid_cli PRIVATE dicegrid_report CLI11::CLI11)
if(DICEGRID_CAN_LINK_STATICALLY)
  target_link_options(dicegrid_cli PRIVATE -static)
endif()
