if(WIN32)
  set(os windows)
else()
  set(os posix)
endif()

dicegrid_part(
  core
  SOURCES board.cpp case.cpp encoding.cpp format.cpp names.cpp regions.cpp say.cpp total.cpp
          unicode.cpp version.cpp)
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
  USES problems)
set(replay ${PROJECT_SOURCE_DIR}/web/src/replay)
dicegrid_bundle(page.js ${replay}/page.ts --format=esm --target=es2022)
dicegrid_bundle(styles.css ${replay}/styles.css)
dicegrid_embed(dicegrid_render page_file ${replay}/page.html ${replay}/templates.html
               ${CMAKE_CURRENT_BINARY_DIR}/page.js ${CMAKE_CURRENT_BINARY_DIR}/styles.css)

dicegrid_part(
  source
  SOURCES diff.cpp instrument.cpp local_files.cpp outline.cpp query.cpp source_text.cpp syntax.cpp uses.cpp
  USES core)
target_link_libraries(dicegrid_source PUBLIC tree_sitter)
add_custom_command(
  OUTPUT cp949.txt
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/cmake/cp949.mjs ${NPM_PACKAGES} cp949.txt
  DEPENDS ${PROJECT_SOURCE_DIR}/cmake/cp949.mjs
  VERBATIM)
dicegrid_embed(dicegrid_source encoding_table ${CMAKE_CURRENT_BINARY_DIR}/cp949.txt)

dicegrid_part(
  languages
  SOURCES language.cpp c/c_family.cpp c/clashes.cpp c/messages.cpp c/portability.cpp c/variables.cpp java/java.cpp
          javascript/javascript.cpp python/python.cpp
  USES source)
# Every language's file uses the same names for the same jobs.
set_target_properties(dicegrid_languages PROPERTIES UNITY_BUILD OFF)
file(GLOB runtime_files CONFIGURE_DEPENDS languages/*/runtime/*.* languages/*/queries/*.scm)
list(FILTER runtime_files EXCLUDE REGEX "tsconfig|[.]ts$")
dicegrid_bundle(batch.cjs ${CMAKE_CURRENT_SOURCE_DIR}/languages/javascript/runtime/batch.ts
                --platform=node --target=node12)
dicegrid_embed(dicegrid_languages runtime_file ${runtime_files} ${CMAKE_CURRENT_BINARY_DIR}/batch.cjs)

dicegrid_part(
  judge
  SOURCES answers.cpp recognise.cpp run_log.cpp suite_run.cpp
  USES problems)

dicegrid_part(
  diagnose
  SOURCES diagnose.cpp experiments.cpp failure_report.cpp scorer.cpp search.cpp shrink.cpp
  USES judge)

dicegrid_part(
  trace
  SOURCES recording.cpp stops.cpp traces.cpp undefined.cpp
  USES judge source)

dicegrid_part(
  steps
  SOURCES answers.cpp bottoms.cpp cases.cpp checklist.cpp code.cpp commands.cpp crashes.cpp exchanges.cpp faces.cpp
          follow.cpp headings.cpp owners.cpp path.cpp points.cpp rolls.cpp tables.cpp timeline.cpp
          traced_timeline.cpp turns.cpp watched.cpp
  USES render trace)

dicegrid_part(
  workspace
  SOURCES checked_runs.cpp workspace.cpp
  USES judge languages)

file(GLOB edits CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/repair repair/edits/*.cpp)
dicegrid_part(
  repair
  SOURCES aim.cpp checklists.cpp confirm.cpp mutant.cpp mutations.cpp test_set.cpp reasons.cpp repair.cpp round.cpp schemata.cpp mutant_runner.cpp ${edits}
  USES steps workspace)

dicegrid_part(
  check
  SOURCES cause.cpp check.cpp explain.cpp findings.cpp notes.cpp verdict.cpp
  USES diagnose repair)

dicegrid_part(
  report
  SOURCES checklist.cpp comparison.cpp difference.cpp excerpt.cpp json_report.cpp line_formats.cpp report_page.cpp story.cpp
          summary.cpp text_report.cpp values.cpp verdicts.cpp
  USES check)

if(EMSCRIPTEN)
  return()
endif()

find_package(CLI11 2.1 REQUIRED)
find_package(Threads REQUIRED)

dicegrid_part(
  system
  SOURCES confinement_${os}.cpp files.cpp interrupt.cpp process.cpp process_${os}.cpp terminal_${os}.cpp
  USES core)
target_link_libraries(dicegrid_system PUBLIC Threads::Threads)

dicegrid_part(
  native
  SOURCES environment.cpp program.cpp saved_case.cpp solutions.cpp toolchain.cpp user_tests.cpp watcher.cpp
  USES report system)

add_executable(
  dicegrid_cli
  cli/arguments.cpp cli/case_file.cpp cli/check.cpp cli/check_options.cpp cli/console.cpp cli/gen.cpp cli/help.cpp
  cli/main.cpp cli/parse.cpp cli/progress.cpp cli/solve.cpp cli/trace.cpp)
set_target_properties(dicegrid_cli PROPERTIES OUTPUT_NAME dicegrid RUNTIME_OUTPUT_DIRECTORY
                                                                   ${PROJECT_BINARY_DIR})
target_link_libraries(dicegrid_cli PRIVATE dicegrid_native CLI11::CLI11)
dicegrid_compile(dicegrid_cli)
dicegrid_embed(dicegrid_cli notices_file ${NOTICES})
if(DICEGRID_CAN_LINK_STATICALLY)
  target_link_options(dicegrid_cli PRIVATE -static)
endif()
