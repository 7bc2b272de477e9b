#include "library/workspace.h"

#include <algorithm>

#include "library/catalogue.h"

namespace nudge {
namespace {

constexpr std::chrono::milliseconds kSaveInterval{250};

}  // namespace

Workspace::Workspace(const std::filesystem::path& dataFolder)
    : dataFolder_(dataFolder), store_(dataFolder) {}

Workspace::~Workspace() { saveHistory(); }

std::optional<std::string> Workspace::resume() {
  std::optional<std::string> failure;
  try {
    if (!places_.all().empty()) open(Place(places_.all().front()));
  } catch (const InputError& error) {
    failure = error.what();
  }
  if (!collection_) open(places_.find(std::string(kBuiltInPrefix) + "lessons.sok"));
  return failure;
}

void Workspace::open(const Place& place) {
  open(place, std::make_shared<const Collection>(loadCatalogued(place.address, place.tiling)));
}

void Workspace::open(const Place& place, std::shared_ptr<const Collection> collection) {
  saveHistory();
  place_ = place;
  collection_ = std::move(collection);
  place_.title = collection_->title;
  startLevel();
}

void Workspace::goToLevel(std::size_t index, PlayMode mode) {
  saveHistory();
  place_.level = index;
  place_.mode = mode;
  startLevel();
}

void Workspace::setSettings(const Settings& settings) {
  saveSettings(store_, settings_, settings);
  settings_ = settings;
}

std::optional<std::string> Workspace::loadMoves(std::string_view text, Credit credit) {
  const PlayMode mode = level().setup->modeOf(text);
  const auto start = level().setup->start(mode);
  const Reading reading = start->read(text);
  if (reading.moves.empty()) return reading.error.value_or("there are no moves");

  if (mode != place_.mode) goToLevel(place_.level, mode);
  Timeline& timeline = session_->takeOverTimeline();
  timeline.addAttempt(reading.moves);
  if (credit == Credit::SomeoneElse) borrowedSolution_ = timeline.movesSoFar();
  recordWin();
  if (reading.mark) timeline.jumpTo(*reading.mark);
  return reading.error;
}

void Workspace::keepProgress() {
  recordWin();
  if (std::chrono::steady_clock::now() - savedAt_ >= kSaveInterval) saveHistory();
}

bool Workspace::saving() const {
  return store_.writing() || (session_ && session_->timeline().revision() != savedRevision_);
}

void Workspace::startLevel() {
  place_.level = std::min(place_.level, collection_->levels.size() - 1);
  places_.visit(place_);
  session_.reset();
  levelKey_.clear();
  borrowedSolution_.clear();
  winIsNewBest_ = false;
  const Setup& setup = *level().setup;
  if (setup.problem()) return;

  levelKey_ = setup.identity();
  session_ = std::make_shared<Session>(
      restoreTimeline(setup.start(place_.mode), progress_.history(levelKey_, place_.mode)));
  checkedRevision_ = savedRevision_ = session_->timeline().revision();
  lookUpBest();
}

void Workspace::lookUpBest() {
  const auto best = progress_.best(levelKey_, settings_.preference());
  bestScore_ = best ? std::optional(best->score) : std::nullopt;
}

void Workspace::recordWin() {
  if (!session_ || session_->timeline().revision() == checkedRevision_) return;
  const Timeline& timeline = session_->timeline();
  checkedRevision_ = timeline.revision();
  winIsNewBest_ = false;
  if (!timeline.game().solved() || timeline.movesSoFar() == borrowedSolution_) return;
  const std::string moves = timeline.start().writeSolution(timeline.history().played());
  const Replay forward = replayStored(*level().setup, moves);
  const bool improved =
      forward.solved && progress_.offerSolution(levelKey_, {forward.score, moves});
  winIsNewBest_ = improved && bestScore_;
  lookUpBest();
}

void Workspace::saveHistory() {
  if (!session_ || session_->timeline().revision() == savedRevision_) return;
  recordWin();
  progress_.saveHistory(levelKey_, place_.mode, recordOf(session_->timeline()));
  savedRevision_ = session_->timeline().revision();
  savedAt_ = std::chrono::steady_clock::now();
}

}  // namespace nudge
