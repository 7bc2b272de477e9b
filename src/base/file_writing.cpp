#include "base/file_writing.h"

#include <fmt/core.h>
#include <zlib.h>

#include <atomic>
#include <cerrno>
#include <fstream>
#include <memory>
#include <system_error>

#include "base/input_error.h"
#include "base/text.h"
#include "system/files.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;
using Opening = WritableFile::Opening;

constexpr std::string_view kPartEnding = ".nudge-part";

[[noreturn]] void failToWrite(const fs::path& path, const std::string& cause) {
  throw InputError(path.string(), "cannot write: " + cause);
}

void require(std::error_code failure, const fs::path& path) {
  if (failure) failToWrite(path, failure.message());
}

// The file that a write to `path` replaces: a link is written through, not over.
fs::path targetOf(const fs::path& path) {
  checkFileName(path);
  std::error_code failure;
  const fs::file_status status = fs::status(path, failure);
  if (fs::exists(status) && !fs::is_regular_file(status))
    failToWrite(path, "it is not an ordinary file");
  fs::path target = realPath(path, failure);
  require(failure, path);
  if (fs::exists(status)) require(WritableFile(target, Opening::IfThere).failure(), path);
  return target;
}

// Threads of one process may save into one folder.
std::string nextPartName() {
  static std::atomic<std::uint64_t> count = 0;
  return fmt::format(".{}-{}{}", processNumber(), count++, kPartEnding);
}

// Where new contents are put together, beside the file that they are for. It is locked while in
// use, which tells it from one that a killed save has left.
class PartFile {
 public:
  explicit PartFile(const fs::path& path) : PartFile(path, targetOf(path)) {}
  PartFile(fs::path name, fs::path target)
      : name_(std::move(name)),
        target_(std::move(target)),
        path_(target_.parent_path() / nextPartName()),
        file_(path_, Opening::Emptying) {
    require(file_.failure(), name_);
    if (!file_.tryLock()) failToWrite(name_, "another save is under way in its folder");
  }
  ~PartFile() {
    std::error_code gone;
    fs::remove(path_, gone);
  }
  PartFile(const PartFile&) = delete;
  PartFile& operator=(const PartFile&) = delete;

  const fs::path& target() const { return target_; }

  void write(std::string_view bytes, Packing packing) const {
    takePermissionsOf(target_);
    std::unique_ptr<gzFile_s, decltype(&gzclose)> stream(
        gzdopen(file_.duplicate(), packing == Packing::Gzip ? "wb" : "wbT"), gzclose);
    if (!stream || gzfwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
        gzclose(stream.release()) != Z_OK)
      failToWrite(name_, std::generic_category().message(errno));
    require(file_.sync(), name_);
  }

  void copy(const fs::path& original) const {
    std::ofstream part(path_, std::ios::binary);
    takePermissionsOf(original);
    part << std::ifstream(original, std::ios::binary).rdbuf() << std::flush;
    std::error_code unreadable;
    if (!part ||
        std::cmp_not_equal(std::streamoff(part.tellp()), fs::file_size(original, unreadable)))
      failToWrite(name_, std::generic_category().message(errno));
    require(file_.sync(), name_);
  }

  void replaceTarget() const { require(replaceFile(path_, target_), name_); }

 private:
  void takePermissionsOf(const fs::path& model) const {
    std::error_code missing;
    const fs::perms permissions = fs::status(model, missing).permissions();
    if (!missing) fs::permissions(path_, permissions, missing);
  }

  fs::path name_;  // As the user gave it, for messages.
  fs::path target_;
  fs::path path_;
  WritableFile file_;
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
    const WritableFile part(entry->path(), Opening::IfThere);
    std::error_code ignored;
    if (!part.failure() && part.tryLock()) fs::remove(entry->path(), ignored);
  }
}

bool holdsOtherThan(const fs::path& path, std::string_view bytes) {
  if (!isRegularFile(path)) return false;
  try {
    const std::string old = readFile(path).bytes;
    return !old.empty() && old != bytes;
  } catch (const InputError&) {
    return true;  // Too large or damaged for Nudge, but somebody's all the same.
  }
}

// A link counts, even one that leads nowhere.
bool isTaken(const fs::path& name) {
  std::error_code missing;
  return fs::exists(fs::symlink_status(name, missing));
}

// A link that has the backup's name is moved out of the way like any file, and never followed.
fs::path backUp(const fs::path& path) {
  fs::path name = path.string() + ".bak";
  std::error_code failure;
  const PartFile part(name, fs::absolute(name, failure));
  part.copy(path);
  if (isTaken(name)) moveFile(name, firstFreeName(name));
  part.replaceTarget();
  return name;
}

}  // namespace

void checkFileName(const fs::path& path) {
  const std::string name = path.filename().string();
  if (takesAnyFileName() || portableName(name) == name || isRegularFile(path)) return;
  failToWrite(path, R"(a file's name may not hold \ / : * ? " < > |, end in a dot or a space, )"
                    "or be that of a device, such as NUL");
}

void prepareToWrite(const fs::path& path) { removeAbandonedParts(PartFile(path).target()); }

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
  const PartFile part(path);
  part.write(bytes, packingOf(path));
  part.replaceTarget();
}

// The comparison comes last, so that hardly any time is left for a change to slip in.
bool writeUnlessChanged(const fs::path& path, std::string_view bytes,
                        const std::optional<FileContents>& read) {
  const PartFile part(path);
  part.write(bytes, read ? read->packing : packingOf(path));
  const std::optional<FileContents> now = readFileIfThere(path);
  if (now.has_value() != read.has_value() || (now && now->bytes != read->bytes)) return false;
  part.replaceTarget();
  return true;
}

std::optional<fs::path> writeKeepingBackup(const fs::path& path, std::string_view bytes) {
  const PartFile part(path);
  part.write(bytes, packingOf(path));
  std::optional<fs::path> backup;
  if (holdsOtherThan(path, bytes)) backup = backUp(path);
  part.replaceTarget();
  return backup;
}

fs::path firstFreeName(const fs::path& stem) {
  for (std::size_t number = 1;; ++number) {
    fs::path name = fmt::format("{}-{}", stem.string(), number);
    if (!isTaken(name)) return name;
  }
}

void moveFile(const fs::path& from, const fs::path& to) { require(replaceFile(from, to), to); }

void makeFolder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw InputError(path.string(), "cannot make the folder: " + error.message());
}

}  // namespace nudge
