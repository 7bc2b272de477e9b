#include "play/puzzle.h"

#include "base/files.h"

namespace nudge {

std::optional<Motion> Transform::motionOn(Tiling tiling) const {
  if (kind == Kind::Rotate) return Motion::rotation(tiling, steps);
  if (kind == Kind::MirrorLeftToRight) return Motion::leftToRight(tiling);
  if (kind == Kind::MirrorTopToBottom) return Motion::topToBottom(tiling);
  return std::nullopt;
}

std::vector<std::filesystem::path> Puzzle::companionsOf(const std::filesystem::path& path) const {
  std::vector<std::filesystem::path> beside;
  // A companion that is opened as a level file has none of its own.
  if (traits_.companions.empty() || endingOf(path) == traits_.companions.front()) return beside;
  for (const std::string_view name : traits_.companions)
    beside.push_back(name.starts_with('.') ? withEnding(path, name) : path.parent_path() / name);
  return beside;
}

}  // namespace nudge
