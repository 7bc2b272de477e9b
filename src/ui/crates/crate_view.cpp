#include "ui/crates/crate_view.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "crates/game/crate_game.h"
#include "crates/game/crate_setup.h"
#include "crates/plan/outline.h"
#include "ui/board/marks.h"
#include "ui/crates/piece_painter.h"
#include "ui/crates/terrain.h"

namespace nudge::ui {
namespace {

using crates::Effect;
using crates::Position;
using crates::positionOf;
using crates::Step;

constexpr float kGhostOpacity = 0.7F;
constexpr float kOutshoneOpacity = 0.22F;

Effect effectIn(const Frame& frame) {
  const Cell pusher = positionOf(frame.game).pusher();
  if (!frame.move || Step(*frame.move).kind() == Step::Kind::Switch) return {pusher, pusher};
  return effectOf(frame.game.grid(), pusher, Step(*frame.move));
}

// In reverse play a pusher can start under a crate, where a board cannot show it.
crates::PlayArea playAreaOf(const crates::Level& level) {
  crates::Board board = level.start();
  for (const Cell pusher : level.pushers())
    board[level.grid().pointOf(pusher)].piece = crates::Piece::Pusher;
  return crates::PlayArea(board);
}

// For each cell, the bounds of the floor between doors that it is in. Empty without doors.
CellMap<std::optional<Rect>> roomsOf(const crates::Level& level) {
  if (level.keyholes().empty()) return {};
  const Grid& grid = level.grid();
  CellMap<std::optional<Rect>> rooms(grid.cellCount());
  const auto isOpen = [&](Cell cell) {
    return level.isInside(cell) && !rooms[cell] && !level.start()[grid.pointOf(cell)].isDoor();
  };
  for (const Point seed : level.start().points()) {
    if (!isOpen(grid.cellAt(seed))) continue;
    std::vector<Cell> cells{grid.cellAt(seed)};
    Rect bounds = Rect::around(geometry::centreOf(grid.tiling(), seed), {});
    for (std::size_t index = 0; index < cells.size();
         ++index) {  // NOLINT(modernize-loop-convert): it grows
      const Vec2 at = geometry::centreOf(grid.tiling(), grid.pointOf(cells[index]));
      bounds = {{std::min(bounds.min.x, at.x), std::min(bounds.min.y, at.y)},
                {std::max(bounds.max.x, at.x), std::max(bounds.max.y, at.y)}};
      for (const Direction way : grid.directions()) {
        const Cell next = grid.next(cells[index], way);
        if (isOpen(next)) rooms[cells.emplace_back(next)].emplace();
      }
    }
    for (const Cell cell : cells) rooms[cell] = bounds.grown(0.5F);
  }
  return rooms;
}

class CrateView final : public PuzzleView {
 public:
  explicit CrateView(const crates::Level& level)
      : grid_(level.grid()),
        terrain_(level.start(), playAreaOf(level)),
        rooms_(roomsOf(level)),
        homes_(level.reversed() ? level.pushers() : std::vector<Cell>{}) {}

  bool animate(const Frame& frame, float seconds) override {
    const Effect effect = effectIn(frame);
    const bool grips = effect.crateFrom != Cell::None;
    const Vec2 toward =
        centreOf(grips ? effect.crateFrom : effect.pusherTo) - centreOf(effect.pusherFrom);
    if (toward != Vec2{}) wantedAngle_ = std::atan2(toward.y, toward.x);
    if (!wantedAngle_) return false;

    const float turn = std::remainder(*wantedAngle_ - angle_, 2 * kPi);
    const float wantedReach = grips ? 1 : 0;
    const bool hasArrived = std::abs(turn) < 0.02F && std::abs(wantedReach - reach_) < 0.02F;
    const float share = 1 - std::exp(-28 * seconds);
    angle_ = hasArrived ? *wantedAngle_ : angle_ + turn * share;
    reach_ = hasArrived ? wantedReach : std::lerp(reach_, wantedReach, share);
    return !hasArrived;
  }

