#pragma once

#include "record/settings.h"
#include "ui/skins/skin_folder.h"

namespace nudge::ui {

// Holds the skin that the settings name.
class CurrentSkin {
 public:
  explicit CurrentSkin(const std::filesystem::path& dataFolder) : folder_(dataFolder) {}

  const SkinFolder& folder() const { return folder_; }
  // Null for Nudge's own art, which also stands in for a skin that can no longer be read.
  const SkinPicture* worn() const { return worn_ ? &*worn_ : nullptr; }

  // Call once a frame. Throws InputError, once, if the skin cannot be read.
  void follow(const Settings& settings);
  // For when a skin has been added, which may be the one that could not be read.
  void tryAgain() {
    if (!worn_) wornName_.clear();
  }

 private:
  SkinFolder folder_;
  std::string wornName_;
  std::optional<SkinPicture> worn_;
};

// The name of a skin, as a player reads it.
std::string titleOfSkin(const std::string& name);

}  // namespace nudge::ui
