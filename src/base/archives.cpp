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

namespace fs = std::filesystem;

// The files that have been unpacked so far, and the faults that were met on the way.
class Yield {
 public:
  ArchivedFiles files;
  std::vector<std::string> faults;

  void keep(const fs::path& name, std::string bytes) {
    fs::path unused = name;
    while (files.contains(unused)) unused = numbered(name, 1 + ++repeats_[name]);
    files[unused] = std::move(bytes);
  }

  void charge(std::size_t bytes) {
    unpacked_ += bytes;
    if (unpacked_ <= limits::kFileBytes) return;
    throw InputError(fmt::format("the archive unpacks to more than the limit of {} MiB",
                                 limits::kFileBytes >> 20));
  }

  std::size_t nextEntryNumber() { return ++entries_; }

 private:
  // A tilde sorts after a dot, so that the files keep their order.
  static fs::path numbered(const fs::path& name, std::size_t number) {
    return name.parent_path() /
           fmt::format("{}~{}{}", name.stem().string(), number, name.extension().string());
  }

  std::map<fs::path, std::size_t> repeats_;
  std::size_t unpacked_ = 0;
  std::size_t entries_ = 0;
};

// The list at the end of a zip archive does not fit a part of it.
enum class Extent : bool { Whole, Rest };

class ArchiveReader {
 public:
  ArchiveReader(Extent extent, const std::string& encoding, Yield& yield) : yield_(yield) {
    archive* reader = archive_.get();
    archive_read_support_format_tar(reader);
    // Otherwise a header that was overwritten with zeros would pass for the end.
    archive_read_set_format_option(reader, "tar", "read_concatenated_archives", "1");
    if (extent == Extent::Rest) {
      archive_read_support_format_zip_streamable(reader);
    } else {
      archive_read_support_format_zip(reader);
      archive_read_support_format_7zip(reader);
      archive_read_support_format_rar(reader);
      archive_read_support_format_rar5(reader);
    }
    // On Windows, libarchive knows GBK only by its number.
    const char* charset = equalsIgnoringCase(encoding, "GBK") ? "CP936" : encoding.c_str();
    archive_read_set_format_option(reader, encoding.empty() ? "zip" : nullptr, "hdrcharset",
                                   encoding.empty() ? "CP437" : charset);
  }

  bool open(std::string_view bytes) {
    return archive_read_open_memory(archive_.get(), bytes.data(), bytes.size()) == ARCHIVE_OK;
  }

  // Returns false if damage has stopped it before the end.
  bool readAll(const std::function<bool(const fs::path&)>& wanted) {
    for (bool isLost = false;;) {
      archive_entry* entry = nullptr;
      const std::size_t before = position();
      const int status = archive_read_next_header(archive_.get(), &entry);
      if (status == ARCHIVE_EOF) return true;
      // RETRY skips one block, and comes again for each until there is a sound header.
      const bool isDamaged = status == ARCHIVE_RETRY || status < ARCHIVE_WARN;
      if (isDamaged && !isLost)
        noteFault(last_.empty() ? "its first entry" : "what follows " + last_);
      if (status == ARCHIVE_FATAL || (isDamaged && position() == before)) return false;
      isLost = isDamaged;
      if (!isDamaged && archive_entry_filetype(entry) == AE_IFREG) readEntry(entry, wanted);
    }
  }

  std::size_t position() const { return archive_filter_bytes(archive_.get(), 0); }

 private:
  // On Windows, libarchive has a name that is not all Western only as UTF-16.
  static std::optional<fs::path> nameOf(archive_entry* entry) {
    if (const char* name = archive_entry_pathname(entry)) return decodeText(name);
    if (const wchar_t* name = archive_entry_pathname_w(entry)) return name;
    return std::nullopt;
  }

  static fs::path insideArchive(const fs::path& name) {
    fs::path inside;
    for (const fs::path& part : name.lexically_normal().relative_path()) {
      if (part != "..") inside /= part;
    }
    return inside;
  }