  void restAfter(Move move) override {
    const Step step(move);
    if (step.kind() == Step::Kind::Jump || step.kind() == Step::Kind::Switch) return;
    const Vec2 heading = geometry::headingOf(grid_.tiling(), step.direction()) *
                         (step.kind() == Step::Kind::Pull ? -1 : 1);
    wantedAngle_ = std::atan2(heading.y, heading.x);
  }

  Vec2 focusOf(const Frame& frame) const override {
    const Effect effect = effectIn(frame);
    return lerp(centreOf(effect.pusherFrom), centreOf(effect.pusherTo), frame.progress);
  }

  std::optional<Rect> roomOf(const Frame& frame) const override {
    return rooms_.size() > 0 ? rooms_[positionOf(frame.game).pusher()] : std::nullopt;
  }

  bool isLandmark(Cell cell) const override { return terrain_.isGoal(grid_.pointOf(cell)); }

  bool isBuiltOn(Point p) const override { return terrain_.isFloor(p) || terrain_.isWall(p); }

  void drawGround(const Scene& scene, const Frame& /*frame*/) const override {
    terrain_.drawCached(scene);
    for (const Cell home : homes_) {
      const Spot spot = PiecePainter(scene).spotOf(grid_.pointOf(home));
      scene.canvas.draw("icons/home", spot.centre, 0.5F * spot.size, scene.palette.warning);
    }
  }

  void drawGoals(const Scene& scene, const Game& /*game*/) const override {
    // A skin's goal may fill its cell, and has to let what was painted there show through.
    terrain_.drawGoals(scene, 0.5F);
  }

  // Footsteps for the pusher, and a line for each crate: a faint one if it only steps aside.
  void drawRoute(const Scene& scene, const Game& from, MoveSpan moves,
                 const RouteLook& look) const override {
    const Position& start = positionOf(from);
    const Color faint = mix(scene.palette.floor, scene.palette.route, 0.5F);
    CellMap<bool> trodden(grid_.cellCount());
    Effect effect{.pusherTo = start.pusher()};
    for (const Move move : moves) {
      effect = effectOf(grid_, effect.pusherTo, Step(move));
      if (Step(move).kind() == Step::Kind::Walk && !std::exchange(trodden[effect.pusherTo], true))
        drawFootstep(scene, screenOf(scene, effect.pusherFrom), screenOf(scene, effect.pusherTo),
                     faint);
    }
    const std::vector<crates::CrateRun> runs = crateRunsOf(start, moves);
    const std::vector<bool> isAside = whichStepAside(runs, look.chosen);
    for (const bool aside : {true, false}) {
      for (std::size_t i = 0; i < runs.size(); ++i) {
        if (isAside[i] != aside) continue;
        const std::vector<Vec2> line = lineOf(scene, runs[i], moves);
        aside ? drawArrow(scene, line, faint, Weight::Thin)
              : drawWayOfChosen(scene, line, scene.palette.route, look);
      }
    }
  }

