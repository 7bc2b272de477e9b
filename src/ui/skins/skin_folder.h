#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "ui/skins/skin_picture.h"

namespace nudge::ui {

// The skins that can be chosen: Nudge's own, and copies of the pictures that the player has added.
// An added skin is named by its file. Every call may throw InputError.
class SkinFolder {
 public:
  static constexpr std::string_view kHighContrast = "nudge:high-contrast";

  explicit SkinFolder(const std::filesystem::path& dataFolder) : folder_(dataFolder / "skins") {}

  std::vector<std::string> names() const;
  SkinPicture load(const std::string& name) const;
  // Gives the skin's name. A picture that is there already is not added again, nor any replaced.
  std::string add(const std::filesystem::path& source, std::string_view bytes) const;
  void remove(const std::string& name) const;

 private:
  std::filesystem::path folder_;
};

bool isPictureName(const std::filesystem::path& path);
// Decodes the skin in a file. Throws InputError, which names the file.
SkinPicture readSkin(const std::filesystem::path& file);

}  // namespace nudge::ui
