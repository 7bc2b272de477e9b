#include "ui/skins/current_skin.h"

#include "base/changed.h"
#include "base/files.h"

namespace nudge::ui {

std::string titleOfSkin(const std::string& name) {
  if (name.empty()) return "Nudge";
  return name == SkinFolder::kHighContrast ? "High contrast" : stemOf(name);
}

void CurrentSkin::follow(const Settings& settings) {
  if (changed(wornName_, settings.skin)) {
    worn_.reset();
    if (!wornName_.empty()) worn_ = folder_.load(wornName_);
  }
  if (!worn_) return;
  // A picture does not tell whether it has directions, so that is for the player to say.
  const auto said = settings.skinHasDirections.find(wornName_);
  worn_->useDirections(said != settings.skinHasDirections.end()
                           ? said->second
                           : wornName_ == SkinFolder::kHighContrast);
}

}  // namespace nudge::ui
