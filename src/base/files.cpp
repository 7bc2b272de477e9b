#include "base/files.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <system_error>

#include "base/encoding.h"
#include "base/input_error.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"

namespace nudge {
namespace {

namespace fs = std::filesystem;

fs::path unpackedName(const fs::path& path) {
  return packingOf(path) == Packing::Gzip ? path.stem() : path.filename();
}

fs::file_status statusOf(const fs::path& path) {
  std::error_code unknown;
  return fs::status(path, unknown);
}

// zlib passes files that are not gzip through unchanged. With no `kept`, only checks the size.
Packing readChunks(const fs::path& path, std::string* kept) {
  const auto failure = [&](const std::string& cause) { return InputError(path.string(), cause); };
  const std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path.string().c_str(), "rb"),
                                                           gzclose);
  if (!file) throw failure("cannot open the file: " + std::generic_category().message(errno));
  std::array<char, 1 << 16> chunk;
  std::size_t total = 0;
  for (;;) {
    const int got = gzread(file.get(), chunk.data(), chunk.size());
    // After every read, as newer versions of zlib forget an error at the next.
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status == Z_ERRNO)
      throw failure("cannot read the file: " + std::generic_category().message(errno));
    if (status != Z_OK) throw failure("the gzip data is damaged or cut short");
    if (got <= 0) return gzdirect(file.get()) != 0 ? Packing::Plain : Packing::Gzip;
    total += got;
    if (total > limits::kFileBytes) {
      throw failure(fmt::format("the file is larger than the limit of {} MiB after unpacking",
                                limits::kFileBytes >> 20));
    }
    if (kept != nullptr) kept->append(chunk.data(), got);
  }
}

}  // namespace

FileContents readFile(const fs::path& path) {
  // Gzip packs at most about 1000 to 1, so only a larger file needs measuring before it is kept.
  std::error_code notRegular;
  const auto size = fs::file_size(path, notRegular);
  if (!notRegular && size > limits::kFileBytes / 2000) readChunks(path, nullptr);
  FileContents contents;
  contents.packing = readChunks(path, &contents.bytes);
  return contents;
}

std::optional<FileContents> readFileIfThere(const fs::path& path) {
  std::error_code unknown;
  if (!fs::exists(path, unknown) && !unknown) return std::nullopt;
  return readFile(path);
}

std::string startOfFile(const fs::path& path, std::size_t length) {
  if (!isRegularFile(path)) return {};
  std::string start(length, '\0');
  std::ifstream file(path, std::ios::binary);
  file.read(start.data(), std::ssize(start));
  start.resize(file.gcount());
  return start;
}

std::string readTextFile(const fs::path& path, const std::string& encoding) {
  return EncodedText(readFile(path).bytes, encoding).text();
}

bool pathExists(const fs::path& path) { return fs::exists(statusOf(path)); }
bool isDirectory(const fs::path& path) { return fs::is_directory(statusOf(path)); }
bool isRegularFile(const fs::path& path) { return fs::is_regular_file(statusOf(path)); }

bool isSameFile(const fs::path& a, const fs::path& b) {
  std::error_code missing;
  return fs::equivalent(a, b, missing);
}

Packing packingOf(const fs::path& path) {
  return lowerCase(path.extension().string()) == ".gz" ? Packing::Gzip : Packing::Plain;
}

std::string endingOf(const fs::path& path) {
  return lowerCase(unpackedName(path).extension().string());
}

bool endsInNumber(const fs::path& path) {
  const std::string ending = endingOf(path);
  return ending.size() > 1 && consistsOf(ending, ".0123456789");
}

fs::path withEnding(fs::path path, std::string_view ending) {
  if (packingOf(path) == Packing::Gzip) path.replace_extension();
  return path.replace_extension(ending);
}

std::string portableName(std::string_view name) {
  std::string portable = printable(decodeText(name));
  std::ranges::replace_if(
      portable, [](char c) { return contains(R"(<>:"/\|?*)", c); }, '_');
  if (portable.ends_with('.') || portable.ends_with(' ')) portable.back() = '_';
  // Windows takes these for devices, whatever ending follows.
  const std::string stem = lowerCase(portable.substr(0, portable.find('.')));
  const bool isPort = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                      isDigit(stem.back());
  const bool isDevice = isPort || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
  return isDevice ? "_" + portable : portable;
}

std::string stemOf(const fs::path& path) {
  const fs::path name = unpackedName(path);
  return decodeText((endsInNumber(path) ? name : name.stem()).string());
}

}  // namespace nudge
