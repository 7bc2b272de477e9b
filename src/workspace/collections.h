#pragma once

#include "library/shelves/added_collections.h"
#include "library/shelves/level_index.h"
#include "library/shelves/own_files.h"
#include "record/places.h"
#include "record/progress.h"
#include "search/latest.h"

namespace nudge {

// The collections that the player can open: where they were in each, the ones in their library,
// their own files, and the index that the browser searches.
class Collections {
 public:
  Collections(Store& store, Progress& progress, Background& background);

  const std::filesystem::path& dataFolder() const { return store_.folder(); }
  Places& places() { return places_; }
  AddedCollections& added() { return added_; }

  // Where the player was in that collection, or else its start.
  Place placeOf(const Address& address);
  // With the title that the library or the catalogue gives it. Throws InputError.
  std::shared_ptr<const Collection> load(const Place& place);
  // The folder of several collections that was opened last. It has none before the first.
  struct Folder {
    std::string title;
    std::vector<CatalogueEntry> entries;
  };
  Folder& openFolder() { return openFolder_; }

  // The next playable level after `after`, wrapping round, that the player has not solved.
  std::optional<std::size_t> nextUnsolved(const Collection& collection, std::size_t after);

  // Fills in the data folder, the earlier index and the record by itself.
  void refreshIndex(LevelIndex::Sources sources);
  bool isIndexing() const { return indexing_.busy(); }
  // The latest that is complete. Null before the first.
  const std::shared_ptr<const LevelIndex>& index() const { return index_; }

  enum class Twins : bool { Add, Reuse };
  struct Filed {
    Place place;  // Of the first of the levels.
    std::shared_ptr<const Collection> collection;
    std::optional<std::string> failure;  // Why they are not in the file yet.
  };
  // Levels that the file cannot take wait in the record, and are filed once that works.
  Filed addToOwnFile(const OwnFile& file, std::vector<LevelRecord> levels, Twins twins);

  // Call once a frame.
  void advance();

 private:
  void fileWaitingLevels();

  Store& store_;
  Progress& progress_;
  Places places_{store_};
  // The timeout is long enough for another writer of the index to commit.
  AddedCollections added_{dataFolder(), std::chrono::milliseconds(250)};
  Latest<std::shared_ptr<const LevelIndex>> indexing_;
  std::shared_ptr<const LevelIndex> index_;
  std::optional<Store::Ticket> levelsToFile_;
  Folder openFolder_;
};

}  // namespace nudge
