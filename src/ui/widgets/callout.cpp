#include "ui/widgets/callout.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

namespace nudge::ui {
namespace {

bool overlap(Rect a, Rect b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

}  // namespace

Rect placeClearOf(std::span<const Rect> subjects, Vec2 size, Rect within) {
  const Vec2 anchor = subjects.front().centre();
  const Rect room = inset(within, size.x / 2, size.y / 2);
  const auto boxAt = [&](float y) {
    return Rect::around({std::max(room.min.x, std::min(anchor.x, room.max.x)),
                         std::max(room.min.y, std::min(y, room.max.y))},
                        size);
  };
  std::vector<Rect> places;
  for (const Rect subject : subjects) {
    places.push_back(boxAt(subject.min.y - size.y / 2 - 1));
    places.push_back(boxAt(subject.max.y + size.y / 2 + 1));
  }
  return std::ranges::min(places, {}, [&](Rect place) {
    const auto isCovered = [&](Rect subject) { return overlap(place, subject); };
    // A finger hides what is below it, so of two places that are equally near, the upper wins.
    const float distance = std::abs(place.centre().y - (anchor.y - 1));
    return std::tuple(isCovered(subjects.front()), std::ranges::count_if(subjects, isCovered),
                      distance);
  });
}

void callout(Gui& gui, std::span<const Rect> subjects, Rect within, std::string_view text,
             Color background, Color ink) {
  const Vec2 padding{gui.px(12), gui.px(7)};
  const float widest = within.width() - 4 * padding.x;
  const Vec2 size = gui.measure(text, Font::Strong, widest) + padding * 2;
  const Rect box = placeClearOf(subjects, size, within.grown(-gui.px(4)));
  gui.box(box, background, 10);
  gui.paragraph(Rect::around(box.centre(), {widest, size.y}), text,
                {Font::Strong, Align::Centre, ink});
}

}  // namespace nudge::ui
