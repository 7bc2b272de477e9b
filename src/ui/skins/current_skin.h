#pragma once

#include "ui/skins/skin_folder.h"
#include "workspace/workspace.h"

namespace nudge::ui {

// Holds the skin that the settings name, and takes in new ones.
class CurrentSkin {
 public:
  explicit CurrentSkin(Workspace& workspace)
      : workspace_(workspace), folder_(workspace.dataFolder()) {}

  const SkinFolder& folder() const { return folder_; }

  // Null for Nudge's own art, which also stands in for a skin that can no longer be read.
  const SkinPicture* worn();
  // Says once that a skin has been put on, or why it can't be.
  std::optional<std::string> takeNews() { return std::exchange(news_, std::nullopt); }

  // Adds a picture, or by a task those in a folder or an archive, and wears the first. Returns
  // false if there is no picture there. Throws InputError.
  bool take(const std::filesystem::path& path);
  // The levels at that place. If there are none to play but there are pictures, it takes those and
  // gives null. Throws InputError.
  std::shared_ptr<const Collection> loadLevelsOrTake(const Place& place);

 private:
  Workspace& workspace_;
  SkinFolder folder_;
  std::string wornName_;
  std::optional<SkinPicture> worn_;
  std::optional<std::string> news_;
};

// Its name, as a player reads it.
std::string titleOfSkin(const std::string& name);

}  // namespace nudge::ui
