#pragma once

#include "ui/shell/shell.h"

namespace nudge::ui {

// Small pictures of levels, made as they come into view and only a few in any one frame.
class Thumbnails {
 public:
  // Other work after this, such as a search, leaves less time for pictures. One is always made.
  void beginFrame(const Gui& gui);
  // `id` tells the levels apart. Without a `skin` argument, the player's own is worn.
  void draw(Gui& gui, Rect rect, Shell& shell, const Setup& setup, std::size_t id) {
    draw(gui, rect, shell.uiOf(setup), setup, id, shell.skinFor(setup));
  }
  void draw(Gui& gui, Rect rect, const PuzzleUi& puzzle, const Setup& setup, std::size_t id,
            const SkinPicture* skin);

  // Whether the latest frame had no time for some pictures.
  bool isBehind() const { return isBehind_; }

 private:
  std::uint64_t key_ = Canvas::uniqueKey();
  double deadline_ = 0;
  bool hasPainted_ = false;
  bool isBehind_ = false;
};

}  // namespace nudge::ui
