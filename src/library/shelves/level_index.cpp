#include "library/shelves/level_index.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "library/shelves/added_collections.h"

namespace nudge {
namespace {

using Levels = LevelIndex::Levels;

std::shared_ptr<const Levels> searchable(std::optional<std::vector<IndexedLevel>> all,
                                         const std::shared_ptr<const Collection>& source = {}) {
  if (!all) return nullptr;
  Levels levels{std::move(*all), {}, source};
  for (const IndexedLevel& level : levels.all)
    levels.searchTexts.push_back(foldCase(level.title + '\n' + level.author));
  return std::make_shared<const Levels>(std::move(levels));
}

std::shared_ptr<const Levels> levelsAt(const Address& address, const LevelIndex::Sources& sources,
                                       AddedCollections& library, Budget& budget) {
  const LevelIndex::Shelf* earlier = sources.earlier ? sources.earlier->find(address) : nullptr;
  const auto loaded = sources.loaded.find(address);
  if (loaded == sources.loaded.end()) {
    if (earlier != nullptr) return earlier->levels;
    return searchable(library.holds(address)
                          ? library.levelsOf(address)
                          : indexedLevelsOf(loadCatalogued(address, {}), budget));
  }
  if (earlier != nullptr && earlier->levels->source.lock() == loaded->second)
    return earlier->levels;
  auto levels = searchable(indexedLevelsOf(*loaded->second, budget), loaded->second);
  if (levels && library.holds(address) && library.levelsOf(address) != levels->all)
    library.reindex(address, levels->all);
  return levels;
}

LevelIndex::Status statusOf(const IndexedLevel& level, const LevelSummaries& summaries,
                            Fingerprint collection) {
  LevelIndex::Status status{summaryOf(summaries, level.twins)};
  if (!status.summary.isSolved()) return status;
  const LevelSummary own = summaryOf(summaries, std::span(level.twins).first(1));
  status.isTwin = !own.isSolved() ||
                  (!own.playedIn.empty() && std::ranges::count(own.playedIn, collection) == 0);
  return status;
}

bool passes(const LevelFilter& filter, const IndexedLevel& level, const LevelSummary& summary) {
  if (level.crates < filter.leastCargo || level.crates > filter.mostCargo) return false;
  switch (filter.show) {
    case LevelFilter::Show::Unsolved:
      return !summary.isSolved() && !level.twins.empty();
    case LevelFilter::Show::Started:
      return !summary.isSolved() && summary.isStarted;
    case LevelFilter::Show::Solved:
      return summary.isSolved();
    case LevelFilter::Show::All:
      break;
  }
  return true;
}

// A query that is a collection's name and a number asks for that level above all.
std::optional<std::size_t> levelAskedFor(const LevelIndex::Shelf& shelf,
                                         std::span<const std::string_view> wanted) {
  const std::size_t level =
      parseNumber<std::size_t>(wanted.empty() ? "" : wanted.back()).value_or(0) - 1;
  const auto isInName = [&](std::string_view word) { return contains(shelf.searchText, word); };
  return level < shelf.statuses.size() && std::all_of(wanted.begin(), wanted.end() - 1, isInName)
             ? std::optional(level)
             : std::nullopt;
}

void addHits(const LevelIndex::Shelf& shelf, const LevelFilter& filter,
             std::vector<std::string_view> wanted, std::optional<std::size_t> except,
             std::vector<LevelIndex::Hit>& hits) {
  std::erase_if(wanted, [&](std::string_view word) { return contains(shelf.searchText, word); });
  const Levels& levels = *shelf.levels;
  for (std::size_t level = 0; level < levels.all.size(); ++level) {
    const auto isThere = [&](std::string_view word) {
      return contains(levels.searchTexts[level], word);
    };
    if (level != except && std::ranges::all_of(wanted, isThere) &&
        passes(filter, levels.all[level], shelf.statuses[level].summary))
      hits.push_back({&shelf, level});
  }
}

// A bare number only means a level of the shelf in view.
std::vector<LevelIndex::Hit> hitsIn(std::span<const LevelIndex::Shelf* const> shelves,
                                    const LevelFilter& filter, const LevelIndex::Shelf* inView) {
  const std::string query = foldCase(filter.query);
  const std::vector<std::string_view> wanted = words(query);
  std::vector<LevelIndex::Hit> numbered;
  std::vector<LevelIndex::Hit> hits;
  for (const LevelIndex::Shelf* shelf : shelves) {
    const auto level =
        wanted.size() > 1 || shelf == inView ? levelAskedFor(*shelf, wanted) : std::nullopt;
    if (level && passes(filter, shelf->levels->all[*level], shelf->statuses[*level].summary))
      numbered.push_back({shelf, *level});
    addHits(*shelf, filter, wanted, level, hits);
  }
  hits.insert(hits.begin(), numbered.begin(), numbered.end());
  return hits;
}

}  // namespace

LevelIndex::LevelIndex(const Sources& sources, Budget& budget) {
  const LevelSummaries summaries = sources.readSummaries();
  AddedCollections library(sources.dataFolder);
  for (const CatalogueEntry& entry : sources.entries) {
    if (budget.exhausted()) return;
    Shelf shelf{.entry = entry, .searchText = foldCase(entry.title)};
    try {
      shelf.levels = levelsAt(entry.address, sources, library, budget);
    } catch (const InputError&) {
      // Opening the collection will say what is wrong.
    }
    if (!shelf.levels) continue;
    const Fingerprint title = fingerprintOf(entry.title);
    for (const IndexedLevel& level : shelf.levels->all) {
      const LevelSummary& summary =
          shelf.statuses.emplace_back(statusOf(level, summaries, title)).summary;
      shelf.solved += summary.isSolved();
      shelf.stars += summary.hasStar();
    }
    const auto isSame = [&](const Shelf& other) {
      return other.entry.title == entry.title && other.levels->all == shelf.levels->all;
    };
    shelf.original = std::ranges::find_if(shelves_, isSame) - shelves_.begin();
    indexOf_[entry.address] = shelves_.size();
    shelves_.push_back(std::move(shelf));
  }
}

const LevelIndex::Shelf* LevelIndex::find(const Address& address) const {
  const auto found = indexOf_.find(address);
  return found != indexOf_.end() ? &shelves_[found->second] : nullptr;
}

std::vector<LevelIndex::Hit> LevelIndex::search(const Shelf& shelf, const LevelFilter& filter) {
  return hitsIn(std::array{&shelf}, filter, &shelf);
}

std::vector<LevelIndex::Hit> LevelIndex::searchAll(const LevelFilter& filter,
                                                   const Shelf* first) const {
  std::vector<const Shelf*> order;
  if (first != nullptr) order.push_back(first);
  for (const Shelf& shelf : shelves_) {
    const bool isCovered = first != nullptr && first->original == shelf.original;
    if (!isCovered && &shelf == &shelves_[shelf.original]) order.push_back(&shelf);
  }
  return hitsIn(order, filter, first);
}

}  // namespace nudge
