#pragma once

#include <map>
#include <memory>

#include "files/catalogue.h"
#include "library/shelves/indexed_level.h"
#include "record/tables/level_summary.h"

namespace nudge {

struct LevelFilter {
  enum class Show : std::uint8_t { All, Unsolved, Started, Solved };

  // Each of its words has to be in the title, the author or the collection's title, in any case.
  std::string query;
  Show show = Show::All;
  std::size_t leastCargo = 0;
  std::size_t mostCargo = SIZE_MAX;

  friend bool operator==(const LevelFilter&, const LevelFilter&) = default;
};

// The levels of many collections, and how far the player has got with each. It never changes.
class LevelIndex {
 public:
  struct Status {
    LevelSummary summary;
    bool isTwin = false;  // It is solved, but that was elsewhere or another way round.
  };

  // The part that does not depend on the player, and is handed on from one index to the next.
  struct Levels {
    std::vector<IndexedLevel> all;
    std::vector<std::string> searchTexts;
    std::weak_ptr<const Collection> source;  // If they were taken from one that was loaded.
  };

  struct Shelf {
    CatalogueEntry entry;
    std::shared_ptr<const Levels> levels;
    std::vector<Status> statuses;
    std::size_t solved = 0;
    std::size_t stars = 0;
    std::string searchText;
    // The first shelf with this title and these levels. A file shares it with the library's copy.
    std::size_t original = 0;
  };

  struct Hit {
    const Shelf* shelf;
    std::size_t level;
  };

  // It owns all that it needs, to be worked on by another thread.
  struct Sources {
    std::filesystem::path dataFolder;
    std::vector<CatalogueEntry> entries;
    // For these the collection itself counts. The others come from `earlier`, from the library's
    // index, or last from their files.
    std::map<Address, std::shared_ptr<const Collection>> loaded;
    std::shared_ptr<const LevelIndex> earlier;
    std::function<LevelSummaries()> readSummaries;
  };

  // Leaves out a collection that cannot be read, and all the rest once the budget ends.
  LevelIndex(const Sources& sources, Budget& budget);

  const std::vector<Shelf>& shelves() const { return shelves_; }
  const Shelf* find(const Address& address) const;

  // A query that is a number also finds the level with that number, which then comes first.
  static std::vector<Hit> search(const Shelf& shelf, const LevelFilter& filter);
  // In every collection, beginning with `first` if there is one, and in only one copy of each.
  std::vector<Hit> searchAll(const LevelFilter& filter, const Shelf* first = nullptr) const;

 private:
  std::vector<Shelf> shelves_;
  std::map<Address, std::size_t> indexOf_;
};

}  // namespace nudge
