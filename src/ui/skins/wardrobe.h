#pragma once

#include "library/workspace.h"
#include "ui/skins/skin_folder.h"

namespace nudge::ui {

// Holds the skin that the settings name, and takes in new ones.
class Wardrobe {
 public:
  explicit Wardrobe(Workspace& workspace)
      : workspace_(workspace), folder_(workspace.dataFolder()) {}

  const SkinFolder& folder() const { return folder_; }

  // Null for Nudge's own art, which also stands in for a skin that can no longer be read.
  const SkinPicture* worn();
  // Says once why that is so.
  std::optional<std::string> takeFailure() { return std::exchange(failure_, std::nullopt); }

  // Adds the picture and wears it. Gives a sentence for the player, or throws InputError.
  std::string takePicture(const std::filesystem::path& file);
  // Starts an errand that adds the skins of a folder or an archive, and wears the first. Returns
  // false if there is no picture in it.
  bool takePicturesIn(const std::filesystem::path& path);

 private:
  Workspace& workspace_;
  SkinFolder folder_;
  std::string wornName_;
  std::optional<SkinPicture> worn_;
  std::optional<std::string> failure_;
};

// Its name, as a player reads it.
std::string titleOfSkin(const std::string& name);
// Whether the player has said so.
bool hasDirections(const Settings& settings, const std::string& name);

}  // namespace nudge::ui
