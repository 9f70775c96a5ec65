option(DICEGRID_WERROR "Treat warnings as errors" OFF)
option(DICEGRID_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(DICEGRID_FUZZ "Build the libFuzzer target (needs Clang)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL)
  # ccache passes over whatever uses a precompiled header, unless it is told to be sloppy.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()

set(warnings -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports impossible overlaps inside std::string's operator+ (its bug 105329).
  list(APPEND warnings -Wno-restrict -Wno-stringop-overflow)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
  # It takes each source file for a header.
  list(APPEND warnings -Wno-subobject-linkage)
endif()
if(EMSCRIPTEN)
  # size_t has 32 bits there, and no text that a page can hold has a count that needs more.
  list(APPEND warnings -Wno-shorten-64-to-32)
endif()
if(DICEGRID_WERROR)
  list(APPEND warnings -Werror)
endif()
if(DICEGRID_SANITIZE)
  list(APPEND checks -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(DICEGRID_FUZZ)
  list(APPEND checks -fsanitize=fuzzer-no-link)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # With a time in it, no precompiled header would ever be found in ccache.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:SHELL:-Xclang -fno-pch-timestamp>")
endif()
# The only C is tree-sitter's, which is not ours to check.
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${warnings};${checks}>")
# Paths in assertions and debug data then do not depend on where the checkout is.
add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")

# One static file is the product, and it also starts sooner. macOS and sanitizers allow none.
include(CheckLinkerFlag)
if(NOT DICEGRID_SANITIZE AND NOT APPLE AND NOT EMSCRIPTEN)
  check_linker_flag(CXX -static DICEGRID_CAN_LINK_STATICALLY)
endif()

# What all of our C++ is compiled with. The libraries are compiled in, so a user of the installed
# library needs none of them. One set of flags also lets every folder share a precompiled header.
function(dicegrid_compile target)
  target_link_libraries(
    ${target} PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  target_include_directories(${target} SYSTEM PRIVATE ${UTFCPP_HEADERS})
  # The library may go into a shared one. CMake's own property would give programs another flag.
  target_compile_options(${target} PRIVATE $<$<PLATFORM_ID:Linux>:-fPIC>)
  if(target STREQUAL "dicegrid_core")
    target_precompile_headers(
      ${target} PRIVATE <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map> <memory>
      <optional> <set> <span> <stdexcept> <string> <vector>)
  else()
    target_precompile_headers(${target} REUSE_FROM dicegrid_core)
  endif()
  if(NOT target MATCHES "^dicegrid_(core|input|problems)$" AND NOT EMSCRIPTEN)
    # Only solving is hot, and the rest builds in far less time this way.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# Each folder of src/ is a library. scripts/lint checks that its includes go the right way.
function(dicegrid_part name)
  cmake_parse_arguments(PART "" "" "SOURCES;USES" ${ARGN})
  list(TRANSFORM PART_SOURCES PREPEND ${name}/)
  list(TRANSFORM PART_USES PREPEND dicegrid_)
  add_library(dicegrid_${name} STATIC ${PART_SOURCES})
  set_target_properties(dicegrid_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(dicegrid_${name} PUBLIC cxx_std_20)
  target_include_directories(
    dicegrid_${name}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(dicegrid_${name} PUBLIC ${PART_USES})
  dicegrid_compile(dicegrid_${name})
endfunction()

# Gives the target `std::string_view dicegrid::FUNCTION(std::string_view name)`, which returns the
# text of the file with that name.
function(dicegrid_embed target function)
  add_custom_command(
    OUTPUT ${function}.cpp
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} "-DFILES=${ARGN}" -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${ARGN} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${function}.cpp)
endfunction()
