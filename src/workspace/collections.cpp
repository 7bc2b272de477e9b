#include "workspace/collections.h"

#include <algorithm>

#include "files/collection_writing.h"
#include "files/level_saving.h"
#include "record/tables/unfiled_levels.h"

namespace nudge {

Collections::Collections(Store& store, Progress& progress, Background& background)
    : store_(store), progress_(progress), indexing_(background) {
  fileWaitingLevels();
}

void Collections::advance() {
  if (auto made = indexing_.take()) index_ = std::move(*made);
  if (levelsToFile_ && store_.hasSaved(*levelsToFile_)) fileWaitingLevels();
}

Place Collections::placeOf(const Address& address) {
  Place place = places_.find(address);
  // Only a place that has been visited has a title.
  if (const auto entry = place.title.empty() ? added_.find(address) : std::nullopt)
    place.readAs = entry->readAs;
  return place;
}

std::shared_ptr<const Collection> Collections::load(const Place& place) {
  Collection collection = loadCatalogued(place.address, place.readAs);
  if (const auto entry = added_.find(place.address)) collection.title = entry->title;
  return std::make_shared<const Collection>(std::move(collection));
}

std::optional<std::size_t> Collections::nextUnsolved(const Collection& collection,
                                                     std::size_t after) {
  const LevelSummaries summaries = progress_.summariesReader()();
  for (std::size_t step = 1; step <= collection.levels.size(); ++step) {
    const std::size_t index = (after + step) % collection.levels.size();
    const std::vector<Fingerprint> twins = indexed(collection, index).twins;
    if (!twins.empty() && !summaryOf(summaries, twins).isSolved()) return index;
  }
  return std::nullopt;
}

void Collections::refreshIndex(LevelIndex::Sources sources) {
  sources.dataFolder = dataFolder();
  sources.earlier = index_;
  sources.readSummaries = progress_.summariesReader();
  indexing_.start([sources = std::move(sources)](Budget& budget) {
    return std::make_shared<const LevelIndex>(sources, budget);
  });
}

Collections::Filed Collections::addToOwnFile(const OwnFile& file, std::vector<LevelRecord> levels,
                                             Twins twins) {
  Place place = places_.find(absoluteAddress((dataFolder() / file.name).string()));
  place.mode.reset();
  std::error_code ignored;
  Collection all = std::filesystem::exists(place.address, ignored)
                       ? loadCollection(place.address, place.readAs)
                       : Collection{file.title};
  const auto isTwin = [&](const LevelRecord& kept) {
    return twins == Twins::Reuse && !kept.setup->problem() &&
           kept.setup->identity() == levels.front().setup->identity();
  };
  place.level = std::ranges::find_if(all.levels, isTwin) - all.levels.begin();
  std::optional<std::string> failure;
  if (place.level == all.levels.size()) {
    std::ranges::copy(levels, std::back_inserter(all.levels));
    const Collection added{.title = file.title, .levels = std::move(levels)};
    try {
      appendLevels(added, place.address, place.readAs);
    } catch (const InputError& error) {
      failure = error.what();
      const UnfiledLevels unfiled{file.name, writeCollection(added, file.name).text};
      levelsToFile_ = store_.queue(Store::Worth::Made, [unfiled](Sqlite& database) {
        writeUnfiledLevels(database, unfiled);
      });
    }
  }
  return {place, std::make_shared<const Collection>(std::move(all)), failure};
}

void Collections::fileWaitingLevels() {
  levelsToFile_.reset();
  for (const UnfiledLevels& levels :
       store_.tryRead(unfiledLevelsIn).value_or(std::vector<UnfiledLevels>())) {
    try {
      mergeOwnFile(dataFolder(), levels.file, levels.text);
    } catch (const InputError&) {
      return;  // They wait for the next launch.
    }
    store_.queue(Store::Worth::Convenience,
                 [levels](Sqlite& database) { deleteUnfiledLevels(database, levels); });
  }
}

}  // namespace nudge
