#include "ui/campaign/ending.h"

#include <algorithm>

#include "ui/board/chapter_look.h"
#include "ui/gfx/easing.h"

namespace nudge::ui {
namespace {

// They take turns between two arches, so that each has twice the room.
void drawPlaces(Gui& gui, Rect room, const CampaignMarks& marks, float age) {
  const auto places = std::span(chapters()).first(chapters().size() - 1);
  const float side = std::min(room.width() / 6.5F, room.height() / 5);
  const Vec2 foot{room.centre().x, room.max.y - side};
  const Vec2 reach{(room.width() - side) / 2, room.height() - 1.5F * side};
  for (std::size_t number = 0; number < places.size(); ++number) {
    const float along = static_cast<float>(number) / static_cast<float>(places.size() - 1);
    const float shown = easedOut(progressAt(age, 0.4F + 2.4F * along, 0.4F));
    // Equal angles would crowd the steep ends of an arch that is wider than it is high.
    const float turn =
        kPi * along + std::sin(2 * kPi * along) * (reach.x - reach.y) / (reach.x + reach.y) / 5;
    const Vec2 way{-std::cos(turn), -std::sin(turn)};
    const Vec2 radius = number % 2 == 0 ? reach : reach - Vec2{side, side} * 0.85F;
    drawPictureOf(gui, Rect::around(foot + way * radius * (0.9F + 0.1F * shown), {side, side}),
                  places[number],
                  kWhite.faded(marks[places[number]].isDone() ? shown : 0.25F * shown));
  }
}

void drawTravellers(Gui& gui, Rect summit, float age) {
  struct Traveller {
    std::string_view body;
    std::string_view face;
    Color color;
    float place;  // From the middle, in its own widths.
  };
  constexpr std::array kTravellers{Traveller{"ice/penguin", "ice/penguin-face", rgb(0x3F9BFF), -1},
                                   Traveller{"rails/engine", {}, rgb(0xE8605A), 1},
                                   Traveller{"crates/pusher", "crates/face-happy", kWhite, 0}};
  const float side = 0.26F * summit.width();
  for (const Traveller& one : kTravellers) {
    const float arrived = easedOut(progressAt(age, 2.6F + 0.3F * one.place, 0.7F));
    const float hop = 0.4F * hopsAt(progressAt(age, kSecondsOfEnding - 1, 1));
    const Vec2 centre{summit.centre().x + one.place * side * (2 - arrived),
                      summit.max.y - (0.55F + hop) * side};
    for (const auto& [art, tint] : {std::pair(one.body, one.color), {one.face, kWhite}}) {
      if (art.empty()) continue;
      const Picture& picture = gui.canvas().art(art, side);
      gui.picture(picture, Rect::around(centre, picture.size), tint.faded(arrived));
    }
  }
}

}  // namespace

void drawEnding(Gui& gui, Rect room, const CampaignMarks& marks, float age) {
  room = Rect::around(room.centre(), {std::min(room.width(), 2.4F * room.height()),
                                      std::min(room.height(), 1.1F * room.width())});
  drawPlaces(gui, room, marks, age);
  const float side = std::min(0.42F * room.width(), 0.64F * room.height());
  const Rect summit = Rect::around({room.centre().x, room.max.y - side / 2}, {side, side});
  drawPictureOf(gui, summit, chapters().back(), kWhite.faded(easedOut(progressAt(age, 0, 0.7F))));
  drawTravellers(gui, summit, age);
}

}  // namespace nudge::ui
