# Writes FUNCTION.cpp, which holds FILES. dicegrid_embed runs it.
set(code "#include <string_view>\nnamespace dicegrid {\nstd::string_view ${FUNCTION}(std::string_view name) {\n")
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND code "  if (name == \"${name}\") {\n    static const char bytes[] = {${bytes}};\n"
         "    return {bytes, sizeof bytes};\n  }\n")
endforeach()
file(WRITE ${FUNCTION}.cpp "${code}  return {};\n}\n}\n")
