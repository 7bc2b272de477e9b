#include "ui/rails/rail_view.h"

#include <algorithm>
#include <utility>

#include "rails/game/rail_game.h"
#include "rails/game/rail_setup.h"
#include "rails/rules/layout_change.h"
#include "ui/board/cell_painter.h"
#include "ui/rails/run_player.h"
#include "ui/rails/track_painter.h"

namespace nudge::ui {
namespace {

using rails::CarState;
using rails::Layout;
using rails::Run;

class RailView final : public PuzzleView {
 public:
  explicit RailView(const Game& start) : level_(rails::positionOf(start).level) {
    show(rails::positionOf(start).layout);
  }

  bool animate(const Frame& frame, float seconds) override {
    const Layout& layout = rails::positionOf(frame.game).layout;
    const bool isNew = layout != layout_;
    if (isNew) show(layout);
    // A level that was left solved opens so.
    if (std::exchange(isOpening_, false)) player_.skipToEnd();
    return frame.move || isNew || player_.advance(seconds);
  }

  Vec2 focusOf(const Frame& frame) const override {
    const Cell cell =
        frame.move ? rails::LayoutChange::of(*frame.move).cell : routes_.front().back().cell;
    return geometry::centreOf(Tiling::Square, pointOf(cell));
  }

  bool isLandmark(Cell cell) const override { return !level_->isBuildable(cell); }
  SimulationPlayer* simulation() override { return &player_; }

  void drawGround(const Scene& scene, const Frame& /*frame*/) const override {
    TrackPainter(scene).meadow(level_->board());
  }

  void drawRoute(const Scene& scene, const Game& from, MoveSpan moves,
                 const RouteLook& /*look*/) const override {
    const TrackPainter painter(scene);
    const Layout& before = rails::positionOf(from).layout;
    for (const Move move : moves) {
      const rails::LayoutChange change = rails::LayoutChange::of(move);
      const Point p = pointOf(change.cell);
      const bool removes = change.isSemaphore() ? before.hasSemaphore(change.cell)
                                                : change.after == rails::Piece::None;
      if (removes) {
        CellPainter(scene).tile(p, scene.palette.warning.faded(0.5F));
      } else if (change.isSemaphore()) {
        painter.semaphore(p, true, 0.7F);
      } else {
        painter.piece(p, change.after, mix(scene.palette.accent, scene.palette.meadow, 0.5F),
                      scene.palette.accent);
      }
    }
  }

  void drawPieces(const Scene& scene, const Frame& frame, const Emphasis& emphasis) const override {
    const TrackPainter painter(scene);
    const Layout& layout = rails::positionOf(frame.game).layout;
    if (emphasis.faintGhost != nullptr)
      drawFaintly(scene, rails::positionOf(*emphasis.faintGhost).layout, layout);
    const Run& run = stateNow();
    const auto isWorked = [&](Cell cell) {
      const rails::Level::CellInfo& info = (*level_)[cell];
      return isGate(info.device)
                 ? run.isShut(*level_, cell) != (info.device == rails::Device::ShutGate)
                 : (run.flags & info.flag) != 0;
    };
    const rails::LayoutChange change =
        frame.move ? rails::LayoutChange::of(*frame.move) : rails::LayoutChange{};
    for (const Cell cell : level_->cells()) {
      const float changed = cell == change.cell && !change.isSemaphore() ? frame.progress : 0;
      level_->isBuildable(cell)
          ? painter.laidPiece(pointOf(cell), layout.pieces[cell], 1 - changed)
          : painter.fixedPiece(pointOf(cell), run.pieceAt(*level_, layout, cell));
      if (changed > 0) painter.laidPiece(pointOf(cell), change.after, changed);
      painter.underCars(pointOf(cell), (*level_)[cell]);
    }
    if (!emphasis.isCandidate && !emphasis.cheer) drawForecast(scene, painter);
    for (std::size_t car = 0; car < level_->cars().size(); ++car) drawCar(painter, car);
    for (const Cell cell : level_->cells()) {
      if (isEngine((*level_)[cell].ground)) drawTrain(scene, cell);
    }
    for (const Cell cell : level_->cells())
      painter.overCars(pointOf(cell), (*level_)[cell], isWorked(cell));
    for (const Cell cell : layout.semaphores)
      painter.semaphore(pointOf(cell), run.isRed(layout, cell));
    if (player_.showsFailure()) drawFailure(scene);
    for (const Cell cell : level_->cells()) {
      if (emphasis.cheer && isJunction(layout.pieces[cell]))
        emphasis.cheer->drawSparks(scene, scene.projection.centreOf(pointOf(cell)));
    }
  }

