#include "support/blind_tapper.h"

#include "crates/game/crate_game.h"
#include "play/history/timeline.h"
#include "search/budget.h"

namespace nudge::test {
namespace {

bool tapOn(Timeline& timeline, Assistance assistance, int& requestsLeft) {
  if (timeline.game().solved()) return true;
  const crates::Position position = crates::positionOf(timeline.game());
  const crates::Level& level = position.level();
  for (const Cell crate : position.cratesInPlay()) {
    if (level.accepts(crate, position.crateTag(crate))) continue;
    for (const Point p : pointsOf(level.grid().size())) {
      const Cell goal = level.grid().cellAt(p);
      if (!level.accepts(goal, position.crateTag(crate)) || position.hasCrate(goal)) continue;
      if (requestsLeft-- <= 0) return false;
      const Request request =
          timeline.game()
              .planner()
              .requestFor(query::Send{crate, goal}, {.others = othersAllowedBy(assistance),
                                                     .timeLimit = std::chrono::minutes(1),
                                                     .known = timeline.knownMoves()})
              .value();
      Budget unlimited;
      const Answer answer = request.search(unlimited, nullptr);
      if (!answer.found()) continue;
      timeline.play(answer.moves, std::max(request.assistance, assistanceNeededFor(answer.others)));
      if (tapOn(timeline, assistance, requestsLeft)) return true;
      timeline.undo();
    }
  }
  return false;
}

}  // namespace

bool blindTapperWins(const Setup& setup, Assistance assistance, int mostRequests) {
  Timeline timeline(setup.start(PlayMode::Forward));
  return tapOn(timeline, assistance, mostRequests);
}

}  // namespace nudge::test
