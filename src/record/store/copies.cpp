#include "record/store/copies.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/file_writing.h"
#include "base/text.h"
#include "record/migrations/schema.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCopiesFolder = "copies";

// Periods are told apart by the start of the date.
void keepFirstOfLatestPeriods(const std::vector<RecordCopy>& copies, std::size_t dateLength,
                              std::set<fs::path>& kept) {
  constexpr int kPeriods = 2;
  int periods = 0;
  for (std::size_t i = 0; i < copies.size() && periods < kPeriods; ++i) {
    if (i + 1 < copies.size() &&
        copies[i + 1].date.starts_with(copies[i].date.substr(0, dateLength)))
      continue;
    kept.insert(copies[i].path);
    ++periods;
  }
}

void thinOut(const std::vector<RecordCopy>& copies) {
  constexpr std::size_t kNewest = 3;
  std::set<fs::path> kept;
  keepFirstOfLatestPeriods(copies, std::string_view("YYYY-MM-DD").size(), kept);
  keepFirstOfLatestPeriods(copies, std::string_view("YYYY-MM").size(), kept);
  for (std::size_t i = kNewest; i < copies.size(); ++i) {
    std::error_code ignored;  // The next copy tries again.
    if (!kept.contains(copies[i].path)) fs::remove(copies[i].path, ignored);
  }
}

}  // namespace

std::string dateOf(std::chrono::system_clock::time_point time) {
  const std::chrono::year_month_day day(std::chrono::floor<std::chrono::days>(time));
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()),
                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
}

std::vector<RecordCopy> copiesIn(const fs::path& dataFolder) {
  std::vector<RecordCopy> copies;
  std::error_code error;
  for (fs::directory_iterator entry(dataFolder / kCopiesFolder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string stem = entry->path().stem().string();
    const std::vector<std::string_view> parts = split(stem, '_');
    if (entry->path().extension() != kRecordEnding || parts.size() != 2) continue;
    if (const auto number = parseNumber<std::uint64_t>(parts[1]))
      copies.push_back({entry->path(), *number, std::string(parts[0])});
  }
  std::ranges::sort(copies, std::greater(), &RecordCopy::number);
  return copies;
}

void addCopy(const fs::path& dataFolder, std::string_view bytes, const std::string& date) {
  const std::vector<RecordCopy> earlier = copiesIn(dataFolder);
  const std::uint64_t number = earlier.empty() ? 1 : earlier.front().number + 1;
  const fs::path path =
      dataFolder / kCopiesFolder / fmt::format("{}_{}{}", date, number, kRecordEnding);
  makeFolder(path.parent_path());
  prepareToWrite(path);
  writeFileAtomically(path, bytes);
  thinOut(copiesIn(dataFolder));
}

}  // namespace nudge
