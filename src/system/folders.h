#pragma once

#include <filesystem>
#include <vector>

// Where the desktop keeps things.
namespace nudge {

// Those in which other packages may have put levels.
std::vector<std::filesystem::path> systemDataFolders();
std::filesystem::path homeFolder();
std::filesystem::path userDataFolder();
// None on a system where all folders lie under one root.
std::vector<std::filesystem::path> drives();

}  // namespace nudge