  void drawPieces(const Scene& scene, const Frame& frame, const Emphasis& emphasis) const override {
    const Position& position = positionOf(frame.game);
    const Position* ghost = emphasis.ghost != nullptr ? &positionOf(*emphasis.ghost) : nullptr;
    if (emphasis.faintGhost != nullptr)
      drawFaintly(scene, positionOf(*emphasis.faintGhost), position);
    const Effect effect = effectIn(frame);
    PiecePainter painter(scene);
    const auto cheered = [&](Spot spot) {
      if (!emphasis.cheer) return spot;
      emphasis.cheer->drawSparks(scene, spot.centre);
      return Spot{emphasis.cheer->jumping(scene, spot.centre), spot.size};
    };
    const auto between = [&](Cell from, Cell to) {
      return cheered(painter.spotBetween(grid_.pointOf(from), grid_.pointOf(to), frame.progress));
    };

    drawLocks(painter, position, effect.pusherTo, frame.progress);
    for (const Point p : scene.projection.pointsIn(scene.visible, grid_.size())) {
      const Cell cell = grid_.cellAt(p);
      const bool inGhost = ghost == nullptr || ghost->hasCrate(cell);
      if (position.hasCrate(cell) && cell != effect.crateFrom) {
        Spot spot = cheered(painter.spotOf(p));
        if (cell == emphasis.lifted) spot.centre.y -= 0.07F * spot.size;
        drawCrate(painter, spot, position, cell, cell, inGhost ? 1 : kOutshoneOpacity);
      } else if (ghost != nullptr && inGhost) {
        drawCrate(painter, painter.spotOf(p), *ghost, cell, cell, kGhostOpacity);
      }
    }
    if (effect.crateFrom != Cell::None) {
      drawCrate(painter, between(effect.crateFrom, effect.crateTo), position, effect.crateFrom,
                frame.progress < 0.6F ? effect.crateFrom : effect.crateTo, 1);
    }

    for (const Cell idle : position.idlePushers())
      painter.pusher(between(idle, idle),
                     {.mood = Pose::Mood::Asleep, .isOnGoal = position.level().isGoal(idle)});
    Pose pose = poseIn(scene, frame, emphasis);
    pose.isOnGoal = position.level().isGoal(position.pusher());
    painter.pusher(between(effect.pusherFrom, effect.pusherTo), pose,
                   ghost != nullptr ? kOutshoneOpacity : 1);
    if (ghost != nullptr)
      painter.pusher(between(ghost->pusher(), ghost->pusher()), {}, kGhostOpacity);
  }

 private:
  Vec2 centreOf(Cell cell) const { return geometry::centreOf(grid_.tiling(), grid_.pointOf(cell)); }
  Vec2 screenOf(const Scene& scene, Cell cell) const {
    return scene.projection.toScreen(centreOf(cell));
  }

  Pose poseIn(const Scene& scene, const Frame& frame, const Emphasis& emphasis) const {
    if (emphasis.cheer) return {.mood = Pose::Mood::Happy};
    if (!wantedAngle_) return {};
    const float hop = std::sin(frame.progress * kPi) * (1 - reach_);
    const auto onScreen = [&](float angle) {
      return scene.projection.orientation()({std::cos(angle), std::sin(angle)});
    };
    return {.facing = onScreen(*wantedAngle_),
            .heading = onScreen(angle_),
            .reach = reach_,
            .hop = emphasis.reducesMotion ? 0 : hop};
  }

  // Draws a ghost pale, and only where the real position has something else. Its crates have a
  // dashed edge, by which neither colour nor shape can be taken for a goal.
  void drawFaintly(const Scene& scene, const Position& ghost, const Position& real) const {
    constexpr float kOpacity = 0.45F;
    PiecePainter painter(scene);
    const auto spotAt = [&](Point p) {
      const Spot spot = painter.spotOf(p);
      return Spot{spot.centre, 0.8F * spot.size};
    };
    for (const Point p : scene.projection.pointsIn(scene.visible, grid_.size())) {
      const Cell cell = grid_.cellAt(p);
      if (!ghost.hasCrate(cell) || real.hasCrate(cell)) continue;
      painter.crate(spotAt(p), ghost.crateTag(cell), false, kOpacity / 2);
      scene.canvas.draw("crates/ghost", spotAt(p).centre, painter.spotOf(p).size,
                        scene.palette.detour);
    }
    painter.pusher(spotAt(grid_.pointOf(ghost.pusher())), {}, kOpacity);
  }

  void drawLocks(PiecePainter& painter, const Position& position, Cell entering,
                 float progress) const {
    for (const crates::Level::Keyhole& keyhole : position.level().keyholes()) {
      if (!position.hasKey(keyhole.key)) continue;
      const auto draw = [&](Cell cell) {
        const Point p = grid_.pointOf(cell);
        painter.lock(p, position.level().start()[p], keyhole.key == entering ? progress : 0);
      };
      draw(keyhole.key);
      std::ranges::for_each(keyhole.doors, draw);
    }
  }

  static void drawCrate(PiecePainter& painter, Spot spot, const Position& position, Cell crate,
                        Cell over, float opacity) {
    const crates::Tag tag = position.crateTag(crate);
    painter.crate(spot, tag, position.level().accepts(over, tag), opacity);
  }