  void readEntry(archive_entry* entry, const std::function<bool(const fs::path&)>& wanted) {
    const std::string standIn = fmt::format("entry {}", yield_.nextEntryNumber());
    const fs::path given = insideArchive(nameOf(entry).value_or(""));
    const fs::path name = given.has_filename() ? given : fs::path(standIn);
    last_ = name.generic_string();
    if (!wanted(name)) return;
    std::optional<std::string> bytes = contentsOf(name);
    if (!bytes) return;
    if (name != given && !bytes->empty())
      yield_.faults.push_back(
          fmt::format("the name of {} is not in the expected encoding", standIn));
    yield_.keep(name, std::move(*bytes));
  }

  std::optional<std::string> contentsOf(const fs::path& name) {
    std::string bytes;
    std::array<char, 1 << 16> chunk;
    while (const la_ssize_t got = archive_read_data(archive_.get(), chunk.data(), chunk.size())) {
      if (got < 0) {
        noteFault(last_);
        return std::nullopt;
      }
      const std::string_view read(chunk.data(), got);
      // It may be a program, and far beyond the limit.
      if (bytes.empty() && hasNoEnding(name) && isBinary(read)) return std::nullopt;
      yield_.charge(read.size());
      bytes += read;
    }
    return bytes;
  }

  void noteFault(std::string_view part) {
    const char* cause = archive_error_string(archive_.get());
    yield_.faults.push_back(
        fmt::format("cannot read the archive at {}: {}", part,
                    trim(cause != nullptr ? cause : "it is damaged or cut short")));
  }

  // libarchive gives names in the locale's encoding, and none at all if that cannot hold them.
  Utf8Locale locale_;
  std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(),
                                                                  archive_read_free};
  Yield& yield_;
  std::string last_;
};

// From the next header of a zip or tar entry after `position`. libarchive gives up at a damaged
// header of a zip archive, and at the first of a tar archive, though later entries may be sound.
std::string_view restAfter(std::string_view bytes, std::size_t position) {
  constexpr std::size_t kTarMarkOffset = 257;
  const std::size_t zip = std::min(bytes.find("PK\3\4", position + 1), bytes.size());
  const std::size_t tar = bytes.substr(0, zip).find("ustar", position + 1 + kTarMarkOffset);
  return bytes.substr(tar != std::string_view::npos ? tar - kTarMarkOffset : zip);
}

}  // namespace

std::optional<ArchivedFiles> unpackArchive(std::string_view bytes,
                                           const std::function<bool(const fs::path&)>& wanted,
                                           const std::string& encoding,
                                           std::vector<std::string>* damage) {
  constexpr int kMostRestarts = 20;
  // Every archive has zeros in its headers, and so most text is spared the attempt.
  if (!contains(bytes, '\0')) return std::nullopt;
  Yield yield;
  bool isArchive = false;
  for (int restarts = 0; !bytes.empty() && restarts <= kMostRestarts; ++restarts) {
    ArchiveReader reader(restarts == 0 ? Extent::Whole : Extent::Rest, encoding, yield);
    const bool isOpen = reader.open(bytes);
    if (isOpen && !isArchive && restarts > 0)
      yield.faults.emplace_back("cannot read the archive at its first entry: it is damaged");
    isArchive = isArchive || isOpen;
    if (isOpen && reader.readAll(wanted)) break;
    bytes = restAfter(bytes, isOpen ? reader.position() : 0);
  }
  if (!isArchive) return std::nullopt;
  if (!yield.faults.empty() && (damage == nullptr || yield.files.empty()))
    throw InputError(yield.faults.front());
  if (damage != nullptr) std::ranges::move(yield.faults, std::back_inserter(*damage));
  return std::move(yield.files);
}

bool hasNoEnding(const fs::path& path) {
  return endingOf(path).empty() || contains(endingOf(path), ' ');
}

bool isArchiveName(const std::filesystem::path& path) {
  constexpr std::array<std::string_view, 5> kEndings{".zip", ".7z", ".rar", ".tar", ".tgz"};
  return std::ranges::count(kEndings, endingOf(path)) > 0;
}

}  // namespace nudge
