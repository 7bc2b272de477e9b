#pragma once

#include "library/files/catalogue.h"
#include "library/files/gathering.h"
#include "library/shelves/indexed_level.h"
#include "library/store/sqlite.h"

namespace nudge {

struct LibraryEntry {
  Address address;  // Of the library's copy.
  std::string title;
  std::string author;
  std::string group;  // May be empty.
  std::string puzzle;
  ReadAs readAs;
  std::size_t levels = 0;
  Fingerprint id{};  // Of the collection as it was added.

  CatalogueEntry listed() const {
    return {address, title, author, author, puzzle.empty() ? "file" : puzzle};
  }
};

// The collections that the player has added. Each is a copy of its files in a folder of its own,
// and an index holds their names and levels. That is a database apart from the progress, so that a
// launch need not open it. An object is for one thread, and every call may throw InputError.
class Library {
 public:
  explicit Library(const std::filesystem::path& dataFolder);

  // By group, and within that by title.
  std::vector<LibraryEntry> entries();
  bool holds(const Address& address) const;
  // These two give nothing instead of throwing, as playing and importing work without the index.
  bool has(const Collection& collection);
  std::optional<LibraryEntry> find(const Address& address);
  std::vector<IndexedLevel> levelsOf(const Address& address);

  struct Added {
    LibraryEntry entry;
    bool isNew = true;  // Otherwise it was there with the same levels, and is left as it is.
  };
  Added add(const Gathered& found, const ReadAs& as);
  // Takes over the entry's title and group.
  void update(const LibraryEntry& entry);
  // For a copy that has been edited, or is now read in another way.
  void reindex(const Address& address, std::span<const IndexedLevel> levels);
  void remove(const Address& address);

  // Every collection, with its files, as two more tables in a record file. Both throw DatabaseError
  // about that. The second returns how many were new.
  void writeTo(Sqlite& record);
  std::size_t addFrom(Sqlite& record, const Headway& headway);

 private:
  enum class IfMissing : bool { DoNothing, Create };

  void withIndex(IfMissing ifMissing, const std::function<void(Sqlite&)>& work);
  void open();
  void rebuild();
  void adopt(Sqlite& index, Fingerprint id, const LibraryEntry& described) const;
  std::vector<LibraryEntry> select(std::string_view condition, Sqlite::Values values);
  std::optional<LibraryEntry> selectOne(std::string_view condition, Sqlite::Values values);
  std::optional<LibraryEntry> withId(Fingerprint id);
  std::string pathOf(const Address& address) const;

  std::filesystem::path folder_;
  std::optional<Sqlite> index_;
};

}  // namespace nudge
