cmake_minimum_required(VERSION 3.21)
project(
  dicegrid
  VERSION 0.2.0
  DESCRIPTION "solve, show and check the rolling-die problems"
  LANGUAGES C CXX)

include(GNUInstallDirs)
include(cmake/BuildSettings.cmake)

if(EMSCRIPTEN)
  # Only headers are used, so packages that were made for 64 bits will do.
  set(CMAKE_SIZEOF_VOID_P "")
  list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
endif()
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(UTFCPP_HEADERS utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
# Debian's package file for xsimd links a library that does not exist, and the headers are enough.
find_path(XSIMD_HEADERS xsimd/xsimd.hpp)
if(NOT XSIMD_HEADERS)
  message(WARNING "xsimd was not found, so large inputs will be read without vector instructions")
endif()

include(cmake/Npm.cmake)
include(cmake/Notices.cmake)

add_subdirectory(src)
if(EMSCRIPTEN)
  add_subdirectory(web/engine)
  return()
endif()
include(cmake/Packaging.cmake)

option(BUILD_TESTING "Build the tests" ${PROJECT_IS_TOP_LEVEL})
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

if(DICEGRID_FUZZ)
  add_executable(reader_fuzzer tests/fuzz/reader_fuzzer.cpp)
  target_link_libraries(reader_fuzzer PRIVATE dicegrid::dicegrid -fsanitize=fuzzer)
endif()
