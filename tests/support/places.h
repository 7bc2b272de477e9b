#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Where tests find and put files.
namespace nudge::test {

// An empty folder that is removed afterwards.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(std::string_view name) const;
  // Returns the file's path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

std::string bytesOf(const std::filesystem::path& path);
std::filesystem::path inSourceTree(std::string_view relative);
// One of the small files that stand for a kind of fault.
std::string reportFile(std::string_view name);
std::filesystem::path programPath();

// The published levels named by NUDGE_CORPUS, and those of the cavepacker-data package.
std::optional<std::filesystem::path> corpusFolder();
std::optional<std::filesystem::path> cavePackerFolder();
std::string inCorpus(std::string_view relative);

// The rows of a tab-separated file, without its heading.
std::vector<std::vector<std::string>> readTable(const std::filesystem::path& path);

}  // namespace nudge::test

#define SKIP_WITHOUT_CORPUS() \
  if (!nudge::test::corpusFolder()) GTEST_SKIP() << "NUDGE_CORPUS is not set"
#define SKIP_WITHOUT_CAVEPACKER() \
  if (!nudge::test::cavePackerFolder()) GTEST_SKIP() << "cavepacker-data is not installed"
