#include "base/file_writing.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <memory>
#include <system_error>

#include "base/file_descriptor.h"
#include "base/input_error.h"
#include "base/text.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPartEnding = ".nudge-part";

[[noreturn]] void failToWrite(const fs::path& path,
                              const std::string& cause = std::generic_category().message(errno)) {
  throw InputError(path.string(), {0, "cannot write: " + cause});
}

// The file that a write to `path` replaces: a link is written through, not over.
fs::path targetOf(const fs::path& path) {
  std::error_code missing;
  fs::path target = fs::canonical(path, missing);
  if (missing == std::errc::filename_too_long) failToWrite(path, missing.message());
  if (missing) return fs::absolute(path, missing);
  if (!fs::is_regular_file(target, missing)) failToWrite(path, "it is not an ordinary file");
  if (access(target.c_str(), W_OK) != 0) failToWrite(path);
  return target;
}

// Where new contents are put together, beside the file that they are for. It is locked while in
// use, which tells it from one that a killed save has left.
class PartFile {
 public:
  explicit PartFile(const fs::path& path)
      : name_(path),
        target_(targetOf(path)),
        path_(target_.parent_path() / fmt::format(".{}{}", getpid(), kPartEnding)),
        file_(path_, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW) {
    if (!file_ || !file_.tryLock()) failToWrite(name_);
  }
  ~PartFile() { unlink(path_.c_str()); }
  PartFile(const PartFile&) = delete;
  PartFile& operator=(const PartFile&) = delete;

  const fs::path& target() const { return target_; }

  void write(std::string_view bytes, Packing packing) const {
    struct stat old {};
    if (stat(target_.c_str(), &old) == 0) fchmod(file_.number(), old.st_mode);
    std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(
        gzdopen(dup(file_.number()), packing == Packing::Gzip ? "wb" : "wbT"), gzclose);
    if (!stream || gzfwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
        gzclose(stream.release()) != Z_OK)
      failToWrite(name_);
  }

  void copy(const fs::path& original) const {
    std::error_code error;
    fs::copy_file(original, path_, fs::copy_options::overwrite_existing, error);
    if (error) failToWrite(name_, error.message());
  }

  void replaceTarget() const {
    if (fsync(file_.number()) != 0 || rename(path_.c_str(), target_.c_str()) != 0)
      failToWrite(name_);
    // Until the folder is on the disk too, a power cut would bring the old file back.
    if (const FileDescriptor folder{target_.parent_path(), O_RDONLY | O_DIRECTORY})
      fsync(folder.number());
  }

 private:
  fs::path name_;  // As the user gave it, for messages.
  fs::path target_;
  fs::path path_;
  FileDescriptor file_;
};

// Nudge 0.1 named its part files after their target and its process: "set.sok.1234.part".
bool isPartFile(const fs::path& file, const fs::path& target) {
  return file.extension() == kPartEnding ||
         (file.extension() == ".part" && endsInNumber(file.stem()) &&
          file.stem().stem() == target.filename());
}

void removeAbandonedParts(const fs::path& target) {
  std::error_code error;
  for (fs::directory_iterator entry(target.parent_path(), error), end; !error && entry != end;
       entry.increment(error)) {
    if (!isPartFile(entry->path(), target)) continue;
    const FileDescriptor part(entry->path(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK);
    if (part && part.tryLock()) unlink(entry->path().c_str());
  }
}

bool holdsOtherThan(const fs::path& path, std::string_view bytes) {
  std::error_code missing;
  if (!fs::is_regular_file(path, missing)) return false;
  try {
    const std::string old = readFile(path).bytes;
    return !old.empty() && old != bytes;
  } catch (const InputError&) {
    return true;  // Too large or damaged for Nudge, but somebody's all the same.
  }
}

}  // namespace

void prepareToWrite(const fs::path& path) { removeAbandonedParts(PartFile(path).target()); }

void writeFileAtomically(const fs::path& path, std::string_view bytes,
                         std::optional<Packing> packing) {
  const PartFile part(path);
  part.write(bytes, packing.value_or(packingOf(path)));
  part.replaceTarget();
}

std::optional<Backup> writeKeepingBackup(const fs::path& path, std::string_view bytes) {
  std::optional<Backup> backup;
  if (holdsOtherThan(path, bytes)) {
    const fs::path copy = path.string() + ".bak";
    std::error_code ignored;
    backup = {copy, fs::exists(copy, ignored)};
    const PartFile part(copy);
    part.copy(path);
    part.replaceTarget();
  }
  writeFileAtomically(path, bytes);
  return backup;
}

}  // namespace nudge
