#include "system/files.h"

#include <io.h>

#include <array>
#include <bit>
#include <memory>

#include "system/windows/win32.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE handleOf(int descriptor) { return std::bit_cast<HANDLE>(_get_osfhandle(descriptor)); }

// As the disk spells it, with links followed. Empty if there is no such file.
std::wstring finalNameOf(const fs::path& path) {
  HANDLE opened = CreateFileW(path.c_str(), 0, kShareAll, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (opened == INVALID_HANDLE_VALUE) return {};
  const std::unique_ptr<void, decltype(&CloseHandle)> file(opened, CloseHandle);
  const std::wstring name = pathFilledBy([&](wchar_t* buffer, DWORD size) {
    return GetFinalPathNameByHandleW(file.get(), buffer, size, FILE_NAME_NORMALIZED);
  });
  constexpr std::wstring_view kShared = LR"(\\?\UNC\)";
  constexpr std::wstring_view kLocal = LR"(\\?\)";
  if (name.starts_with(kShared)) return LR"(\\)" + name.substr(kShared.size());
  return name.starts_with(kLocal) ? name.substr(kLocal.size()) : name;
}

fs::path withFinalName(const fs::path& full) {
  if (std::wstring name = finalNameOf(full); !name.empty()) return name;
  return full.has_relative_path() ? withFinalName(full.parent_path()) / full.filename() : full;
}

}  // namespace

// CREATE_ALWAYS may not be combined with the flag for links, so emptying is a step of its own.
WritableFile::WritableFile(const fs::path& path, Opening opening) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, kShareAll, nullptr,
                            opening == Opening::IfThere ? OPEN_EXISTING : OPEN_ALWAYS,
                            FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
  if (file == INVALID_HANDLE_VALUE) {
    failure_ = lastFailure();
    return;
  }
  descriptor_ = _open_osfhandle(std::bit_cast<std::intptr_t>(file), 0);
  if (opening == Opening::Emptying && SetEndOfFile(file) == 0) failure_ = lastFailure();
}

WritableFile::~WritableFile() {
  if (descriptor_ >= 0) _close(descriptor_);
}

int WritableFile::duplicate() const { return _dup(descriptor_); }

// A lock is that on one byte. Nobody else could read or write that, so it lies far beyond the end.
bool WritableFile::tryLock(std::int64_t number, Sharing sharing) const {
  const std::uint64_t byte = (std::uint64_t{1} << 62) + number;
  OVERLAPPED range{};
  range.Offset = static_cast<DWORD>(byte);
  range.OffsetHigh = static_cast<DWORD>(byte >> 32);
  const DWORD kind = sharing == Sharing::Shared ? 0 : LOCKFILE_EXCLUSIVE_LOCK;
  return descriptor_ < 0 ||
         LockFileEx(handleOf(descriptor_), kind | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &range) !=
             0 ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

std::error_code WritableFile::sync() const {
  return FlushFileBuffers(handleOf(descriptor_)) != 0 ? std::error_code() : lastFailure();
}

std::error_code replaceFile(const fs::path& source, const fs::path& target) {
  // Virus scanners and search indexes hold a file open for a moment after it has changed.
  constexpr int kAttempts = 20;
  constexpr DWORD kPauseMilliseconds = 25;
  for (int attempt = 1;; ++attempt) {
    if (MoveFileExW(source.c_str(), target.c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
      return {};
    const std::error_code failure = lastFailure();
    const bool isInUse =
        failure.value() == ERROR_ACCESS_DENIED || failure.value() == ERROR_SHARING_VIOLATION;
    if (!isInUse || attempt == kAttempts) return failure;
    Sleep(kPauseMilliseconds);
  }
}

// GCC's library neither follows links on Windows nor knows names such as \\server\share.
fs::path realPath(const fs::path& path, std::error_code& failure) {
  const std::wstring full = pathFilledBy([&](wchar_t* buffer, DWORD size) {
    return GetFullPathNameW(path.c_str(), size, buffer, nullptr);
  });
  failure = full.empty() ? lastFailure() : std::error_code();
  return withFinalName(full);
}

// Linux takes any bytes for a name, but here a path that is not UTF-8 would throw.
std::string asLocalPath(std::string_view written) {
  return fs::path(widened(written)).make_preferred().string();
}

bool isOnNetwork(const fs::path& folder) {
  std::array<wchar_t, MAX_PATH> volume{};
  return GetVolumePathNameW(folder.c_str(), volume.data(), volume.size()) != 0 &&
         GetDriveTypeW(volume.data()) == DRIVE_REMOTE;
}

bool takesAnyFileName() { return false; }

bool isMarkedHidden(const fs::path& path) {
  const DWORD marks = GetFileAttributesW(path.c_str());
  return marks != INVALID_FILE_ATTRIBUTES && (marks & FILE_ATTRIBUTE_HIDDEN) != 0 &&
         path.has_relative_path();
}

std::uint64_t processNumber() { return GetCurrentProcessId(); }

}  // namespace nudge
