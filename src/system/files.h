#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

// What the standard library cannot do with files, or does not do alike on every system.
namespace nudge {

// A file that is open for writing. Meanwhile it can still be renamed or removed.
class WritableFile {
 public:
  enum class Opening : std::uint8_t { IfThere, Creating, Emptying };
  enum class Sharing : bool { Exclusive, Shared };

  // It never follows a link, and never waits for a pipe's reader.
  WritableFile(const std::filesystem::path& path, Opening opening);
  ~WritableFile();
  WritableFile(WritableFile&& other) noexcept
      : descriptor_(std::exchange(other.descriptor_, -1)), failure_(other.failure_) {}
  WritableFile& operator=(WritableFile&&) = delete;

  // Why it could not be opened, if so.
  std::error_code failure() const { return failure_; }
  // Another descriptor of the C library for it, which the caller has to close.
  int duplicate() const;

  // Takes one of the file's numbered locks, until this is closed or the process dies. Returns false
  // only if somebody else holds it, and not both of them share it.
  bool tryLock(std::int64_t number = 0, Sharing sharing = Sharing::Exclusive) const;
  // Returns once all that was written is on the disk.
  std::error_code sync() const;

 private:
  int descriptor_ = -1;
  std::error_code failure_;
};

// Gives `source` the name `target` in one step, which outlasts a power cut.
std::error_code replaceFile(const std::filesystem::path& source,
                            const std::filesystem::path& target);

// The one absolute name of a file, without links or "..". The end of the path need not exist.
std::filesystem::path realPath(const std::filesystem::path& path, std::error_code& failure);

// A path that may have been written down on another system, as text that this one takes for a path.
std::string asLocalPath(std::string_view written);

// Whether the folder is on another machine, which may have its files open too.
bool isOnNetwork(const std::filesystem::path& folder);

// Whether a file may have any name that has no slash in it.
bool takesAnyFileName();

// Whether it is marked to stay out of lists, whatever its name.
bool isMarkedHidden(const std::filesystem::path& path);

std::uint64_t processNumber();

}  // namespace nudge
