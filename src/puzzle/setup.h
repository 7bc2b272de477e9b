#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.h"
#include "puzzle/game.h"

namespace nudge {

enum class PlayMode : std::uint8_t { Forward, Reverse };

constexpr PlayMode opposite(PlayMode mode) {
  return mode == PlayMode::Forward ? PlayMode::Reverse : PlayMode::Forward;
}

// A level's starting arrangement as it was written, which may not be playable.
class Setup {
 public:
  // What can be said of it without looking at the board again.
  struct Summary {
    std::string_view puzzle;  // Empty for a file that could not be read.
    Scoring scoring;
    Tiling tiling = Tiling::Square;
    Size size;
    std::string allowance;  // What the player is given that the board does not show: "12 pieces".
    bool hasReversePlay = false;
  };

  explicit Setup(Summary summary) : summary_(std::move(summary)) {}
  virtual ~Setup() = default;

  std::string_view puzzleName() const { return summary_.puzzle; }
  const Scoring& scoring() const { return summary_.scoring; }
  Tiling tiling() const { return summary_.tiling; }
  Size size() const { return summary_.size; }
  const std::string& allowance() const { return summary_.allowance; }
  bool hasReversePlay() const { return summary_.hasReversePlay; }

  virtual std::vector<std::string> rows() const = 0;
  virtual std::optional<Problem> problem() const = 0;
  virtual std::size_t crateCount() const { return 0; }
  // The levels that are entered from this one, each of which has to be won to win it.
  virtual std::vector<std::shared_ptr<const Setup>> innerLevels() const { return {}; }

  // Equal for two playable setups only if they are the same level, and as far as possible however
  // they are laid out or decorated. Progress is stored under it, so it must never change.
  virtual std::string identity() const = 0;

  // The mode in which these written moves were played.
  virtual PlayMode modeOf(std::string_view /*moves*/) const { return PlayMode::Forward; }
  // How long written moves are once they are unpacked, which is what replaying them costs.
  virtual std::size_t unpackedLengthOf(std::string_view moves) const { return moves.size(); }

  // Throws InputError if there is a problem().
  virtual std::unique_ptr<Game> start(PlayMode mode) const = 0;

 private:
  Summary summary_;
};

}  // namespace nudge
