#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "library/store/places.h"
#include "library/store/progress.h"
#include "library/store/settings.h"
#include "play/session.h"

namespace nudge {

// What the player has open: a collection, one of its levels in play, and their saved progress.
class Workspace {
 public:
  // Opens nothing yet: call resume() or one of the open functions before the rest.
  explicit Workspace(const std::filesystem::path& dataFolder);
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  // Whether the store was locked at first, so that the settings and places have to be read again.
  bool needsReload() const { return needsReload_; }
  void reload();
  // Opens the last collection, or else the lessons. Returns the error if the last one is gone.
  std::optional<std::string> resume();
  // Throws InputError, and then changes nothing.
  void open(const Place& place);
  void open(const Place& place, std::shared_ptr<const Collection> collection);
  void goToLevel(std::size_t index, std::optional<PlayMode> mode = {});

  // Plays a level from an editor in place of the open one, saving nothing. Ending the trial gives
  // the solution if it was won.
  void beginTrial(const LevelRecord& level);
  std::optional<std::string> endTrial();
  bool isOnTrial() const { return suspended_.has_value(); }

  const std::filesystem::path& dataFolder() const { return dataFolder_; }
  const Place& place() const { return place_; }
  const std::shared_ptr<const Collection>& collection() const { return collection_; }
  const LevelRecord& level() const { return collection_->levels[place_.level]; }
  const LevelKey& levelKey() const { return levelKey_; }
  // Null if the level cannot be played.
  const std::shared_ptr<Session>& session() const { return session_; }

  Store& store() { return store_; }
  Progress& progress() { return progress_; }
  const Places& places() const { return places_; }
  const Settings& settings() const { return settings_; }
  void setSettings(const Settings& settings);

  // For the puzzle in play: what the player has chosen, or else the default.
  Help chosenHelp() const;
  void chooseHelp(Help setting);
  // That, or more where a lesson needs it.
  Help helpSetting() const;
  // There has to be a session for the scale and the level of help.
  const HelpScale& helpScale() const { return session_->timeline().game().planner().traits().help; }
  const HelpLevel& helpLevel() const { return helpScale().levelOf(helpSetting()); }

  // For scripts that were written for Nudge 0.1. That began with Clear the way, had one setting for
  // all puzzles, and gave more help in some lessons.
  bool emulatesFirstRelease() const { return emulatesFirstRelease_; }
  void emulateFirstRelease(bool keep) { emulatesFirstRelease_ = keep; }

  enum class Credit : bool { Player, SomeoneElse };
  // Adds written moves to the history as a new attempt, in the mode that they were played in, and
  // stops at their mark or end. Says where they stop being legal. Throws InputError.
  std::optional<std::string> loadMoves(std::string_view text, Credit credit);

  // Call often: records a win at once, and saves the history a few times a second. A history that
  // was locked away when the level began is restored, unless the player has moved since.
  void keepProgress(std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now());
  bool saving() const;
  bool awaitsHistory() const { return awaitsHistory_; }
  // Keeps an optimiser's solution beside the player's own, as a snapshot.
  void keepOptimised(const std::string& moves);
  // While the level is won: the best of the player's, the file's and the optimiser's solutions, by
  // the count that the settings prefer.
  const std::optional<Score>& bestKnown() const { return bestKnown_; }
  bool winIsNewBest() const { return winIsNewBest_; }

 private:
  struct Suspended {
    Place place;
    std::shared_ptr<const Collection> collection;
  };

  void startLevel();
  void lookUpBest();
  void recordWin();
  bool hasUnsavedMoves() const {
    return session_ && session_->timeline().revision() != savedRevision_;
  }
  void saveHistory();

  std::filesystem::path dataFolder_;
  Store store_;
  bool needsReload_ = store_.locked();
  Progress progress_{store_};
  Places places_{store_};
  Settings settings_ = loadSettings(store_);

  Place place_;
  std::shared_ptr<const Collection> collection_;
  std::optional<Suspended> suspended_;  // During a trial.
  std::optional<std::string> trialSolution_;
  LevelKey levelKey_;
  bool emulatesFirstRelease_ = false;
  std::shared_ptr<Session> session_;
  std::string borrowedSolution_;
  std::optional<Score> bestKnown_;
  bool winIsNewBest_ = false;
  bool awaitsHistory_ = false;
  std::uint64_t checkedRevision_ = 0;
  std::uint64_t savedRevision_ = 0;
  std::chrono::steady_clock::time_point savedAt_;
};

}  // namespace nudge
