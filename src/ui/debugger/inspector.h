#pragma once

#include <string>

#include "puzzle/known_moves.h"
#include "ui/shell/puzzle_view.h"
#include "ui/widgets/gui.h"

namespace nudge::ui {

// One page of the debugger: something that can be stepped through, with a list that shows it.
class Inspector {
 public:
  virtual ~Inspector() = default;

  virtual std::size_t position() const = 0;
  virtual std::size_t length() const = 0;
  virtual void seek(std::size_t position) = 0;
  virtual bool canStep(std::ptrdiff_t by) const {
    return by < 0 ? position() > 0 : position() < length();
  }
  virtual void step(std::ptrdiff_t by) {
    seek(std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(position()) + by, 0,
                                    static_cast<std::ptrdiff_t>(length())));
  }
  virtual float stepsPerSecond() const = 0;

  virtual std::string summary() const = 0;
};

// "Your manoeuvre from move 12", if the plan's moves from `begin` up to `end` repeat one. `line` is
// the present one.
std::string repetitionIn(std::span<const Repetition> repetitions, std::size_t begin,
                         std::size_t end, LineNumber line);

// A row of a tree in the debugger.
struct TreeRow {
  enum class Twisty : std::uint8_t { None, Closed, Open };
  enum class Pressed : std::uint8_t { Nothing, Twisty, Row };

  static constexpr float kHeight = 44;

  std::uint32_t depth = 0;
  Twisty twisty = Twisty::None;
  std::string_view icon;
  std::string label;
  std::string detail;
  std::string aside;
  Color color;
  bool strong = false;
  bool selected = false;
  bool isFlat = false;  // In a list where no row opens, so that none needs room for a twisty.

  Pressed draw(Gui& gui, Rect rect) const;
};

}  // namespace nudge::ui
