#include "workspace/workspace.h"

#include <fmt/core.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "base/files.h"
#include "files/catalogue.h"
#include "library/shelves/own_files.h"
#include "record/exchange/saved_games.h"

namespace nudge {
namespace {

constexpr std::chrono::milliseconds kSaveInterval{250};

}  // namespace

Workspace::Workspace(const std::filesystem::path& dataFolder)
    : dataFolder_(dataFolder), store_(dataFolder, DamageCheck::IfSmall) {
  fileWaitingLevels();
}

Workspace::~Workspace() {
  try {
    close();
  } catch (...) {
    // Whoever can tell the player has called that already.
  }
}

// Some tasks only save at their conclusion, and an export goes on to its end.
std::vector<std::string> Workspace::close() {
  std::vector<std::string> lastWords;
  if (std::exchange(isClosing_, true)) return lastWords;
  save();
  store_.stopWaiting();
  for (const std::unique_ptr<BackgroundTask>& task : tasks_) task->cancel();
  while (!tasks_.empty()) {
    try {
      if (!concludeTask()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    } catch (const InputError& error) {
      lastWords.emplace_back(error.what());
    }
  }
  if (const auto unsaved = store_.close()) lastWords.push_back(*unsaved);
  if (const auto news = store_.takeNews()) lastWords.push_back(*news);
  return lastWords;
}

std::optional<std::string> Workspace::resume() {
  std::optional<std::string> failure;
  try {
    if (!places_.all().empty()) open(Place(places_.all().front()));
  } catch (const InputError& error) {
    failure = error.what();
  }
  if (!collection_) open(firstLessons());
  isResumed_ = true;
  return failure;
}

Place Workspace::firstLessons() const {
  return places_.find(builtInAddresses(kCampaignFolder).front());
}

Place Workspace::placeOf(const Address& address) {
  Place place = places_.find(address);
  // Only a place that has been visited has a title.
  if (const auto entry = place.title.empty() ? library_.find(address) : std::nullopt)
    place.readAs = entry->readAs;
  return place;
}

std::shared_ptr<const Collection> Workspace::load(const Place& place) {
  Collection collection = loadCatalogued(place.address, place.readAs);
  if (const auto entry = library_.find(place.address)) collection.title = entry->title;
  return std::make_shared<const Collection>(std::move(collection));
}

void Workspace::open(const Place& place) { open(place, load(place)); }

void Workspace::open(const Place& place, std::shared_ptr<const Collection> collection) {
  save();
  inPlay_.reset();
  suspended_.reset();
  isWorthImporting_.reset();
  place_ = place;
  collection_ = std::move(collection);
  place_.title = collection_->title;
  startLevel();
}

void Workspace::beginTrial(const LevelRecord& level) {
  save();
  inPlay_.reset();
  suspended_ = {std::exchange(place_, {}), collection_};
  collection_ = std::make_shared<const Collection>(Collection{.title = "Test", .levels = {level}});
  startLevel();
}

std::optional<std::string> Workspace::endTrial() {
  if (!suspended_) return std::nullopt;
  save();
  const KeptSolution* best =
      inPlay_ ? inPlay_->solutions().best(Metric::MoveCount, KeptSolutions::Whose::Own) : nullptr;
  std::optional<std::string> solution = best != nullptr ? std::optional(best->moves) : std::nullopt;
  open(Place(suspended_->place), suspended_->collection);
  return solution;
}

void Workspace::goToLevel(std::size_t index, std::optional<PlayMode> mode) {
  save();
  place_.level = index;
  place_.mode = mode;
  startLevel();
}

void Workspace::setSettings(const Settings& settings) {
  saveSettings(store_, settings_, settings);
  settings_ = settings;
}

Assistance Workspace::chosenAssistance() const {
  const auto chosen = settings_.assistance.find(level().setup->puzzleName());
  return chosen != settings_.assistance.end() ? chosen->second : kDefaultAssistance;
}

void Workspace::chooseAssistance(Assistance setting) {
  Settings changed = settings_;
  changed.assistance[std::string(level().setup->puzzleName())] = setting;
  setSettings(changed);
}

Assistance Workspace::assistanceSetting() const {
  return std::max(chosenAssistance(), leastAssistanceFor(level()));
}

std::optional<std::string> Workspace::loadMoves(std::string_view text, Credit credit) {
  const PlayMode mode = level().setup->modeOf(text);
  const auto start = level().setup->start(mode);
  const ParsedMoves parsed = start->notation().read(text);
  if (parsed.moves.empty()) return parsed.error.value_or("there are no moves");

  if (mode != place_.mode) goToLevel(place_.level, mode);
  inPlay_->update();
  Timeline& timeline = session()->takeOverTimeline();
  timeline.load(parsed.moves);
  if (credit == Credit::Player) inPlay_->keepWin(Origin::Imported);
  if (parsed.mark) timeline.jumpTo(*parsed.mark);
  return parsed.error;
}

void Workspace::updateInLibrary(const LibraryEntry& entry) {
  const std::optional<LibraryEntry> old = library_.find(entry.address);
  library_.update(entry);
  ++revision_;
  if (!old || old->title == entry.title) return;
  progress_.noteRenamedCollection(old->title, entry.title);
  if (entry.address != place_.address) return;
  open(Place(place_));
  reloadLevel();
}

void Workspace::removeFromLibrary(const Address& address) {
  library_.remove(address);
  ++revision_;
  if (address == place_.address) open(firstLessons());
  places_.forget(address);
}

void Workspace::fileLater(const UnfiledLevels& levels) {
  levelsToFile_ = store_.queue(
      Store::Worth::Made, [levels](Sqlite& database) { writeUnfiledLevels(database, levels); });
}

void Workspace::fileWaitingLevels() {
  levelsToFile_.reset();
  for (const UnfiledLevels& levels :
       store_.tryRead(unfiledLevelsIn).value_or(std::vector<UnfiledLevels>())) {
    try {
      mergeOwnFile(dataFolder_, levels.file, levels.text);
    } catch (const InputError&) {
      return;  // They wait for the next launch.
    }
    store_.queue(Store::Worth::Convenience,
                 [levels](Sqlite& database) { deleteUnfiledLevels(database, levels); });
  }
}

// The levels that come with Nudge or the system, and those that it has made, have solutions that
// cannot be the player's.
bool Workspace::offersImport() {
  if (suspended_ || place_.importIsSettled || !inPlay_ || inPlay_->solutions().isSolved())
    return false;
  if (!isWorthImporting_) {
    const std::filesystem::path path = place_.address;
    const bool isPlayers = path.is_absolute() && !isInstalled(place_.address) &&
                           !(isSameFile(path.parent_path(), dataFolder_) &&
                             path.filename().string().starts_with("generated"));
    isWorthImporting_ = isPlayers && isWorthImporting(*collection_, progress_);
  }
  return *isWorthImporting_;
}

void Workspace::settleImport(const Address& address) {
  if (address != place_.address) return;
  place_.importIsSettled = true;
  places_.visit(place_);
}

void Workspace::startTask(std::string title, BackgroundTask::Work work,
                          std::optional<Budget::Seconds> duration) {
  save();
  tasks_.push_back(std::make_unique<BackgroundTask>(std::move(title), std::move(work), duration));
}

std::optional<std::string> Workspace::concludeTask() {
  for (auto task = tasks_.begin(); task != tasks_.end(); ++task) {
    const std::optional<BackgroundTask::Conclusion> conclusion = (*task)->take();
    if (!conclusion) continue;
    tasks_.erase(task);
    ++revision_;
    isWorthImporting_.reset();
    std::string report = (*conclusion)(*this);
    if (inPlay_) inPlay_->solutions().reload();
    return report;
  }
  return std::nullopt;
}

// A level that the player has moved on stays as it is, and its saved lines are kept beside theirs.
void Workspace::readWhatWasMissed() {
  ++revision_;
  isWorthImporting_.reset();
  if (!settingsAtLaunch_ && (settingsAtLaunch_ = loadSettings(store_)))
    settings_ = *settingsAtLaunch_;
  const bool hadPlaces = places_.isLoaded();
  if (!hadPlaces) places_.load();
  if (suspended_) return;
  if (!hadPlaces && places_.isLoaded()) {
    const Place saved = places_.find(place_.address);
    if (!place_.readAs.tiling) place_.readAs.tiling = saved.readAs.tiling;
    if (place_.readAs.encoding.empty()) place_.readAs.encoding = saved.readAs.encoding;
    place_.importIsSettled = place_.importIsSettled || saved.importIsSettled;
    if (isResumed_ && isUntouched_) resume();
    places_.visit(place_);
  }
  if (isUntouched_) return startLevel();
  if (inPlay_) inPlay_->solutions().reload();
}

void Workspace::keepProgress(std::chrono::steady_clock::time_point now) {
  isUntouched_ = isUntouched_ && !(inPlay_ && inPlay_->hasUnsavedMoves());
  if (!store_.busy() && store_.takeReturn()) readWhatWasMissed();
  if (levelsToFile_ && store_.hasSaved(*levelsToFile_)) fileWaitingLevels();
  if (reloadsLevel_ && !suspended_) {
    save();
    if (progress_.hasCaughtUp()) startLevel();
  }
  if (!inPlay_) return;
  inPlay_->update();
  if (now - savedAt_ < kSaveInterval || !inPlay_->hasUnsavedMoves()) return;
  save();
  savedAt_ = now;
}

bool Workspace::saving() const {
  return store_.busy() || (reloadsLevel_ && !suspended_ && progress_.hasCaughtUp()) ||
         (inPlay_ && inPlay_->hasUnsavedMoves());
}

void Workspace::save() {
  if (!inPlay_) return;
  isUntouched_ = isUntouched_ && !inPlay_->hasUnsavedMoves();
  inPlay_->save();
}

void Workspace::startLevel() {
  place_.level = std::min(place_.level, collection_->levels.size() - 1);
  place_.mode = place_.mode.value_or(usualModeOf(level()));
  if (!level().setup->hasReversePlay()) place_.mode = PlayMode::Forward;
  inPlay_.reset();
  if (!level().setup->problem()) {
    inPlay_ = std::make_unique<LevelInPlay>(
        suspended_ ? suspended_->progress : progress_, level(),
        LevelName{collection_->title, captionOf(level(), place_.level)}, *place_.mode);
  }
  isResumed_ = false;
  isUntouched_ = true;
  reloadsLevel_ = false;
  if (!suspended_) places_.visit(place_);
}

}  // namespace nudge
