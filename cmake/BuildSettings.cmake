option(DICEGRID_WERROR "Treat warnings as errors" OFF)
option(DICEGRID_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(DICEGRID_FUZZ "Build the libFuzzer target (needs Clang)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow)
# Paths in assertions and debug data then do not depend on where the checkout is.
add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 reports impossible overlaps inside std::string's operator+ (its bug 105329).
  add_compile_options(-Wno-restrict)
endif()
if(DICEGRID_WERROR)
  add_compile_options(-Werror)
endif()

if(DICEGRID_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(DICEGRID_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# One static file is the product, and it also starts sooner. macOS and sanitizers allow none.
include(CheckLinkerFlag)
if(NOT DICEGRID_SANITIZE AND NOT APPLE)
  check_linker_flag(CXX -static DICEGRID_CAN_LINK_STATICALLY)
endif()

# Each folder of src/ is a library, so a dependency in the wrong direction fails to link.
function(dicegrid_part name)
  cmake_parse_arguments(PART "" "" "SOURCES;USES;HEADER_ONLY" ${ARGN})
  list(TRANSFORM PART_SOURCES PREPEND ${name}/)
  list(TRANSFORM PART_USES PREPEND dicegrid_)
  add_library(dicegrid_${name} STATIC ${PART_SOURCES})
  set_target_properties(dicegrid_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_features(dicegrid_${name} PUBLIC cxx_std_20)
  target_include_directories(
    dicegrid_${name}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(dicegrid_${name} PUBLIC ${PART_USES})
  # These are compiled in, so a user of the installed library needs none of them.
  foreach(library IN LISTS PART_HEADER_ONLY)
    target_link_libraries(dicegrid_${name} PRIVATE $<BUILD_INTERFACE:${library}>)
  endforeach()
endfunction()
