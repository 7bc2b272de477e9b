#include "base/file_descriptor.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace nudge {

FileDescriptor::FileDescriptor(const std::filesystem::path& path, int flags)
    : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}

FileDescriptor::~FileDescriptor() {
  if (number_ >= 0) close(number_);
}

bool FileDescriptor::tryLock(std::int64_t byte) const {
  struct flock range {};
  range.l_type = F_WRLCK;
  range.l_start = byte;
  range.l_len = 1;
  return fcntl(number_, F_OFD_SETLK, &range) == 0 || (errno != EAGAIN && errno != EACCES);
}

}  // namespace nudge
