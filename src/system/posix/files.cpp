#include "system/files.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace nudge {
namespace {

namespace fs = std::filesystem;

std::error_code failureIf(bool failed) { return {failed ? errno : 0, std::generic_category()}; }

int flagsFor(WritableFile::Opening opening) {
  using enum WritableFile::Opening;
  return O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | (opening != IfThere ? O_CREAT : 0) |
         (opening == Emptying ? O_TRUNC : 0);
}

}  // namespace

WritableFile::WritableFile(const fs::path& path, Opening opening)
    : descriptor_(open(path.c_str(), flagsFor(opening), 0666)),
      failure_(failureIf(descriptor_ < 0)) {}

WritableFile::~WritableFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

int WritableFile::duplicate() const { return dup(descriptor_); }

// A lock is that on one byte, which may lie beyond the end.
bool WritableFile::tryLock(std::int64_t number, Sharing sharing) const {
  struct flock range {};
  range.l_type = sharing == Sharing::Shared ? F_RDLCK : F_WRLCK;
  range.l_start = number;
  range.l_len = 1;
  return fcntl(descriptor_, F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
}

std::error_code WritableFile::sync() const { return failureIf(fsync(descriptor_) != 0); }

std::error_code replaceFile(const fs::path& source, const fs::path& target) {
  if (const auto failure = failureIf(rename(source.c_str(), target.c_str()) != 0)) return failure;
  // Until the folder is on the disk too, a power cut would bring the old file back.
  const int folder = open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return {};
  // Some kinds of disk have no way to do that.
  const std::error_code failure =
      failureIf(fsync(folder) != 0 && errno != EINVAL && errno != ENOTSUP);
  close(folder);
  return failure;
}

fs::path realPath(const fs::path& path, std::error_code& failure) {
  return fs::weakly_canonical(fs::absolute(path, failure), failure);
}

std::string asLocalPath(std::string_view written) { return std::string(written); }

// FUSE counts too, as it carries sshfs and the folders of cloud drives.
bool isOnNetwork(const fs::path& folder) {
  constexpr auto kRemote = std::to_array<std::uint32_t>(
      {NFS_SUPER_MAGIC, SMB_SUPER_MAGIC, SMB2_SUPER_MAGIC, CIFS_SUPER_MAGIC, AFS_FS_MAGIC,
       AFS_SUPER_MAGIC, CEPH_SUPER_MAGIC, V9FS_MAGIC, FUSE_SUPER_MAGIC});
  struct statfs disk {};
  return statfs(folder.c_str(), &disk) == 0 &&
         std::ranges::count(kRemote, static_cast<std::uint32_t>(disk.f_type)) > 0;
}

bool takesAnyFileName() { return true; }

bool isMarkedHidden(const fs::path& /*path*/) { return false; }

std::uint64_t processNumber() { return getpid(); }

}  // namespace nudge
