# Inlines the replay page's styles and scripts, and writes the result as a C++ file.
# Run as: cmake -DFOLDER=src/render/web -DOUTPUT=page_template.cpp -P EmbedPage.cmake
file(READ "${FOLDER}/replay.html" page)

file(GLOB parts RELATIVE "${FOLDER}" "${FOLDER}/*.css" "${FOLDER}/*.js")
foreach(part IN LISTS parts)
  file(READ "${FOLDER}/${part}" text)
  string(REPLACE "<link rel=\"stylesheet\" href=\"${part}\" />" "<style>\n${text}</style>" page "${page}")
  string(REPLACE "<script src=\"${part}\"></script>" "<script>\n${text}</script>" page "${page}")
endforeach()

string(HEX "${page}" bytes)
string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
file(
  WRITE "${OUTPUT}"
  "#include \"render/page.hpp\"\n"
  "std::string_view dicegrid::page_template() {\n"
  "  static const char bytes[] = {${bytes}};\n"
  "  return {bytes, sizeof bytes};\n"
  "}\n")
