#include "ui/widgets/pad_focus.h"

#include <algorithm>

#include "base/changed.h"

namespace nudge::ui {

void PadFocus::setInUse(bool isInUse) {
  if (changed(isInUse_, isInUse)) setOnButtons(false);
}

void PadFocus::setOnButtons(bool isOnButtons) {
  if (sheet_ == nullptr) isSteered_ = false;
  isOnButtons_ = isOnButtons;
}

void PadFocus::beginFrame(const void* sheet, std::size_t depth) {
  if (changed(sheet_, sheet)) {
    const bool isBack = depth > 0 && depth < left_.size();
    left_.resize(depth);
    wanted_ = isBack && isInUse_ ? left_.back() : std::nullopt;
    isSteered_ = wanted_.has_value();
    isOnButtons_ = false;
  }
  focused_.reset();
  best_.reset();
}

void PadFocus::offer(Vec2 control, Claim claim) {
  if (sheet_ == nullptr && leftOnButtons_ == control) claim = std::max(claim, Claim::UsedLast);
  if (best_ && claim <= bestClaim_) return;
  best_ = control;
  bestClaim_ = claim;
}

bool PadFocus::visit(Vec2 control, bool hasFocus) {
  const bool takes = wanted_ && length(*wanted_ - control) < 1;
  if (takes || (hasFocus && !wanted_)) focused_ = control;
  return takes;
}

bool PadFocus::endFrame() {
  const bool hasMoved = wanted_.has_value();
  if (!left_.empty() && focused_) left_.back() = focused_;
  if (isOnButtons_ && isSteered_) leftOnButtons_ = focused_;
  // The best start can change at first, as when the map has read which level is next.
  const bool isAstray = !focused_ || (!isSteered_ && best_ && length(*focused_ - *best_) >= 1);
  // Presses wait while the focus moves, so it never does in two frames running.
  wanted_ = isAmongControls() && isAstray && !hasMoved ? best_ : std::nullopt;
  return hasMoved || wanted_;
}

}  // namespace nudge::ui
