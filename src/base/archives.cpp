#include "base/archives.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/encoding.h"
#include "base/files.h"
#include "base/input_error.h"
#include "base/limits.h"
#include "base/text.h"
#include "system/converter.h"

namespace nudge {
namespace {

class ArchiveReader {
 public:
  bool open(std::string_view bytes) {
    archive_read_support_format_zip(archive_.get());
    archive_read_support_format_7zip(archive_.get());
    archive_read_support_format_rar(archive_.get());
    archive_read_support_format_rar5(archive_.get());
    archive_read_support_format_tar(archive_.get());
    return archive_read_open_memory(archive_.get(), bytes.data(), bytes.size()) == ARCHIVE_OK;
  }

  // Goes on to the next ordinary file, and gives its name.
  std::optional<std::filesystem::path> nextFile() {
    for (archive_entry* entry = nullptr;;) {
      const int status = archive_read_next_header(archive_.get(), &entry);
      if (status == ARCHIVE_EOF) return std::nullopt;
      if (status < ARCHIVE_WARN) fail();
      if (archive_entry_filetype(entry) == AE_IFREG)
        return nameOf(entry).lexically_normal().relative_path();
    }
  }

  std::string contents() {
    std::string bytes;
    std::array<char, 1 << 16> chunk;
    while (const la_ssize_t got = archive_read_data(archive_.get(), chunk.data(), chunk.size())) {
      if (got < 0) fail();
      unpacked_ += got;
      if (unpacked_ > limits::kFileBytes) {
        throw InputError(fmt::format("the archive unpacks to more than the limit of {} MiB",
                                     limits::kFileBytes >> 20));
      }
      bytes.append(chunk.data(), got);
    }
    return bytes;
  }

 private:
  // On Windows, libarchive has a name that is not all Western only as UTF-16.
  std::filesystem::path nameOf(archive_entry* entry) const {
    if (const char* name = archive_entry_pathname(entry)) return decodeText(name);
    if (const wchar_t* name = archive_entry_pathname_w(entry)) return name;
    fail();
  }

  [[noreturn]] void fail() const {
    const char* cause = archive_error_string(archive_.get());
    throw InputError(fmt::format("cannot read the archive: {}",
                                 trim(cause != nullptr ? cause : "it is damaged or cut short")));
  }

  // libarchive gives names in the locale's encoding, and none at all if that cannot hold them.
  Utf8Locale locale_;
  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(),
                                                                  archive_read_free};
  std::size_t unpacked_ = 0;
};

}  // namespace

std::optional<ArchivedFiles> unpackArchive(
    std::string_view bytes, const std::function<bool(const std::filesystem::path&)>& wanted) {
  // Every archive has zeros in its headers, and so most text is spared the attempt.
  if (!contains(bytes, '\0')) return std::nullopt;
  ArchiveReader reader;
  if (!reader.open(bytes)) return std::nullopt;
  ArchivedFiles files;
  while (const auto name = reader.nextFile()) {
    if (wanted(*name)) files[*name] = reader.contents();
  }
  return files;
}

bool isArchiveName(const std::filesystem::path& path) {
  constexpr std::array<std::string_view, 5> kEndings{".zip", ".7z", ".rar", ".tar", ".tgz"};
  return std::ranges::count(kEndings, endingOf(path)) > 0;
}

}  // namespace nudge
