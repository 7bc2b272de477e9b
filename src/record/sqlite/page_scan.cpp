#include "record/sqlite/page_scan.h"

#include <fstream>

namespace nudge {
namespace {

// SQLite's default, which Nudge has always used. The header says so too, unless it is damaged.
constexpr std::size_t kPageBytes = 4096;
constexpr char kInnerIndexPage = 2;
constexpr char kLeafIndexPage = 10;
constexpr char kLeafTablePage = 13;

struct Malformed {};

// Takes things off the front of some bytes, and throws Malformed at their end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes, std::size_t skipped = 0) : rest_(bytes) {
    take(skipped);
  }

  bool atEnd() const { return rest_.empty(); }

  std::string_view take(std::uint64_t count) {
    if (count > rest_.size()) throw Malformed();
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::uint64_t number(std::size_t width) {
    std::uint64_t value = 0;
    for (const char byte : take(width)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  }

  std::int64_t signedNumber(std::size_t width) {
    const std::size_t spare = 64 - 8 * width;
    return static_cast<std::int64_t>(number(width) << spare) >> spare;
  }

  std::uint64_t varint() {
    std::uint64_t value = 0;
    for (int read = 0; read < 8; ++read) {
      const std::uint64_t byte = number(1);
      value = value << 7 | (byte & 0x7F);
      if (byte < 0x80) return value;
    }
    return value << 8 | number(1);
  }

 private:
  std::string_view rest_;
};

// Nudge stores no real numbers.
Sqlite::Value takeValue(std::uint64_t serialType, ByteReader& body) {
  if (serialType == 0) return std::monostate();
  if (serialType <= 6) return body.signedNumber(serialType <= 4 ? serialType : 2 * serialType - 4);
  if (serialType == 8 || serialType == 9) return stored(serialType - 8);
  if (serialType < 12) throw Malformed();
  return body.take((serialType - 12) / 2);
}

std::vector<Sqlite::Value> valuesIn(std::string_view record) {
  const std::uint64_t headerBytes = ByteReader(record).varint();
  ByteReader body(record);
  ByteReader header(body.take(headerBytes));
  header.varint();
  std::vector<Sqlite::Value> values;
  while (!header.atEnd()) values.push_back(takeValue(header.varint(), body));
  if (!body.atEnd()) throw Malformed();
  return values;
}

// The rest of a record is in a chain of overflow pages.
std::uint64_t bytesInCell(std::uint64_t recordBytes, char pageKind) {
  constexpr std::uint64_t kLeast = (kPageBytes - 12) * 32 / 255 - 23;
  const std::uint64_t most =
      pageKind == kLeafTablePage ? kPageBytes - 35 : (kPageBytes - 12) * 64 / 255 - 23;
  if (recordBytes <= most) return recordBytes;
  const std::uint64_t fillingPages = kLeast + (recordBytes - kLeast) % (kPageBytes - 4);
  return fillingPages <= most ? fillingPages : kLeast;
}

}  // namespace

PageScan::PageScan(const std::filesystem::path& database) {
  std::error_code unknown;
  const std::uintmax_t size = std::filesystem::file_size(database, unknown);
  if (unknown) throw DatabaseError(DatabaseError::Kind::Unavailable, unknown.message());
  bytes_.resize((size + kPageBytes - 1) / kPageBytes * kPageBytes);
  std::ifstream file;
  file.rdbuf()->pubsetbuf(nullptr, 0);  // Reading ahead would let a bad page spoil a good one.
  file.open(database, std::ios::binary);
  const auto readAt = [&](std::size_t at) {
    file.clear();
    file.seekg(static_cast<std::streamoff>(at));
    return file.read(&bytes_[at], std::min<std::uintmax_t>(kPageBytes, size - at)).good();
  };
  std::size_t unreadable = 0;
  for (std::size_t at = 0; at < size; at += kPageBytes) unreadable += readAt(at) ? 0 : kPageBytes;
  if (2 * unreadable > bytes_.size())
    throw DatabaseError(DatabaseError::Kind::Unavailable, "the file cannot be read");
}

std::int64_t PageScan::versionInHeader() const {
  return bytes_.empty() ? 0 : ByteReader(page(1), 60).signedNumber(4);
}

std::string_view PageScan::page(std::uint64_t number) const {
  if (number == 0) throw Malformed();
  return ByteReader(bytes_, (number - 1) * kPageBytes).take(kPageBytes);
}

// Free pages may hold rows that have been deleted.
std::vector<bool> PageScan::freePages() const {
  std::vector<bool> isFree(bytes_.size() / kPageBytes + 1);
  try {
    for (std::uint64_t trunk = ByteReader(page(1), 32).number(4); trunk != 0;) {
      ByteReader list(page(trunk));
      const std::uint64_t next = list.number(4);
      if (isFree[trunk] || next >= isFree.size()) break;
      isFree[trunk] = true;
      for (ByteReader leaves(list.take(4 * list.number(4))); !leaves.atEnd();) {
        if (const std::uint64_t leaf = leaves.number(4); leaf < isFree.size()) isFree[leaf] = true;
      }
      trunk = next;
    }
  } catch (const Malformed&) {
    // A row too many is better than one too few.
  }
  return isFree;
}

void PageScan::visitCell(std::string_view cell, char pageKind,
                         const std::function<void(const FoundRow&)>& visit) const {
  ByteReader reader(cell, pageKind == kInnerIndexPage ? 4 : 0);
  const std::uint64_t size = reader.varint();
  if (size > bytes_.size()) throw Malformed();
  FoundRow row;
  if (pageKind == kLeafTablePage) row.rowid = stored(reader.varint());
  std::string record(reader.take(bytesInCell(size, pageKind)));
  for (std::uint64_t next = record.size() < size ? reader.number(4) : 0; record.size() < size;) {
    ByteReader overflow(page(next));
    next = overflow.number(4);
    record += overflow.take(std::min<std::uint64_t>(size - record.size(), kPageBytes - 4));
  }
  row.values = valuesIn(record);
  visit(row);
}

// The first page is left out, as it only has the schema.
void PageScan::forEachRow(const std::function<void(const FoundRow&)>& visit) const {
  const std::vector<bool> isFree = freePages();
  for (std::size_t number = 2; number < isFree.size(); ++number) {
    const std::string_view bytes = page(number);
    const char kind = bytes.front();
    if (isFree[number] ||
        (kind != kLeafTablePage && kind != kLeafIndexPage && kind != kInnerIndexPage))
      continue;
    ByteReader offsets(bytes, kind == kInnerIndexPage ? 12 : 8);
    for (auto cells = ByteReader(bytes, 3).number(2); cells > 0 && !offsets.atEnd(); --cells) {
      try {
        visitCell(bytes.substr(std::min<std::uint64_t>(offsets.number(2), kPageBytes)), kind,
                  visit);
      } catch (const Malformed&) {
        // The page's other rows may be whole.
      }
    }
  }
}

}  // namespace nudge
