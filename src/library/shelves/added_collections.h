#pragma once

#include "files/gathering.h"
#include "library/shelves/library_index.h"

namespace nudge {

// The collections that the player has added. Each is a copy of its files in a folder of its own,
// and one that the index lacks is indexed when it is met. An object is for one thread, and every
// call may throw InputError.
class AddedCollections {
 public:
  explicit AddedCollections(const std::filesystem::path& dataFolder,
                            Sqlite::BusyTimeout busyTimeout = std::chrono::seconds(10));

  // By group, and within that by title.
  std::vector<LibraryEntry> entries();
  bool holds(const Address& address) const;
  // has() and find() do not throw, as playing and importing work without the index.
  bool has(const Collection& collection);
  std::optional<LibraryEntry> find(const Address& address);
  std::vector<IndexedLevel> levelsOf(const Address& address);
  // Says once what was found to be lost or unreadable.
  std::vector<std::string> takeNews() { return std::exchange(news_, {}); }

  struct Added {
    enum class Outcome : std::uint8_t { New, Updated, Known };

    LibraryEntry entry;
    Outcome outcome = Outcome::New;
  };
  // A collection that is there already gains the new solutions and notes. Where that would undo an
  // edit, it gets a second version instead.
  Added add(const Gathered& found, const ReadAs& as);
  // For a collection of another library, which gets a second version if it differs.
  Added addVersion(Fingerprint id, const Description& description, const ArchivedFiles& given);

  // Takes over the entry's title and group.
  void update(const LibraryEntry& entry);
  // For a copy that has been edited, or is now read in another way.
  void reindex(const Address& address, std::span<const IndexedLevel> levels);
  void remove(const Address& address);

  // For an export. What is missing or cannot be read is among the news.
  using CopyVisitor = std::function<void(Fingerprint, const Description&, const ArchivedFiles&)>;
  void forEachCopy(const CopyVisitor& visit);

 private:
  struct Version {
    CopyFolder copy;
    LibraryEntry entry;
    Collection collection;
  };

  std::optional<CopyFolder> copyAt(const Address& address) const;
  void noteLostFiles(const LibraryEntry& entry);
  void noteUnreadable(const CopyFolder& copy, const InputError& error);
  LibraryEntry entryOf(const CopyFolder& copy);
  LibraryEntry index(const CopyFolder& copy, const Description& description,
                     const Collection& collection) const;
  std::vector<Version> versionsOf(Fingerprint id);
  Added::Outcome restoreMissingFiles(Fingerprint id, const ArchivedFiles& files);
  Added create(Fingerprint id, Description description, const ArchivedFiles& files,
               const Collection& collection);

  std::filesystem::path folder_;
  LibraryIndex index_;
  std::vector<std::string> news_;
  std::set<Fingerprint> unreadable_;  // Copies that have been in the news.
};

}  // namespace nudge
