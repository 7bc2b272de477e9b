#include "support/poker.h"

#include <algorithm>

#include "support/boards.h"
#include "support/stand_ins.h"

namespace nudge::test {
namespace {

class Poking {
 public:
  Poking(const Setup& setup, const Poker& poker, std::uint32_t seed)
      : session_(Timeline(setup.start(PlayMode::Forward)), background_),
        seesPlainLosses_(poker.seesPlainLosses),
        random_(seed) {
    Budget unlimited;
    if (poker.avoidsDeadCells) dead_ = game().advisor().deadCells(unlimited);
    Session::Options options = poker.options;
    options.timeLimit = {};  // It never taps a cell that needs other crates moved.
    session_.setOptions(options);
  }

  bool wins() {
    constexpr int kMostActions = 30;
    constexpr int kActionsBeforeRestart = 10;
    for (int action = 0, sinceRestart = 0; action < kMostActions && !game().solved(); ++action) {
      if (++sinceRestart > kActionsBeforeRestart || !poke()) {
        act(intent::Command::Restart);
        sinceRestart = 0;
      } else if (coach_.canFinish()) {
        act(intent::Command::Finish);
      } else if (knowsItHasLost()) {
        act(intent::Command::Undo);
      }
    }
    return game().solved();
  }

 private:
  const Game& game() const { return session_.timeline().game(); }

  void act(const Intent& intent) {
    session_.submit(intent);
    do {
      session_.update(0, Playback::kInstant);
      if (session_.takeChange()) coach_.followChange();
      coach_.update();
    } while (coach_.busy());
  }

  std::vector<Cell> targetsOf(Cell crate) {
    act(intent::Grab{crate});
    std::vector<Cell> targets;
    for (const Target target : session_.selection()->targets) {
      const bool hasCross = std::ranges::count(coach_.losses().targets, target.cell) > 0;
      if (target.others == OtherPieces::Stay && !hasCross &&
          std::ranges::count(dead_, target.cell) == 0)
        targets.push_back(target.cell);
    }
    std::ranges::sort(targets);
    return targets;
  }

  // Returns whether it had a plan to make.
  bool poke() {
    for (std::vector<Cell> crates = crates::positionOf(game()).cratesInPlay(); !crates.empty();) {
      const Cell crate = crates[random_() % crates.size()];
      std::erase(crates, crate);
      const std::vector<Cell> targets = targetsOf(crate);
      if (targets.empty()) continue;
      act(intent::Tap{targets[random_() % targets.size()]});
      return true;
    }
    return false;
  }

  bool knowsItHasLost() const {
    if (session_.options().warnings != Warnings::None) return coach_.warning() != nullptr;
    Budget unlimited;
    const Timeline& timeline = session_.timeline();
    return seesPlainLosses_ &&
           timeline.start().advisor().firstPlainDeadlock(timeline.history().played(), unlimited);
  }

  InlineBackground background_;
  Session session_;
  Coach coach_{session_, background_, {}, {}};
  bool seesPlainLosses_;
  std::vector<Cell> dead_;
  Random random_;
};

}  // namespace

bool Poker::wins(const Setup& setup, std::uint32_t seed) const {
  return Poking(setup, *this, seed).wins();
}

}  // namespace nudge::test
