#include "support/places.h"

#include <fmt/core.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "base/files.h"
#include "base/text.h"
#include "system/files.h"

namespace nudge::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  // With such a name, every test that uses a file also checks that paths are Unicode.
  std::error_code ignored;
  const fs::path parent = realPath(fs::temp_directory_path(), ignored);
  for (int number = 0; path_.empty() || !fs::create_directory(path_); ++number)
    path_ = parent / fmt::format("nudge-проба-{}-{}", processNumber(), number);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string ScratchFolder::operator/(std::string_view name) const {
  return (path_ / name).make_preferred().string();
}

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << bytes;
  return *this / name;
}

std::string bytesOf(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

fs::path inSourceTree(std::string_view relative) {
  std::error_code ignored;
  return realPath(fs::path(NUDGE_SOURCE_DIR) / relative, ignored);
}

std::string reportFile(std::string_view name) {
  return (inSourceTree("tests/reports") / name).string();
}

std::filesystem::path programPath() { return NUDGE_PROGRAM; }

std::optional<fs::path> corpusFolder() {
  const char* folder = std::getenv("NUDGE_CORPUS");
  return folder != nullptr && *folder != '\0' ? std::optional<fs::path>(folder) : std::nullopt;
}

std::string inCorpus(std::string_view relative) {
  return (corpusFolder().value() / relative).string();
}

std::optional<fs::path> cavePackerFolder() {
  const fs::path folder = "/usr/share/games/cavepacker/maps";
  return fs::exists(folder) ? std::optional(folder) : std::nullopt;
}

std::vector<std::vector<std::string>> readTable(const fs::path& path) {
  const std::string text = readTextFile(path);
  std::vector<std::vector<std::string>> rows;
  for (const std::string_view line : split(trimEnd(text), '\n')) {
    const auto fields = split(line, '\t');
    rows.emplace_back(fields.begin(), fields.end());
  }
  rows.erase(rows.begin());
  return rows;
}

}  // namespace nudge::test
