#pragma once

#include <filesystem>
#include <vector>

// Where the desktop keeps things, by the XDG rules.
namespace nudge {

std::vector<std::filesystem::path> systemDataFolders();
std::filesystem::path homeFolder();
std::filesystem::path userDataFolder();

}  // namespace nudge
