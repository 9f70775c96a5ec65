#include "native/environment.hpp"

#include "system/terminal.hpp"

namespace dicegrid {

Environment tidied_environment(const std::string& temporary_folder) {
  // Temporary files go where they will be removed, even if their maker is killed.
  Environment changes{
      {"TMPDIR", temporary_folder},
      {"TMP", temporary_folder},
      {"TEMP", temporary_folder},
      // Messages are read in English, and Java cannot name a Hangul folder in ASCII.
      {"LC_ALL", "C.UTF-8"},
      {"PYTHONUTF8", "1"},
      {"PYTHONIOENCODING", "utf-8"},
      {"PYTHONDONTWRITEBYTECODE", "1"},
      {"PYTHONHASHSEED", "0"},
      {"PYTHON_COLORS", "0"},
      {"NO_COLOR", "1"}};
  for (const char* name :
       {"LANGUAGE", "FORCE_COLOR", "PYTHONUNBUFFERED", "PYTHONWARNINGS", "PYTHONOPTIMIZE",
        "PYTHONPYCACHEPREFIX", "PYTHONINSPECT", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS",
        "JDK_JAVAC_OPTIONS", "_JAVA_OPTIONS", "NODE_OPTIONS", "CPATH", "C_INCLUDE_PATH",
        "CPLUS_INCLUDE_PATH"}) {
    changes[name] = "";
  }
  return changes;
}

Environment fixed_environment(const std::string& temporary_folder) {
  Environment whole = tidied_environment(temporary_folder);
  // Only what a system, or a manager of versions, needs to find and start a runtime.
  for (const char* name :
       {"PATH", "HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "JAVA_HOME", "SystemRoot",
        "SystemDrive", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "PATHEXT"}) {
    whole[name] = environment_variable(name).value_or("");
  }
  return whole;
}

}  // namespace dicegrid
