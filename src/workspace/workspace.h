#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "library/campaign/chapters.h"
#include "library/shelves/added_collections.h"
#include "library/shelves/indexer.h"
#include "record/places.h"
#include "record/settings.h"
#include "record/tables/unfiled_levels.h"
#include "workspace/background_task.h"
#include "workspace/level_in_play.h"

namespace nudge {

// What the player has open: a collection, one of its levels in play, and their saved progress.
class Workspace {
 public:
  // Opens nothing yet: call resume() or one of the open functions before the rest.
  explicit Workspace(const std::filesystem::path& dataFolder);
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  // Ends the tasks and the saving. Returns what the player should still be told.
  std::vector<std::string> close();
  bool isClosing() const { return isClosing_; }

  // Opens the last collection, or else the lessons. Returns the error if the last one is gone.
  std::optional<std::string> resume();
  // Where the player was in that collection, or else its start.
  Place placeOf(const Address& address);
  // With the title that the library or the catalogue gives it. Throws InputError.
  std::shared_ptr<const Collection> load(const Place& place);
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
  // Null outside the campaign.
  const Chapter* chapter() const { return chapterAt(place_.address); }
  // Both are null if the level cannot be played.
  LevelInPlay* inPlay() const { return inPlay_.get(); }
  std::shared_ptr<Session> session() const { return inPlay_ ? inPlay_->session() : nullptr; }

  Store& store() { return store_; }
  Progress& progress() { return progress_; }
  const Places& places() const { return places_; }
  AddedCollections& library() { return library_; }
  Indexer& indexer() { return indexer_; }
  const Settings& settings() const { return settings_; }
  void setSettings(const Settings& settings);
  template <class Value>
  void set(Value Settings::*setting, std::type_identity_t<Value> value) {
    Settings changed = settings_;
    changed.*setting = std::move(value);
    setSettings(changed);
  }

  // The one that the settings prefer, if the open level's puzzle counts it.
  Metric preferredMetric() const {
    return std::min(metricOf(settings_.preference()),
                    level().setup->scoring().mainMetrics().back());
  }

  // For the puzzle in play: what the player has chosen, or else the default.
  Assistance chosenAssistance() const;
  void chooseAssistance(Assistance setting);
  // That, or more where a lesson needs it.
  Assistance assistanceSetting() const;
  // There has to be a session for the scale and the level of help.
  const AssistanceScale& assistanceScale() const {
    return session()->timeline().game().planner().traits().assistance;
  }
  const AssistanceLevel& assistanceLevel() const {
    return assistanceScale().levelOf(assistanceSetting());
  }

  enum class Credit : bool { Player, SomeoneElse };
  // Adds written moves to the history as a line of their own, in the mode that they were played in,
  // and stops at their mark or end. Says where they stop being legal. Throws InputError.
  std::optional<std::string> loadMoves(std::string_view text, Credit credit);

  // These two change the library, and keep all that refers to the collection in step.
  void updateInLibrary(const LibraryEntry& entry);
  void removeFromLibrary(const Address& address);

  // Keeps them in the record, and puts them in their file once that can be written.
  void fileLater(const UnfiledLevels& levels);

  // Whether to ask if the solutions in the open collection are the player's.
  bool offersImport();
  void settleImport(const Address& address);

  // `work` may use the store.
  void startTask(std::string title, BackgroundTask::Work work,
                 std::optional<Budget::Seconds> duration = {});
  const std::vector<std::unique_ptr<BackgroundTask>>& tasks() const { return tasks_; }
  // Concludes one that has ended, and says how it went. Throws InputError if it failed.
  std::optional<std::string> concludeTask();
  // Grows whenever the library changes or a task ends, so that lists can tell when to look
  // again.
  std::uint64_t revision() const { return revision_; }
  // Reads the level's history again, once all of it is saved. That is for after an import.
  void reloadLevel() { reloadsLevel_ = true; }

  // Call often: records a win at once, and saves the history a few times a second. What could
  // not be read of the record is read as soon as it can be.
  void keepProgress(std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now());
  bool saving() const;
  // Whether keepProgress() has something to do that does not wait for the player.
  bool awaitsRecord() const { return reloadsLevel_ || store_.hasMissedReads(); }
  // Saves what there is to save now, without waiting for the disk.
  void save();

 private:
  struct Suspended {
    Place place;
    std::shared_ptr<const Collection> collection;
    Progress progress;  // The trial's own.
  };

  Place firstLessons() const;
  void startLevel();
  void readWhatWasMissed();
  void fileWaitingLevels();

  std::filesystem::path dataFolder_;
  Store store_;
  Progress progress_{store_, Progress::Reading::AtOnce};
  Places places_{store_};
  std::optional<Settings> settingsAtLaunch_ = loadSettings(store_);
  Settings settings_ = settingsAtLaunch_.value_or(Settings());
  // That is long enough for another writer of its index to commit.
  AddedCollections library_{dataFolder_, std::chrono::milliseconds(250)};
  Indexer indexer_;

  Place place_;
  std::shared_ptr<const Collection> collection_;
  std::optional<Suspended> suspended_;  // During a trial.
  std::unique_ptr<LevelInPlay> inPlay_;
  std::optional<bool> isWorthImporting_;
  bool isResumed_ = false;   // The player has not gone to any level by themselves.
  bool isUntouched_ = true;  // They have not moved on this level.
  bool reloadsLevel_ = false;
  bool isClosing_ = false;
  std::optional<Store::Ticket> levelsToFile_;
  std::uint64_t revision_ = 0;
  std::chrono::steady_clock::time_point savedAt_;
  std::vector<std::unique_ptr<BackgroundTask>> tasks_;
};

}  // namespace nudge
