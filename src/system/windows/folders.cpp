#include "system/folders.h"

#include <cstdlib>

#include "system/windows/win32.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

fs::path folderNamedBy(const wchar_t* variable) {
  const wchar_t* value = _wgetenv(variable);
  return value != nullptr ? value : L"";
}

fs::path programFolder() {
  const fs::path program = pathFilledBy(
      [](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(nullptr, buffer, size); });
  return program.parent_path();
}

}  // namespace

std::vector<fs::path> systemDataFolders() {
  const fs::path shared = folderNamedBy(L"ProgramData");
  return shared.empty() ? std::vector<fs::path>() : std::vector{shared};
}

fs::path homeFolder() { return folderNamedBy(L"USERPROFILE"); }

// The local one, as the roaming one may lie on a network, where a database is not safe.
fs::path userDataFolder() {
  const fs::path portable = programFolder() / "data";
  std::error_code missing;
  return fs::is_directory(portable, missing) ? portable : folderNamedBy(L"LOCALAPPDATA") / "Nudge";
}

std::vector<fs::path> drives() {
  std::vector<fs::path> roots;
  const DWORD present = GetLogicalDrives();
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    if ((present >> (letter - 'A') & 1) != 0) roots.emplace_back(letter + std::string(":\\"));
  }
  return roots;
}

}  // namespace nudge
