#include "ui/ice/ice_view.h"

#include "ice/game/ice_game.h"
#include "ice/game/ice_setup.h"
#include "ice/plan/move_events.h"
#include "ice/rules/position.h"
#include "ui/board/cell_painter.h"
#include "ui/board/marks.h"
#include "ui/ice/rink_painter.h"

namespace nudge::ui {
namespace {

using ice::EventKind;
using ice::positionOf;

// The event that a frame falls in, and how far it has got.
struct Moment {
  ice::State state;
  std::optional<ice::Event> event;
  float progress = 0;

  static Moment of(const Frame& frame) {
    const ice::Position& position = positionOf(frame.game);
    ice::State state = position.state;
    if (!frame.move) return {state};
    ice::Position after = position;
    float time = frame.progress * frame.game.durationOf(*frame.move);
    for (const ice::Event& event : eventsOf(after, *frame.move)) {
      if (time < durationOf(event)) return {event.before, event, time / durationOf(event)};
      time -= durationOf(event);
      state = event.before;
    }
    return {after.level == position.level ? after.state : state};
  }

  bool is(EventKind what) const { return event && event->what == what; }
  // From 0 to 1 and back.
  float arc() const { return std::sin(progress * kPi); }
};

struct Pose {
  Vec2 centre;
  float scale = 1;
  float opacity = 1;
};

Pose poseIn(const Moment& moment, const RinkPainter& painter, float unit) {
  const Vec2 from = painter.centreOf(moment.event->from);
  const Vec2 to = painter.centreOf(moment.event->to);
  const float t = moment.progress;
  switch (moment.event->what) {
    case EventKind::Advance:
      return {lerp(from, to, t)};
    case EventKind::HitWall:
    case EventKind::HitCritter:
    case EventKind::HitGray:
    case EventKind::BreakWall:
    case EventKind::Strike:
      return {lerp(from, to, 0.16F * moment.arc())};
    case EventKind::Warp:
      return {t < 0.5F ? from : to, std::abs(1 - 2 * t)};
    case EventKind::Splash:
      return {from + Vec2{0, 0.2F * t * unit}, 1 - t, 1 - t};
    case EventKind::Launch:
      return {from - Vec2{0, 3 * t * t * unit}, 1, 1 - t * t};
    case EventKind::Blast:
    case EventKind::Vanish:
    case EventKind::Swap:
      return {from, 1 - t, 1 - t};
    default:
      return {from - Vec2{0, 0.2F * moment.arc() * unit}};
  }
}

void drawEffect(const Moment& moment, const RinkPainter& painter, const Scene& scene) {
  const ice::Event& event = *moment.event;
  const Vec2 from = painter.centreOf(event.from);
  const Vec2 to = painter.centreOf(event.to);
  const float t = moment.progress;
  const float unit = scene.projection.unit();
  switch (event.what) {
    case EventKind::Throw:
    case EventKind::Ricochet:
      return painter.item(lerp(from, to, t) - Vec2{0, 0.8F * moment.arc() * unit}, event.item);
    case EventKind::Splash:
    case EventKind::BreakFloor:
    case EventKind::Vanish:
    case EventKind::Swap:
      return painter.effect("ice/landing", from, 0.6F + t, kWhite.faded(1 - t));
    case EventKind::Blast:
      return painter.effect("marks/burst", from, 0.6F + 1.2F * t, rgb(0xFF9A3C).faded(1 - t * t));
    case EventKind::Strike:
    case EventKind::BreakWall:
      return painter.effect("marks/burst", lerp(from, to, 0.5F), 0.3F + 0.5F * t,
                            kWhite.faded(1 - t));
    case EventKind::Exhaust:
      return painter.effect("marks/burst", lerp(from, to, t), 0.5F, rgb(0xFF9A3C).faded(1 - t / 2));
    case EventKind::Launch:
      return painter.effect("marks/burst", poseIn(moment, painter, unit).centre + Vec2{0, unit / 2},
                            0.5F, rgb(0xFF9A3C).faded(1 - t));
    case EventKind::ToggleFloor:
    case EventKind::ToggleWall:
      return drawDots(scene, from, lerp(from, to, t), scene.palette.goal);
    default:
      return;
  }
}

class IceView final : public PuzzleView {
 public:
  Vec2 focusOf(const Frame& frame) const override {
    const ice::Position& position = positionOf(frame.game);
    const ice::Place place = position.state.critters()[position.current().value_or(0)].at;
    return geometry::centreOf(Tiling::Square,
                              position.cellOf(place) == Cell::None ? Point{} : pointOf(place));
  }

