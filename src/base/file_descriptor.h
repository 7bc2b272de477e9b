#pragma once

#include <cstdint>
#include <filesystem>
#include <utility>

namespace nudge {

// A file or folder that the system has open. A failure to open it leaves its cause in errno.
class FileDescriptor {
 public:
  // `flags` are those of open().
  FileDescriptor(const std::filesystem::path& path, int flags);
  ~FileDescriptor();
  FileDescriptor(FileDescriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  FileDescriptor& operator=(FileDescriptor&&) = delete;

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }

  // Locks one byte, which may lie beyond the end, until this is closed or the process dies. Returns
  // false only if somebody else holds it. The file must be open for writing.
  bool tryLock(std::int64_t byte = 0) const;

 private:
  int number_;
};

}  // namespace nudge
