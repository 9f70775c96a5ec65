find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_program(NODE node REQUIRED)
include(GoogleTest)

add_executable(
  unit_tests
  unit/catalogue_test.cpp unit/check_test.cpp unit/diagnose_test.cpp unit/edits_test.cpp unit/library_test.cpp
  unit/naive.cpp unit/property_test.cpp unit/reader_test.cpp unit/source_test.cpp unit/text_test.cpp unit/steps_test.cpp)
target_link_libraries(unit_tests PRIVATE dicegrid_native GTest::gtest_main rapidcheck)
target_compile_options(unit_tests PRIVATE -O0)
target_compile_definitions(unit_tests PRIVATE DICEGRID_DOCS="${PROJECT_SOURCE_DIR}/docs"
                                              DICEGRID_TESTS="${PROJECT_SOURCE_DIR}/tests")
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS unit)

# Each file drives the built program as a user would.
file(GLOB e2e_files CONFIGURE_DEPENDS e2e/*.test.mjs)
foreach(file IN LISTS e2e_files)
  cmake_path(GET file STEM name)
  add_test(NAME e2e.${name} COMMAND ${NODE} --test-reporter=spec ${file})
  set_tests_properties(
    e2e.${name}
    PROPERTIES LABELS e2e TIMEOUT 1800 ENVIRONMENT
               "DICEGRID=$<TARGET_FILE:dicegrid_cli>;DICEGRID_SANITIZED=${DICEGRID_SANITIZE}")
endforeach()
# The longest start first, or one core would be left to finish them alone.
set_tests_properties(e2e.additions e2e.lines e2e.repair e2e.diagnosis e2e.snapshots e2e.sources
                     PROPERTIES COST 1000)

# Only compiled here, so that it is linted and keeps up with the library. scripts/fuzz runs it.
add_library(reader_fuzzer_code OBJECT fuzz/reader_fuzzer.cpp)
target_link_libraries(reader_fuzzer_code PRIVATE dicegrid::dicegrid)