  void drawGround(const Scene& scene, const Frame& frame) const override {
    const ice::Position& position = positionOf(frame.game);
    drawRink(scene, *position.level, Moment::of(frame).state);
    // Which critter the keys move.
    if (const auto current = position.current();
        current && !frame.move && position.state.critterCount > 1 && !frame.game.solved()) {
      CellPainter(scene).frame(pointOf(position.state.critters()[*current].at),
                               scene.palette.accent.faded(0.6F));
    }
  }

  void drawGoals(const Scene& scene, const Game& game) const override {
    const ice::Board board = positionOf(game).level->toBoard(positionOf(game).state);
    for (const Point p : pointsOf(board.size)) RinkPainter(scene).markings(board, p);
  }

  void drawAsWon(const Scene& scene, Point entrance) const override { drawTick(scene, entrance); }

  // An arrow for each critter's way, and dots for what flies.
  void drawRoute(const Scene& scene, const Game& from, MoveSpan moves,
                 const RouteLook& look) const override {
    const RinkPainter painter(scene);
    ice::Position position = positionOf(from);
    for (const Move move : moves) {
      std::vector<Vec2> line;
      for (const ice::Event& event : eventsOf(position, move)) {
        const Vec2 start = painter.centreOf(event.from);
        const Vec2 end = painter.centreOf(event.to);
        if (event.what == EventKind::Advance) {
          if (line.empty() || line.back() != start)
            drawWayOfChosen(scene, std::exchange(line, {start}), scene.palette.goal, look);
          line.push_back(end);
        } else if (event.what == EventKind::Throw || event.what == EventKind::Ricochet) {
          drawDots(scene, start, end, scene.palette.goal);
          painter.item(end, event.item, 0.7F, 0.6F);
        } else if (look.showsFates && event.critter && event.what >= EventKind::Splash &&
                   event.what <= EventKind::Vanish) {
          painter.effect("icons/close", start, 0.9F, scene.palette.warning);
        }
      }
      drawWayOfChosen(scene, line, scene.palette.goal, look);
    }
  }

  void drawPieces(const Scene& scene, const Frame& frame, const Emphasis& emphasis) const override {
    constexpr float kOutshone = 0.3F;
    const ice::Position& position = positionOf(frame.game);
    const Moment moment = Moment::of(frame);
    const Place lifted =
        emphasis.lifted == Cell::None ? Place::Nowhere : position.placeAt(emphasis.lifted);
    drawState(scene, moment, lifted, emphasis.ghost != nullptr ? kOutshone : 1, emphasis.cheer);
    for (const auto& [ghost, opacity] :
         {std::pair(emphasis.ghost, 0.8F), {emphasis.faintGhost, 0.35F}}) {
      if (ghost != nullptr && positionOf(*ghost).level->path() == position.level->path())
        drawState(scene, {positionOf(*ghost).state}, Place::Nowhere, opacity);
    }
    if (moment.event && !emphasis.reducesMotion)
      drawChangeOfLevel(scene, position, *frame.move, moment);
  }

 private:
  using Place = ice::Place;

  static void drawState(const Scene& scene, const Moment& moment, Place lifted, float opacity,
                        std::optional<Cheer> cheer = {}) {
    const RinkPainter painter(scene);
    const float unit = scene.projection.unit();
    for (const ice::LooseItem loose : moment.state.items())
      painter.item(painter.centreOf(loose.at), loose.item, 1, opacity);
    for (std::size_t index = 0; index < moment.state.critterCount; ++index) {
      const ice::Critter& critter = moment.state.critters()[index];
      if (critter.at == Place::Nowhere) continue;
      Pose pose{painter.centreOf(critter.at) - Vec2{0, critter.at == lifted ? 0.07F * unit : 0}};
      if (moment.event && moment.event->critter == index) pose = poseIn(moment, painter, unit);
      if (cheer) {
        cheer->drawSparks(scene, pose.centre);
        pose.centre = cheer->jumping(scene, pose.centre);
      }
      painter.critter(pose.centre, critter, pose.scale, pose.opacity * opacity);
    }
    if (moment.event) drawEffect(moment, painter, scene);
  }

