#pragma once

#include "library/campaign/chapters.h"
#include "workspace/collections.h"
#include "workspace/level_in_play.h"

namespace nudge {

// The collection that is open, and which of its levels is in play. Nothing is open at first: call
// resume() or open() before the rest.
class OpenCollection {
 public:
  // The history is saved at most once in so many seconds. A win is saved at once.
  static constexpr float kSaveInterval = 0.25F;

  OpenCollection(Collections& collections, Progress& progress, const Settings& settings,
                 Background& background)
      : collections_(collections),
        progress_(progress),
        settings_(settings),
        background_(background) {}

  const Place& place() const { return place_; }
  const std::shared_ptr<const Collection>& collection() const { return collection_; }
  const LevelRecord& level() const { return collection_->levels[place_.level]; }
  // Null outside the campaign.
  const Chapter* chapter() const { return chapterAt(place_.address); }
  // Null if the level cannot be played. A copy may be kept past the next level, but not used.
  const std::shared_ptr<LevelInPlay>& inPlay() const { return inPlay_; }

  // Opens the last collection, or else the lessons. Returns the error if the last one is gone.
  std::optional<std::string> resume();
  // Loads the collection unless it is given. Throws InputError, and then changes nothing.
  void open(Place place, std::shared_ptr<const Collection> collection = {});
  // Adds levels to a file in the data folder, and opens the first. Returns why they are not in the
  // file yet, if so.
  std::optional<std::string> openNew(const OwnFile& file, std::vector<LevelRecord> levels,
                                     Collections::Twins twins);
  void goToLevel(std::size_t index, std::optional<PlayMode> mode = {});
  // Adds written moves to the level as a line of their own, in the mode that they were played in.
  // Says where they stop being legal. Throws InputError.
  std::optional<MoveError> loadMoves(std::string_view text, LevelInPlay::Credit credit);

  // Plays a level from an editor in place of the open one, saving nothing.
  void beginTrial(const LevelRecord& level);
  // Gives the solution if the trial was won.
  std::optional<std::string> endTrial();
  bool isOnTrial() const { return suspended_.has_value(); }

  // A change to the library goes through here, as it may be to the open collection.
  void updateInLibrary(const LibraryEntry& entry);
  void removeFromLibrary(const Address& address);

  // Whether they have opened or pasted it, rather than chosen what Nudge has or has made.
  bool hasPlayersOwnLevels() const;
  // Whether to ask if the solutions in the open collection are the player's.
  bool offersImport() const;
  void settleImport(const Address& address);
  // The solutions of a level that is in play, or has been.
  KeptSolutions keptSolutionsOf(const std::shared_ptr<const Setup>& setup) {
    return {suspended_ && setup == level().setup ? suspended_->progress : progress_, setup};
  }
  // Reads the level's solutions again, after another thread has written to the record.
  void reloadSolutions();
  // Reads the level's history again too, once all of it is saved.
  void reloadLevel() { reloadsLevel_ = !suspended_; }
  // For when the record can be read again.
  void readWhatWasMissed();

  // Call once a frame, with the window's time and the time since the last frame, in seconds.
  void advance(double now, float seconds);
  // Whether advance() has something left to save or to reload.
  bool saving() const;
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

  Collections& collections_;
  Places& places_ = collections_.places();
  Progress& progress_;
  const Settings& settings_;
  Background& background_;

  Place place_;
  std::shared_ptr<const Collection> collection_;
  std::optional<Suspended> suspended_;  // During a trial.
  std::shared_ptr<LevelInPlay> inPlay_;
  mutable std::optional<bool> isWorthImporting_;
  bool isResumed_ = false;  // The player has not gone to any level by themselves.
  bool reloadsLevel_ = false;
  double savesAt_ = 0;
};

}  // namespace nudge