  // A line through the cells where the run turns.
  std::vector<Vec2> lineOf(const Scene& scene, const crates::CrateRun& run, MoveSpan moves) const {
    std::vector<Vec2> line{screenOf(scene, run.from)};
    Cell crate = run.from;
    std::optional<Direction> heading;
    for (const Move move : moves.subspan(run.begin, run.end - run.begin)) {
      if (!Step(move).movesCrate()) continue;
      crate = grid_.next(crate, Step(move).direction());
      if (std::exchange(heading, Step(move).direction()) == Step(move).direction()) line.pop_back();
      line.push_back(screenOf(scene, crate));
    }
    return line;
  }

  Grid grid_;
  Terrain terrain_;
  CellMap<std::optional<Rect>> rooms_;
  std::vector<Cell> homes_;  // In reverse play, where the pushers have to be able to return to.
  float angle_ = kPi / 2;
  std::optional<float> wantedAngle_;  // On the board. Until it has moved, it faces the player.
  float reach_ = 0;
};

}  // namespace

std::unique_ptr<PuzzleView> makeCrateView(const Game& start) {
  return std::make_unique<CrateView>(positionOf(start).level());
}

void drawCrateSetup(const Scene& scene, const Setup& setup) {
  const crates::Board& board = crates::asCrates(setup).board();
  Terrain(board, crates::PlayArea(board)).draw(scene);
  PiecePainter(scene).piecesOf(board);
}

std::vector<HelpLine> crateHelp(const Keymap& keys) {
  constexpr std::string_view kAdvanced = HelpLine::kAdvanced;
  const auto fourKeys = [&keys](CommandId a, CommandId b, CommandId c, CommandId d) {
    return fmt::format("{}, {}, {} and {}", keys.captionOf(a), keys.captionOf(b), keys.captionOf(c),
                       keys.captionOf(d));
  };
  const std::string hold = keys.captionOf(CommandId::HoldAtCursor);
  return {
      {"Put every crate on a goal"},
      {"Push", "Tap a crate and then a cell, or drag it there"},
      {"A dot", "The chosen crate can get there"},
      {"Walk", "Tap a cell. Tap the pusher to see where it can go"},
      {"Step",
       {},
       fourKeys(CommandId::StepLeft, CommandId::StepRight, CommandId::StepUp, CommandId::StepDown)},
      {"See what can get to a cell", "Press it for a moment", "Right-click, or " + hold,
       "fetching"},
      {"A round arrow",
       "The chosen crate can get there, if Nudge repeats moves that you made to get past other "
       "crates",
       {},
       "doorstop"},
      {"A small round arrow in a corner",
       "You have shown how to get past a crate there. That holds at similar places too",
       {},
       "doorstop"},
      {"Choose several crates", "Press each for a moment", "Shift-click, or " + hold, "groups"},
      {"Lasso crates", "Press the floor for a moment, and draw round them", "Or hold Shift",
       "groups"},
      {"Send a group",
       "Tap a cell for each, or one goal to pack its area; they go as chosen",
       {},
       "groups"},
      {"Finish",
       "Offered once you have sent two crates home, and the rest would go the same way",
       {},
       "groups"},
      {"Doors", "Step on the key with the same sign to open one", {}, "keys"},
      {"A ghost",
       "A dashed crate shows the other end, or the line that you compare with",
       {},
       "reverse"},
      {"Step without pulling", {}, "Ctrl and an arrow key", "reverse"},
      {"A diamond",
       "The chosen crate can get there, if Nudge works out how others make way",
       {},
       kAdvanced},
      {"A cross",
       "With all warnings on: it can get there, but the level would be lost",
       {},
       kAdvanced},
      {"Change pusher", "Tap the other pusher", keys.captionOf(CommandId::NextPiece), kAdvanced},
      {"Step on a slant",
       {},
       fourKeys(CommandId::StepUpLeft, CommandId::StepUpRight, CommandId::StepDownLeft,
                CommandId::StepDownRight),
       kAdvanced},
  };
}

}  // namespace nudge::ui