  static void drawRink(const Scene& scene, const ice::Level& level, const ice::State& state) {
    const RinkPainter painter(scene);
    ice::Board board = level.toBoard(state);
    // The rules take away an igloo that is won, but it stays in sight, with a tick.
    board.entrances = level.board().entrances;
    painter.waterBeyond(board);
    painter.ground(board);
    for (std::size_t index = 0; index < level.sublevels().size(); ++index) {
      const Vec2 centre = scene.projection.centreOf(level.sublevels()[index].at);
      const float unit = scene.projection.unit();
      drawNumber(scene.canvas, centre + Vec2{0, 0.18F * unit}, 0.6F * unit, index + 1, kBlack);
      if (state.hasWon(index)) drawTick(scene, level.sublevels()[index].at);
    }
  }

  static void drawTick(const Scene& scene, Point igloo) {
    drawBadge(scene, igloo, "check", scene.palette.success);
  }

  // A scene with the board as large as the camera will show it.
  static Scene filledBy(const Scene& scene, Size board) {
    const Projection fitted = Projection::fitting(Tiling::Square, board, scene.visible.grown(-8),
                                                  std::max(96.0F, scene.projection.unit()),
                                                  scene.projection.orientation());
    return {scene.canvas, scene.palette, fitted, scene.visible};
  }

  // An inner level, on its way between a cell at `grown` 0 and its place in `whole` at 1.
  static void drawInner(const Scene& whole, const ice::Level& level, const ice::State& state,
                        Vec2 cell, float grown) {
    const Size size = level.board().size;
    const Vec2 middle = geometry::boundsOf(Tiling::Square, size).centre();
    const float smallest = 1.0F / static_cast<float>(std::max(size.width, size.height));
    const float t = std::round(grown * 24) / 24;
    whole.canvas.fill(whole.visible, whole.palette.backdrop.faded(t * t));
    const Scene inner{
        whole.canvas, whole.palette,
        Projection(Tiling::Square, whole.projection.unit() * std::lerp(smallest, 1.0F, t), middle,
                   lerp(cell, whole.projection.toScreen(middle), t),
                   whole.projection.orientation()),
        whole.visible};
    drawRink(inner, level, state);
    drawState(inner, {state}, Place::Nowhere, 1);
  }

  // A level that is entered grows out of its cell, and shrinks back into it when it is left.
  static void drawChangeOfLevel(const Scene& scene, const ice::Position& position, Move move,
                                const Moment& moment) {
    const ice::Level& level = *position.level;
    const Vec2 cell = RinkPainter(scene).centreOf(moment.event->from);
    if (moment.is(EventKind::Recur)) drawInner(scene, level, level.start(), cell, moment.progress);
    if (moment.is(EventKind::Enter)) {
      const auto inside = levelBehind(level, ice::Action::of(move).index,
                                      moment.state.critters()[*moment.event->critter]);
      drawInner(filledBy(scene, inside->board().size), *inside, inside->start(), cell,
                moment.progress);
    }
    if (!moment.is(EventKind::Return)) return;
    const ice::Position& outer = position.outer->position;
    const Scene above = filledBy(scene, outer.level->board().size);
    scene.canvas.fill(scene.visible, scene.palette.backdrop);
    drawRink(above, *outer.level, outer.state);
    drawState(above, {outer.state}, Place::Nowhere, 1);
    drawInner(scene, level, moment.state, above.projection.centreOf(position.outer->entrance().at),
              1 - moment.progress);
  }
};

}  // namespace

std::unique_ptr<PuzzleView> makeIceView(const Game& /*start*/) {
  return std::make_unique<IceView>();
}

void drawIceSetup(const Scene& scene, const Setup& setup) {
  const RinkPainter painter(scene);
  painter.ground(ice::asIce(setup).board());
  painter.piecesOf(ice::asIce(setup).board());
}

std::vector<HelpLine> iceHelp(const Keymap& keys) {
  return {
      {"Fill every nest, and get the seals off the ice"},
      {"Slide", "Swipe a critter",
       "The arrow keys; " + keys.captionOf(CommandId::NextPiece) + " takes the next"},
      {"Point", "Tap a critter and then a lit cell"},
      {"A round arrow", "Slides that you have made from here before lead there"},
      {"Ask what it is", "Tap a tile or an item"},
      {"An igloo",
       "Leads into another level. Win them all, to win the one that they stand in",
       {},
       "entrance"},
      {"Enter, swap, recur, import", "The buttons by the board",
       keys.captionOf(CommandId::Choice1) + " to " + keys.captionOf(CommandId::Choice9),
       "entrance"},
  };
}

}  // namespace nudge::ui
