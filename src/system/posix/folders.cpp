// By the XDG rules.
#include "system/folders.h"

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace nudge {
namespace {

namespace fs = std::filesystem;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::vector<fs::path> systemDataFolders() {
  std::istringstream listed(environment("XDG_DATA_DIRS") + ":/usr/local/share:/usr/share");
  std::vector<fs::path> folders;
  for (std::string part; std::getline(listed, part, ':');) {
    std::error_code missing;
    const fs::path folder = fs::canonical(part, missing);
    if (!missing && std::ranges::find(folders, folder) == folders.end()) folders.push_back(folder);
  }
  return folders;
}

fs::path homeFolder() {
  const std::string home = environment("HOME");
  return home.empty() ? "/" : home;
}

fs::path userDataFolder() {
  const fs::path chosen = environment("XDG_DATA_HOME");
  return (chosen.is_absolute() ? chosen : homeFolder() / ".local/share") / "nudge";
}

std::vector<fs::path> drives() { return {}; }

}  // namespace nudge
