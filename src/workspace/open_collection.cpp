#include "workspace/open_collection.h"

#include <algorithm>
#include <utility>

#include "base/files.h"
#include "record/exchange/saved_games.h"

namespace nudge {

std::optional<std::string> OpenCollection::resume() {
  std::optional<std::string> failure;
  try {
    if (!places_.all().empty()) open(places_.all().front());
  } catch (const InputError& error) {
    failure = error.what();
  }
  if (!collection_) open(firstLessons());
  isResumed_ = true;
  return failure;
}

Place OpenCollection::firstLessons() const {
  return places_.find(builtInAddresses(kCampaignFolder).front());
}

void OpenCollection::open(Place place, std::shared_ptr<const Collection> collection) {
  if (!collection) collection = collections_.load(place);
  save();
  inPlay_.reset();
  suspended_.reset();
  isWorthImporting_.reset();
  place_ = std::move(place);
  collection_ = std::move(collection);
  place_.title = collection_->title;
  startLevel();
}

std::optional<std::string> OpenCollection::openNew(const OwnFile& file,
                                                   std::vector<LevelRecord> levels,
                                                   Collections::Twins twins) {
  const Collections::Filed filed = collections_.addToOwnFile(file, std::move(levels), twins);
  open(filed.place, filed.collection);
  return filed.failure;
}

void OpenCollection::beginTrial(const LevelRecord& level) {
  save();
  suspended_ = {std::exchange(place_, {}), collection_};
  collection_ = std::make_shared<const Collection>(Collection{.title = "Test", .levels = {level}});
  startLevel();
}

std::optional<std::string> OpenCollection::endTrial() {
  if (!suspended_) return std::nullopt;
  const KeptSolution* best =
      inPlay_ ? inPlay_->solutions().best(Metric::MoveCount, KeptSolutions::Whose::Own) : nullptr;
  std::optional<std::string> solution = best != nullptr ? std::optional(best->moves) : std::nullopt;
  open(suspended_->place, suspended_->collection);
  return solution;
}

void OpenCollection::goToLevel(std::size_t index, std::optional<PlayMode> mode) {
  save();
  place_.level = index;
  place_.mode = mode;
  startLevel();
}

std::optional<MoveError> OpenCollection::loadMoves(std::string_view text,
                                                   LevelInPlay::Credit credit) {
  const PlayMode mode = level().setup->modeOf(text);
  const auto start = level().setup->start(mode);
  const ParsedMoves parsed = start->notation().read(text);
  if (parsed.moves.empty()) return parsed.error.value_or(MoveError{"there are no moves"});
  if (mode != place_.mode) goToLevel(place_.level, mode);
  inPlay_->load(parsed, credit);
  return parsed.error;
}

void OpenCollection::updateInLibrary(const LibraryEntry& entry) {
  const std::optional<LibraryEntry> old = collections_.added().find(entry.address);
  collections_.added().update(entry);
  if (!old || old->title == entry.title) return;
  progress_.noteRenamedCollection(old->title, entry.title);
  if (entry.address != place_.address) return;
  open(place_);
  reloadLevel();
}

void OpenCollection::removeFromLibrary(const Address& address) {
  collections_.added().remove(address);
  if (address == place_.address) open(firstLessons());
  places_.forget(address);
}

bool OpenCollection::hasPlayersOwnLevels() const {
  const std::filesystem::path path = place_.address;
  return path.is_absolute() && !(isSameFile(path.parent_path(), collections_.dataFolder()) &&
                                 path.filename().string().starts_with("generated"));
}

// The levels that come with Nudge or the system, and those that it has made, have solutions that
// cannot be the player's.
bool OpenCollection::offersImport() const {
  if (suspended_ || place_.importIsSettled || !inPlay_ || inPlay_->solutions().isSolved())
    return false;
  if (!isWorthImporting_) {
    isWorthImporting_ = hasPlayersOwnLevels() && !isInstalled(place_.address) &&
                        isWorthImporting(*collection_, progress_);
  }
  return *isWorthImporting_;
}

void OpenCollection::settleImport(const Address& address) {
  if (address != place_.address) return;
  place_.importIsSettled = true;
  places_.visit(place_);
}

void OpenCollection::reloadSolutions() {
  isWorthImporting_.reset();
  if (inPlay_) inPlay_->reloadSolutions();
}

// A level that the player has moved on stays as it is, and its saved lines are kept beside theirs.
void OpenCollection::readWhatWasMissed() {
  const bool isUntouched = !inPlay_ || inPlay_->isUntouched();
  const bool hadPlaces = places_.isLoaded();
  if (!hadPlaces) places_.load();
  if (suspended_) return;
  if (!hadPlaces && places_.isLoaded()) {
    const Place saved = places_.find(place_.address);
    if (!place_.readAs.tiling) place_.readAs.tiling = saved.readAs.tiling;
    if (place_.readAs.encoding.empty()) place_.readAs.encoding = saved.readAs.encoding;
    place_.importIsSettled = place_.importIsSettled || saved.importIsSettled;
    if (isResumed_ && isUntouched) resume();
    places_.visit(place_);
  }
  if (isUntouched) startLevel();
  reloadSolutions();
}

void OpenCollection::advance(double now, float seconds) {
  if (reloadsLevel_ && inPlay_ && inPlay_->hasUnsavedMoves()) {
    save();
  } else if (reloadsLevel_ && progress_.hasCaughtUp()) {
    save();
    startLevel();
  }
  if (!inPlay_) return;
  inPlay_->advance(seconds);
  if (inPlay_->takeWin() && !suspended_ &&
      keepWorldsAround(*level().setup, *collection_, progress_))
    inPlay_->reloadSolutions();
  if (now < savesAt_ || !inPlay_->hasUnsavedMoves()) return;
  save();
  savesAt_ = now + kSaveInterval;
}

bool OpenCollection::saving() const {
  return (reloadsLevel_ && progress_.hasCaughtUp()) || (inPlay_ && inPlay_->hasUnsavedMoves());
}

void OpenCollection::save() {
  if (inPlay_) inPlay_->save();
}

void OpenCollection::startLevel() {
  place_.level = std::min(place_.level, collection_->levels.size() - 1);
  place_.mode = place_.mode.value_or(usualModeOf(level()));
  if (!level().setup->hasReversePlay()) place_.mode = PlayMode::Forward;
  inPlay_.reset();
  if (!level().setup->problem()) {
    inPlay_ = std::make_shared<LevelInPlay>(
        suspended_ ? suspended_->progress : progress_, settings_, background_, level(),
        LevelName{collection_->title, captionOf(level(), place_.level)}, *place_.mode);
  }
  isResumed_ = false;
  reloadsLevel_ = false;
  if (!suspended_) places_.visit(place_);
}

}  // namespace nudge