 private:
  Point pointOf(Cell cell) const { return level_->grid().pointOf(cell); }

  void drawFaintly(const Scene& scene, const Layout& ghost, const Layout& real) const {
    const Color color = scene.palette.detour.faded(0.5F);
    for (const Cell cell : level_->cells()) {
      if (ghost.pieces[cell] != real.pieces[cell])
        TrackPainter(scene).piece(pointOf(cell), ghost.pieces[cell], color.faded(0.5F), color);
    }
  }

  void show(const Layout& layout) {
    layout_ = layout;
    routes_ = forecast(*level_, layout_);
    player_.load(*level_, layout_);
  }

  const Run& stateAt(float time) const {
    const std::vector<Run>& states = player_.simulation().states;
    return states[std::min(static_cast<std::size_t>(time), states.size() - 1)];
  }
  // Mechanisms react as a tick begins, and the cars then move.
  const Run& stateNow() const { return stateAt(std::ceil(player_.time())); }

  // Each car has dots of its own colour, which take turns where routes are shared.
  void drawForecast(const Scene& scene, const TrackPainter& painter) const {
    const float unit = scene.projection.unit();
    const Picture& dot = scene.canvas.art("marks/dot", std::max(3.0F, 0.15F * unit));
    const std::size_t dots = routes_.size() * (routes_.size() < 3 ? 4 / routes_.size() : 1);
    for (std::size_t car = 0; car < routes_.size(); ++car) {
      for (const auto [cell, in, out] : std::span(routes_[car]).subspan(1)) {
        // Dots would hide a button's number.
        if ((*level_)[cell].device == rails::Device::Button) continue;
        for (std::size_t place = car; place < dots; place += routes_.size()) {
          const float along = (static_cast<float>(place) + 0.5F) / static_cast<float>(dots);
          scene.canvas.draw(dot, painter.poseOn(pointOf(cell), in, out, along).centre,
                            colorOf(level_->cars()[car]));
        }
      }
    }
  }

  // The heading with which a car came onto the cell that it is on after that tick.
  Direction entryOf(std::size_t car, std::size_t tick) const {
    const std::vector<Run>& states = player_.simulation().states;
    const CarState& now = states[tick].cars[car];
    while (tick > 0 && states[tick].cars[car].at == now.at) --tick;
    const CarState& earlier = states[tick].cars[car];
    const bool cameOverTheEdge =
        earlier.at != now.at && (*level_)[now.at].ground != rails::Ground::Mouth;
    return cameOverTheEdge ? earlier.heading : now.heading;
  }

  // A car glides from the middle of one piece to the middle of the next.
  void drawCar(const TrackPainter& painter, std::size_t index) const {
    constexpr float kLurch = 0.3F;
    const rails::Simulation& simulation = player_.simulation();
    const std::size_t tick =
        std::min(static_cast<std::size_t>(player_.time()), simulation.states.size() - 1);
    const CarState& from = simulation.states[tick].cars[index];
    if (from.status == CarState::Status::Gone) return;
    const bool isLast = tick + 1 == simulation.states.size();
    const CarState& to = isLast ? from : simulation.states[tick + 1].cars[index];
    const bool couples = to.status == CarState::Status::Gone;
    const bool fails = isLast && simulation.ending.fate < rails::Fate::Endless &&
                       from.isRunning() &&
                       (simulation.ending.car == index || simulation.ending.other == index);
    const float share = std::min(player_.time() - static_cast<float>(tick), 1.0F);
    const float along = 0.5F + share * (fails ? kLurch : to.at != from.at ? 1.0F : 0.0F);

    TrackPose pose =
        painter.poseOn(pointOf(from.at), entryOf(index, tick), from.heading, std::min(along, 1.0F));
    float opacity = 1;
    if (along > 1) {
      const Cell ahead = level_->next(from.at, from.heading);
      const bool vanishes = to.at != ahead;
      pose = painter.poseOn(pointOf(ahead), from.heading, vanishes ? from.heading : to.heading,
                            along - 1);
      opacity = vanishes && !couples ? 3 - 2 * along : 1;
    }
    if (to.status == CarState::Status::Wrecked) pose.degrees += 35 * (from.isRunning() ? share : 1);
    painter.car(level_->cars()[index], pose, opacity);
  }

