# Makes the replay page one file, page.html, with its markup, styles and scripts inlined.
# Run as: cmake -DFOLDER=src/render/web -P EmbedPage.cmake
file(READ "${FOLDER}/page.html" page)

file(GLOB parts RELATIVE "${FOLDER}" "${FOLDER}/*.css" "${FOLDER}/*.html")
foreach(part IN LISTS parts)
  file(READ "${FOLDER}/${part}" text)
  string(REPLACE "<link rel=\"stylesheet\" href=\"${part}\" />" "<style>\n${text}</style>" page "${page}")
  string(REPLACE "<!-- ${part} -->" "${text}" page "${page}")
endforeach()

# The modules become one. No two declare the same name, and each comes after those that it imports.
set(script "")
foreach(module IN ITEMS data words stage panel step-list source-view report player settings page)
  file(READ "${FOLDER}/${module}.js" text)
  string(REGEX REPLACE "\nimport [^;]*;" "" text "${text}")
  string(REPLACE "\nexport " "\n" text "${text}")
  string(APPEND script "${text}")
endforeach()
string(REPLACE "<script type=\"module\" src=\"page.js\"></script>" "<script type=\"module\">\n${script}</script>" page "${page}")
file(WRITE page.html "${page}")
