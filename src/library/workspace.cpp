#include "library/workspace.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "library/files/catalogue.h"
#include "library/files/puzzles.h"

namespace nudge {
namespace {

constexpr std::chrono::milliseconds kSaveInterval{250};

}  // namespace

Workspace::Workspace(const std::filesystem::path& dataFolder)
    : dataFolder_(dataFolder), store_(dataFolder) {}

Workspace::~Workspace() { saveHistory(); }

void Workspace::reload() {
  needsReload_ = store_.locked();
  places_.load();
  settings_ = loadSettings(store_);
}

std::optional<std::string> Workspace::resume() {
  std::optional<std::string> failure;
  try {
    if (!places_.all().empty()) open(Place(places_.all().front()));
  } catch (const InputError& error) {
    failure = error.what();
  }
  if (!collection_) open(places_.find(fmt::format("{}lessons.sok", kBuiltInPrefix)));
  return failure;
}

void Workspace::open(const Place& place) {
  open(place, std::make_shared<const Collection>(loadCatalogued(place.address, place.readAs)));
}

void Workspace::open(const Place& place, std::shared_ptr<const Collection> collection) {
  saveHistory();
  suspended_.reset();
  place_ = place;
  collection_ = std::move(collection);
  place_.title = collection_->title;
  startLevel();
}

void Workspace::beginTrial(const LevelRecord& level) {
  saveHistory();
  trialSolution_.reset();
  suspended_ = {std::exchange(place_, {}), collection_};
  collection_ = std::make_shared<const Collection>(Collection{.title = "Test", .levels = {level}});
  startLevel();
}

std::optional<std::string> Workspace::endTrial() {
  if (const std::optional<Suspended> before = suspended_) open(before->place, before->collection);
  return trialSolution_;
}

void Workspace::goToLevel(std::size_t index, std::optional<PlayMode> mode) {
  saveHistory();
  place_.level = index;
  place_.mode = mode;
  startLevel();
}

void Workspace::setSettings(const Settings& settings) {
  saveSettings(store_, settings_, settings);
  settings_ = settings;
}

Help Workspace::chosenHelp() const {
  const auto chosen = settings_.help.find(level().setup->puzzleName());
  if (chosen != settings_.help.end()) return chosen->second;
  return emulatesFirstRelease_ ? Help::ClearTheWay : kDefaultHelp;
}

void Workspace::chooseHelp(Help setting) {
  Settings changed = settings_;
  for (const Puzzle* puzzle : puzzles()) {
    if (emulatesFirstRelease_ || puzzle->name() == level().setup->puzzleName())
      changed.help[std::string(puzzle->name())] = setting;
  }
  setSettings(changed);
}

Help Workspace::helpSetting() const {
  return std::max(
      {chosenHelp(), leastHelpFor(level()),
       emulatesFirstRelease_ ? leastHelpFor(level(), "Assistance in 0.1") : Help::None});
}

std::optional<std::string> Workspace::loadMoves(std::string_view text, Credit credit) {
  const PlayMode mode = level().setup->modeOf(text);
  const auto start = level().setup->start(mode);
  const ParsedMoves parsed = start->notation().read(text);
  if (parsed.moves.empty()) return parsed.error.value_or("there are no moves");

  if (mode != place_.mode) goToLevel(place_.level, mode);
  Timeline& timeline = session_->takeOverTimeline();
  timeline.addAttempt(parsed.moves);
  if (credit == Credit::SomeoneElse) borrowedSolution_ = timeline.movesSoFar();
  recordWin();
  if (parsed.mark) timeline.jumpTo(*parsed.mark);
  return parsed.error;
}

void Workspace::keepProgress(std::chrono::steady_clock::time_point now) {
  awaitsHistory_ = awaitsHistory_ && session_->timeline().revision() == savedRevision_;
  if (awaitsHistory_ && !store_.locked()) startLevel();
  recordWin();
  if (now - savedAt_ < kSaveInterval || !hasUnsavedMoves()) return;
  saveHistory();
  savedAt_ = now;
}

bool Workspace::saving() const { return store_.writing() || hasUnsavedMoves(); }

void Workspace::startLevel() {
  place_.level = std::min(place_.level, collection_->levels.size() - 1);
  place_.mode = place_.mode.value_or(usualModeOf(level()));
  if (!level().setup->hasReversePlay()) place_.mode = PlayMode::Forward;
  if (!suspended_) places_.visit(place_);
  session_.reset();
  levelKey_.clear();
  borrowedSolution_.clear();
  winIsNewBest_ = awaitsHistory_ = false;
  const Setup& setup = *level().setup;
  if (setup.problem()) return;

  levelKey_ = setup.identity();
  const HistoryRecord history =
      suspended_ ? HistoryRecord{} : progress_.history(levelKey_, *place_.mode);
  awaitsHistory_ = !suspended_ && history.attempts.empty() && store_.locked();
  session_ = std::make_shared<Session>(restoreTimeline(setup.start(*place_.mode), history));
  checkedRevision_ = savedRevision_ = session_->timeline().revision();
  lookUpBest();
}

void Workspace::lookUpBest() {
  bestKnown_.reset();
  if (!session_->timeline().game().solved()) return;
  const auto consider = [this](const std::string& moves) {
    const Replay known = replayStored(*level().setup, moves);
    const Preference preference = settings_.preference();
    if (known.solved &&
        (!bestKnown_ || rankOf(known.score, preference) < rankOf(*bestKnown_, preference)))
      bestKnown_ = known.score;
  };
  if (const auto own = progress_.best(levelKey_, settings_.preference())) consider(own->moves);
  for (const SavedGame& game : level().games) consider(game.moves);
  for (const auto& [name, moves] : progress_.snapshots(levelKey_)) consider(moves);
}

void Workspace::keepOptimised(const std::string& moves) {
  const Score score = replayStored(*level().setup, moves).score;
  progress_.setSnapshot(levelKey_, "Shortened to " + level().setup->scoring().abbreviate(score),
                        moves);
  lookUpBest();
}

void Workspace::recordWin() {
  if (!session_ || session_->timeline().revision() == checkedRevision_) return;
  const Timeline& timeline = session_->timeline();
  checkedRevision_ = timeline.revision();
  winIsNewBest_ = false;
  if (!timeline.game().solved() || timeline.movesSoFar() == borrowedSolution_) return lookUpBest();
  const std::string moves =
      timeline.start().notation().writeAs(Notation::Form::Solution, timeline.history().played());
  if (suspended_) {
    trialSolution_ = moves;
    return;
  }
  const Replay forward = replayStored(*level().setup, moves);
  const bool solvedBefore = progress_.best(levelKey_, settings_.preference()).has_value();
  const Solution solution{forward.score, moves, timeline.history().helpUsed()};
  winIsNewBest_ = forward.solved && progress_.offerSolution(levelKey_, solution) && solvedBefore;
  lookUpBest();
}

void Workspace::saveHistory() {
  if (!hasUnsavedMoves()) return;
  recordWin();
  if (!suspended_) progress_.saveHistory(levelKey_, *place_.mode, recordOf(session_->timeline()));
  savedRevision_ = session_->timeline().revision();
}

}  // namespace nudge