  // The engine draws forward to make room for each car that couples, and after a win it pulls away.
  void drawTrain(const Scene& scene, Cell engine) const {
    constexpr float kCarLength = 0.8F;
    constexpr float kCellsToVanish = 5;
    const rails::Tile& tile = (*level_)[engine];
    const rails::CarKind kind =
        tile.ground == rails::Ground::Engine ? rails::CarKind::Passenger : rails::CarKind::Freight;
    const float time = player_.time();
    const auto deliveredAt = [&](float when) {
      return stateAt(when).delivered[static_cast<std::size_t>(kind)];
    };
    const float coupled =
        std::lerp(static_cast<float>(deliveredAt(time)), static_cast<float>(deliveredAt(time + 1)),
                  time - std::floor(time));
    const float away = player_.departure() * player_.departure();
    const float lead = kCarLength * coupled + kCellsToVanish * away;

    const TrackPainter painter(scene);
    const Direction heading = opposite(tile.side);
    const auto poseAt = [&](float cells) {
      return painter.poseOn(pointOf(engine), heading, heading, 0.5F + cells);
    };
    for (const rails::Level::Car& car : level_->cars()) {
      if (car.kind == kind && car.number < deliveredAt(time))
        painter.car(car, poseAt(lead - kCarLength * static_cast<float>(car.number + 1)), 1 - away);
    }
    painter.engine(tile.ground, poseAt(lead), 1 - away);
    drawSteam(scene, [&](float departure) {
      return poseAt(kCarLength * coupled + kCellsToVanish * departure * departure + 0.2F).centre;
    });
  }

  // Each puff rises from where the funnel was when it was blown.
  void drawSteam(const Scene& scene, const std::function<Vec2(float departure)>& funnelAt) const {
    constexpr float kLifetime = 0.45F;
    const float unit = scene.projection.unit();
    for (const float blown : {0.0F, 0.15F, 0.3F, 0.42F, 0.54F}) {
      const float age = (player_.departure() - blown) / kLifetime;
      if (age <= 0 || age >= 1) continue;
      scene.canvas.draw("scenery/props/cloud",
                        funnelAt(blown) - Vec2{0, (0.2F + 0.6F * age) * unit}, 0.6F * unit,
                        kWhite.faded(1 - age));
    }
  }

  void drawFailure(const Scene& scene) const {
    const rails::Ending& ending = player_.simulation().ending;
    const Point p = pointOf(ending.at);
    CellPainter(scene).frame(p, scene.palette.warning);
    const float unit = scene.projection.unit();
    const Vec2 ahead = vectorOf(
        scene.projection.asSeen(player_.simulation().states.back().cars[ending.car].heading));
    const float reach = ending.fate < rails::Fate::Collided ? 0.55F * unit : 0;
    if (ending.fate <= rails::Fate::Collided)
      scene.canvas.draw("marks/burst", scene.projection.centreOf(p) + ahead * reach, 0.6F * unit,
                        scene.palette.warning);
  }

  std::shared_ptr<const rails::Level> level_;
  Layout layout_;
  std::vector<rails::Route> routes_;
  RunPlayer player_;
  bool isOpening_ = true;
};

}  // namespace

std::unique_ptr<PuzzleView> makeRailView(const Game& start) {
  return std::make_unique<RailView>(start);
}

void drawRailSetup(const Scene& scene, const Setup& setup) {
  TrackPainter(scene).whole(rails::asRails(setup).board());
}

std::vector<HelpLine> railHelp(const Keymap& keys) {
  return {
      {"Bring the cars to their engine, in order"},
      {"Lay track", "Drag across cells, or tap one", "The arrow keys"},
      {"Connect", "Tap a car or a loose end, and then a cell"},
      {"Change, erase, run", "The buttons by the board",
       keys.captionOf(CommandId::Choice1) + " to " + keys.captionOf(CommandId::Choice4)},
      {"Flip a junction", "Tap it", {}, "order"},
      {"Ask what it is", "Tap a gate, a button or the like", {}, "tunnel"},
      {"Things with the same sign",
       "Belong together: a button and what it works, or two ends of a tunnel",
       {},
       "tunnel"},
      helpLineOf(CommandId::RunCars, keys),
      helpLineOf(CommandId::ResetCars, keys),
      helpLineOf(CommandId::BackOneTick, keys),
      helpLineOf(CommandId::ForwardOneTick, keys),
  };
}

}  // namespace nudge::ui
