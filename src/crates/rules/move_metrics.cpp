#include "crates/rules/move_metrics.h"

namespace nudge::crates {

Metrics metricsOf(const Position& position, MoveSpan moves) {
  Metrics metrics(after(position, moves).score() - position.score());
  Cell pusher = position.pusher();
  Cell lastCrate = Cell::None;
  std::optional<Step> previous;
  for (const Move move : moves) {
    const Step step(move);
    const Effect effect = effectOf(position.grid(), pusher, step);
    pusher = effect.pusherTo;
    if (step.isLeap()) {
      previous.reset();
      continue;
    }
    const bool goesStraightOn = previous && previous->direction() == step.direction();
    const bool followsPush = previous && previous->movesCrate();
    previous = step;
    metrics[Metric::PlayerLines] += !goesStraightOn;
    if (!step.movesCrate()) continue;
    metrics[Metric::PushingSessions] += !followsPush;
    metrics[Metric::BoxLines] += !(followsPush && goesStraightOn);
    metrics[Metric::BoxChanges] += effect.crateFrom != lastCrate;
    lastCrate = effect.crateTo;
  }
  return metrics;
}

}  // namespace nudge::crates
