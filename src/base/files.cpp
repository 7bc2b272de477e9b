#include "base/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include "base/encoding.h"
#include "base/input_error.h"
#include "base/limits.h"
#include "base/text.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;
using GzipFile = std::unique_ptr<gzFile_s, decltype(&gzclose)>;

[[noreturn]] void fail(const fs::path& path, const std::string& cause) {
  throw InputError(path.string(), {0, cause});
}

std::string systemError() { return std::generic_category().message(errno); }

bool isGzipName(const fs::path& path) { return lowerCase(path.extension().string()) == ".gz"; }

fs::path unpackedName(const fs::path& path) {
  return isGzipName(path) ? path.stem() : path.filename();
}

// zlib passes files that are not gzip through unchanged. With no `kept`, only checks the size.
void readChunks(const fs::path& path, std::string* kept) {
  const GzipFile file(gzopen(path.c_str(), "rb"), gzclose);
  if (!file) fail(path, "cannot open the file: " + systemError());
  std::array<char, 1 << 16> chunk;
  std::size_t total = 0;
  for (;;) {
    const int got = gzread(file.get(), chunk.data(), chunk.size());
    // After every read, as newer versions of zlib forget an error at the next.
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status == Z_ERRNO) fail(path, "cannot read the file: " + systemError());
    if (status != Z_OK) fail(path, "the gzip data is damaged or cut short");
    if (got <= 0) return;
    total += got;
    if (total > limits::kFileBytes) {
      fail(path, fmt::format("the file is larger than the limit of {} MiB after unpacking",
                             limits::kFileBytes >> 20));
    }
    if (kept != nullptr) kept->append(chunk.data(), got);
  }
}

bool writeAndSync(int descriptor, std::string_view bytes, bool packed) {
  GzipFile file(gzdopen(dup(descriptor), packed ? "wb" : "wbT"), gzclose);
  return file && gzfwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
         gzclose(file.release()) == Z_OK && fsync(descriptor) == 0;
}

}  // namespace

std::string readTextFile(const fs::path& path) {
  // Gzip packs at most about 1000 to 1, so only a larger file needs measuring before it is kept.
  std::error_code notRegular;
  const auto size = fs::file_size(path, notRegular);
  if (!notRegular && size > limits::kFileBytes / 2000) readChunks(path, nullptr);
  std::string bytes;
  readChunks(path, &bytes);
  return decodeText(bytes);
}

void writeFileAtomically(const fs::path& path, std::string_view bytes) {
  std::error_code missing;
  const fs::path resolved = fs::canonical(path, missing);  // Writes through a link, not over it.
  const fs::path& target = missing ? path : resolved;
  struct stat old {};
  const bool replaces = stat(target.c_str(), &old) == 0;
  if (replaces && !S_ISREG(old.st_mode)) fail(path, "cannot write: it is not an ordinary file");
  if (replaces && access(target.c_str(), W_OK) != 0) fail(path, "cannot write: " + systemError());

  const std::string draft = fmt::format("{}.{}.part", target.string(), getpid());
  const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (descriptor < 0) fail(path, "cannot write: " + systemError());
  if (replaces) fchmod(descriptor, old.st_mode);
  const bool done = writeAndSync(descriptor, bytes, isGzipName(path)) &&
                    rename(draft.c_str(), target.c_str()) == 0;
  const std::string cause = systemError();
  close(descriptor);
  if (done) return;
  unlink(draft.c_str());
  fail(path, "cannot write: " + cause);
}

std::string endingOf(const fs::path& path) {
  return lowerCase(unpackedName(path).extension().string());
}

std::filesystem::path withEnding(std::filesystem::path path, std::string_view ending) {
  if (lowerCase(path.extension().string()) == ".gz") path.replace_extension();
  return path.replace_extension(ending);
}

std::string stemOf(const fs::path& path) { return decodeText(unpackedName(path).stem().string()); }

}  // namespace nudge
