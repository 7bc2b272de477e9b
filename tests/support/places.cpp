#include "support/places.h"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "base/files.h"
#include "base/text.h"

namespace nudge::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
  std::string name = (fs::temp_directory_path() / "nudge-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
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

fs::path inSourceTree(std::string_view relative) { return fs::path(NUDGE_SOURCE_DIR) / relative; }

std::string reportFile(std::string_view name) { return inSourceTree("tests/reports") / name; }

std::filesystem::path programPath() { return NUDGE_PROGRAM; }

std::optional<fs::path> corpusFolder() {
  const char* folder = std::getenv("NUDGE_CORPUS");
  return folder != nullptr && *folder != '\0' ? std::optional<fs::path>(folder) : std::nullopt;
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
