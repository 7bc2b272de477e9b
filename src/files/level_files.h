#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Which files hold levels.
namespace nudge {

// Whether any part of the path begins with a dot.
bool isHidden(const std::filesystem::path& relative);

// Whether the name has an ending that level files have.
bool isLevelFileName(const std::filesystem::path& path);

// Whether a file, given by its path inside a folder or archive, belongs to that collection: it
// holds levels, or solutions for a file beside it, and is not hidden.
bool isPartOfCollection(const std::filesystem::path& relative);
// Whether the file holds levels itself, or has no ending and so may.
bool holdsLevels(const std::filesystem::path& relative);

// Whether this is one of the files without an ending, such as README or a program, that are no
// levels. Only its contents can tell.
bool isOtherFile(const std::filesystem::path& path, std::string_view bytes);

// Leaves out each file of solutions whose level file is in the list, as it is read with that one.
// One that stays may hold boards of its own.
void dropCompanions(std::vector<std::filesystem::path>& files);

// "gri" for "gri0042.sok": what the numbered files of one series share.
std::string seriesOf(const std::filesystem::path& path);
// A series of so many files is a collection by itself, where its folder has other files too.
inline constexpr std::size_t kShortestSeries = 10;

// In natural order, with the files of each folder before those of the folders in it.
void sortForPlay(std::vector<std::filesystem::path>& files);

enum class Depth : bool { OneFolder, AllBelow };

// Sorted for play. Throws InputError if the folder cannot be read. `unreadable` gets a line for
// each folder or link inside it that cannot.
std::vector<std::filesystem::path> levelFilesIn(
    const std::filesystem::path& folder, Depth depth = Depth::OneFolder,
    bool (*wanted)(const std::filesystem::path&) = holdsLevels,
    std::vector<std::string>* unreadable = nullptr);

}  // namespace nudge
