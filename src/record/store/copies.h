#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

// The copies of the record that Nudge makes by itself, in a folder of the data folder.
namespace nudge {

struct RecordCopy {
  std::filesystem::path path;
  std::uint64_t number = 0;  // It counts up, so that a clock which is set back does no harm.
  std::string date;          // "2027-01-31", in UTC.
};

std::string dateOf(std::chrono::system_clock::time_point time);

// The newest first.
std::vector<RecordCopy> copiesIn(const std::filesystem::path& dataFolder);

// Adds a copy, and then deletes all but the three newest, and the first of each of the latest two
// days and two months that have any. Throws InputError.
void addCopy(const std::filesystem::path& dataFolder, std::string_view bytes,
             const std::string& date = dateOf(std::chrono::system_clock::now()));

}  // namespace nudge
