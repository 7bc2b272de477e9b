#pragma once

#include "play/history/branches.h"
#include "play/history/comparison.h"
#include "ui/widgets/gui.h"

namespace nudge::ui {

// The timeline's slider, with a mark for each branch and bookmark, and the track of what it is
// being compared with.
class TimelineSlider {
 public:
  // The branches are worked out again only when the history has been edited.
  const std::vector<Branch>& branches(const Timeline& timeline);

  // `compared` may be null. Returns the cursor that the player has just dragged it to.
  std::optional<std::size_t> draw(Gui& gui, Rect rect, const Timeline& timeline,
                                  const Comparison* compared);

 private:
  std::optional<std::uint64_t> edits_;
  std::vector<Branch> branches_;
};

}  // namespace nudge::ui
