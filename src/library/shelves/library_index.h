#pragma once

#include "files/catalogue.h"
#include "library/shelves/copy_folder.h"
#include "library/shelves/indexed_level.h"
#include "record/sqlite/sqlite.h"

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

// The names and levels of the library's collections. It is a database apart from the progress, so
// that a launch need not open it. A damaged one is set aside, and an empty one begun. Every call
// may throw InputError.
class LibraryIndex {
 public:
  LibraryIndex(std::filesystem::path library, Sqlite::BusyTimeout busyTimeout)
      : folder_(std::move(library)), busyTimeout_(busyTimeout) {}

  std::vector<LibraryEntry> entries() const { return select(std::nullopt); }
  std::optional<LibraryEntry> find(Fingerprint id) const;
  // Nothing if the collection is not in it.
  std::optional<std::vector<IndexedLevel>> levelsOf(Fingerprint id) const;

  void put(const CopyFolder& copy, const Description& description,
           const Collection& collection) const;
  void rename(const LibraryEntry& entry) const;
  void setLevels(Fingerprint id, std::span<const IndexedLevel> levels) const;
  void erase(Fingerprint id) const;

 private:
  void use(const std::function<void(Sqlite&)>& work) const;
  void change(const std::function<void(Sqlite&)>& work) const;
  void startOver() const;
  std::vector<LibraryEntry> select(std::optional<Fingerprint> only) const;

  std::filesystem::path folder_;
  Sqlite::BusyTimeout busyTimeout_;
};

}  // namespace nudge
