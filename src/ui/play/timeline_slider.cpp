#include "ui/play/timeline_slider.h"

#include "base/changed.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

// The left part of `rect` whose track is as long as `moves` out of `most`.
Rect partFor(const Gui& gui, Rect rect, std::size_t moves, std::size_t most) {
  const float track = trackOf(gui, rect).width();
  if (moves < most)
    rect.max.x -= track * (1 - static_cast<float>(moves) / static_cast<float>(most));
  return rect;
}

float xOf(Rect track, std::size_t cursor, std::size_t moves) {
  return track.min.x +
         (moves > 0 ? track.width() * static_cast<float>(cursor) / static_cast<float>(moves) : 0);
}

// The track is coloured from where the compared line parts from the present one.
void drawComparedTrack(Gui& gui, Rect track, const Comparison& compared, const History& history) {
  const Palette& palette = gui.palette();
  const std::size_t moves = compared.moves().size();
  track = Rect::around(track.centre() + Vec2{0, gui.px(15)}, {track.width(), gui.px(4)});
  gui.box(track, palette.control, 2);
  const float parting = xOf(track, sharedLength(compared.moves(), history.line().moves), moves);
  gui.box({{parting, track.min.y}, track.max}, palette.detour, 2);
  const Vec2 knob{xOf(track, std::min(history.cursor(), moves), moves), track.centre().y};
  gui.box(Rect::around(knob, {gui.px(10), gui.px(10)}), palette.detour, 5);
}

}  // namespace

const std::vector<Branch>& TimelineSlider::branches(const Timeline& timeline) {
  if (changed(edits_, timeline.history().edits())) branches_ = branchesOf(timeline);
  return branches_;
}

std::optional<std::size_t> TimelineSlider::draw(Gui& gui, Rect rect, const Timeline& timeline,
                                                const Comparison* compared) {
  const History& history = timeline.history();
  const std::size_t moves = history.line().moves.size();
  const std::size_t most = std::max(moves, compared != nullptr ? compared->moves().size() : 0);
  if (compared != nullptr)
    drawComparedTrack(gui, trackOf(gui, partFor(gui, rect, compared->moves().size(), most)),
                      *compared, history);
  rect = partFor(gui, rect, moves, most);
  const Rect track = trackOf(gui, rect);

  std::size_t cursor = history.cursor();
  const bool isDragged = slider(gui, rect, "Timeline", cursor, moves);
  // On a long line no finger could hit one move, so the slider snaps to a mark that is near.
  const float dragged = xOf(track, cursor, moves);
  float nearest = gui.px(5);
  for (const Branch& branch : branches(timeline)) {
    const bool isOnLine = branch.fork == history.find(branch.line)->moves.size();
    if (branch.isMinor || branch.line == history.now().line || (branch.isBookmark && !isOnLine))
      continue;
    const Vec2 at{xOf(track, branch.fork, moves), track.centre().y - gui.px(15)};
    gui.icon(branch.isBookmark ? "flag" : "fork", at,
             branch.isBookmark ? gui.palette().goal : gui.palette().known, 14);
    if (std::abs(at.x - dragged) < nearest && isDragged) {
      nearest = std::abs(at.x - dragged);
      cursor = branch.fork;
    }
  }
  return cursor != history.cursor() ? std::optional(cursor) : std::nullopt;
}

}  // namespace nudge::ui
