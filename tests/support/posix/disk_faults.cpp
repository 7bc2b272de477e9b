// The functions at the end take the place of the C library's, for the whole program.
#include "support/posix/disk_faults.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <string>

namespace nudge::test {
namespace {

enum class DiskCall : std::uint8_t { Read, Write, Sync, Rename };

struct FaultPlan {
  std::atomic<bool> isActive = false;
  std::string folder;
  std::size_t number = 0;
  DiskFaults::Lasting lasting = DiskFaults::Lasting::Once;
  std::atomic<std::size_t> count = 0;
} faultPlan;

bool failsNow(DiskCall call, std::string_view path) {
  using enum DiskFaults::Lasting;
  if (!faultPlan.isActive || !path.starts_with(faultPlan.folder)) return false;
  if (faultPlan.lasting == ForWrites && call != DiskCall::Write) return false;
  const std::size_t number = faultPlan.count++;
  if (faultPlan.lasting == Once ? number != faultPlan.number : number < faultPlan.number)
    return false;
  errno = call == DiskCall::Write ? ENOSPC : EIO;
  return true;
}

bool failsNow(DiskCall call, int descriptor) {
  if (!faultPlan.isActive) return false;
  std::array<char, PATH_MAX> path{};
  const std::string link = "/proc/self/fd/" + std::to_string(descriptor);
  return readlink(link.c_str(), path.data(), path.size() - 1) > 0 && failsNow(call, path.data());
}

// Thousands of runs would take long if each waited for the real disk.
int syncUnlessCounting(long call, int descriptor) {
  if (failsNow(DiskCall::Sync, descriptor)) return -1;
  return faultPlan.isActive ? 0 : static_cast<int>(syscall(call, descriptor));
}

}  // namespace

DiskFaults::DiskFaults(const std::filesystem::path& folder, std::size_t number, Lasting lasting) {
  faultPlan.folder = std::filesystem::canonical(folder).string();
  faultPlan.number = number;
  faultPlan.lasting = lasting;
  faultPlan.count = 0;
  faultPlan.isActive = true;
}

DiskFaults::~DiskFaults() { faultPlan.isActive = false; }

bool DiskFaults::haveBegun() { return faultPlan.count > faultPlan.number; }

ssize_t faultyRead(int file, void* to, std::size_t size) asm("read");
ssize_t faultyRead(int file, void* to, std::size_t size) {
  return failsNow(DiskCall::Read, file) ? -1 : syscall(SYS_read, file, to, size);
}

ssize_t faultyReadAt(int file, void* to, std::size_t size, off_t at) asm("pread64");
ssize_t faultyReadAt(int file, void* to, std::size_t size, off_t at) {
  return failsNow(DiskCall::Read, file) ? -1 : syscall(SYS_pread64, file, to, size, at);
}

ssize_t faultyWrite(int file, const void* from, std::size_t size) asm("write");
ssize_t faultyWrite(int file, const void* from, std::size_t size) {
  return failsNow(DiskCall::Write, file) ? -1 : syscall(SYS_write, file, from, size);
}

ssize_t faultyWriteAt(int file, const void* from, std::size_t size, off_t at) asm("pwrite64");
ssize_t faultyWriteAt(int file, const void* from, std::size_t size, off_t at) {
  return failsNow(DiskCall::Write, file) ? -1 : syscall(SYS_pwrite64, file, from, size, at);
}

ssize_t faultyWriteParts(int file, const iovec* parts, int count) asm("writev");
ssize_t faultyWriteParts(int file, const iovec* parts, int count) {
  return failsNow(DiskCall::Write, file) ? -1 : syscall(SYS_writev, file, parts, count);
}

int faultySync(int file) asm("fsync");
int faultySync(int file) { return syncUnlessCounting(SYS_fsync, file); }

int faultyDataSync(int file) asm("fdatasync");
int faultyDataSync(int file) { return syncUnlessCounting(SYS_fdatasync, file); }

int faultyRename(const char* from, const char* to) asm("rename");
int faultyRename(const char* from, const char* to) {
  if (failsNow(DiskCall::Rename, to)) return -1;
  return static_cast<int>(syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0));
}

}  // namespace nudge::test
