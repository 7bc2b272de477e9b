#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "grid/vec2.h"

namespace nudge::ui {

// Dear ImGui moves the focus among controls. This sees to it that a game controller always has one
// to start from, and knows whether it is steering the board or the buttons round it. Controls are
// known by where their middles are.
class PadFocus {
 public:
  // How well a control would do as the start. Of those that do best, the first is taken.
  enum class Claim : std::uint8_t { Last, Usual, Tool, UsedLast, Primary, Chosen, Default };

  bool isInUse() const { return isInUse_; }
  void setInUse(bool isInUse);
  bool isOnButtons() const { return isOnButtons_; }
  void setOnButtons(bool isOnButtons);
  // Nothing while the controller is not among controls.
  std::optional<Vec2> focused() const { return isAmongControls() ? focused_ : std::nullopt; }
  // The control that the screen suggests, as a card does its reply.
  std::optional<Vec2> suggested() const {
    return bestClaim_ == Claim::Default ? best_ : std::nullopt;
  }
  // Whether the next frame will put the focus somewhere else.
  bool isMoving() const { return wanted_.has_value(); }
  // From now on the focus stays where the player has put it.
  void noteSteering() { isSteered_ = true; }

  // `sheet` is the top one of `depth`, or null.
  void beginFrame(const void* sheet, std::size_t depth);
  void offer(Vec2 control, Claim claim);
  // Returns whether the control is to take the focus now.
  bool visit(Vec2 control, bool hasFocus);
  // Returns whether the focus needs another frame.
  bool endFrame();

 private:
  bool isAmongControls() const { return isInUse_ && (sheet_ != nullptr || isOnButtons_); }

  bool isInUse_ = false;
  bool isOnButtons_ = false;
  bool isSteered_ = false;
  const void* sheet_ = nullptr;
  std::vector<std::optional<Vec2>> left_;  // Where the focus was in each open sheet.
  std::optional<Vec2> leftOnButtons_;
  std::optional<Vec2> wanted_;
  std::optional<Vec2> focused_;
  std::optional<Vec2> best_;
  Claim bestClaim_ = Claim::Last;
};

}  // namespace nudge::ui
