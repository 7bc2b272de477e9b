#include "crates/assist/errand.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "crates/assist/arrange.h"
#include "crates/assist/legs.h"
#include "crates/plan/push_planner.h"
#include "crates/plan/walk_planner.h"
#include "search/budget.h"

namespace nudge::crates {
namespace {

std::vector<Cell> endsOf(const Errand& errand) {
  return errand.crates.empty() ? std::vector{errand.finish} : errand.targets;
}

bool hasTwins(std::vector<Cell> cells) {
  std::ranges::sort(cells);
  return std::ranges::adjacent_find(cells) != cells.end();
}

bool isBystanderAt(const Position& position, const Errand& errand, Cell cell) {
  return position.hasCrate(cell) && std::ranges::find(errand.crates, cell) == errand.crates.end();
}

// A crate outside the walls can be part of a group if it is to stay where it is.
void leaveOutDecoration(const Position& position, Errand& errand) {
  for (std::size_t i = errand.crates.size(); i-- > 0 && errand.crates.size() > 1;) {
    const Cell crate = errand.crates[i];
    const auto target = std::ranges::find(errand.targets, crate);
    if (position.level().isInside(crate) || target == errand.targets.end() ||
        position.crateTag(errand.crates[target - errand.targets.begin()]) !=
            position.crateTag(crate))
      continue;
    *target = errand.targets[i];
    errand.crates.erase(errand.crates.begin() + static_cast<std::ptrdiff_t>(i));
    errand.targets.erase(errand.targets.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

// What no way of moving crates can get round.
std::optional<std::string_view> objectionTo(const Position& position, const Errand& errand) {
  if (position.anyPusherOnCrate()) return "A pusher has to jump off its crate first";
  for (const Cell crate : errand.crates) {
    if (!position.hasCrate(crate)) return "There is no crate to move";
    if (!position.level().isInside(crate)) return "The pusher can't get to this crate";
  }
  for (const Cell end : endsOf(errand)) {
    if (!position.hasCrate(end) && !position.isFree(end)) return objectionToTarget(position, end);
    if (!position.level().isInside(end)) return "That cell is outside the walls";
    if (position.hasKey(end) && end != errand.finish) return "Crates can't be pushed onto a key";
  }
  return std::nullopt;
}

Answer answerOf(const Position& position, const Errand& errand, const Arrangement& arrangement,
                Others others, Preference preference, Trace* trace) {
  if (arrangement.verdict == Verdict::GaveUp) return Answer::gaveUp();
  if (arrangement.verdict == Verdict::Impossible) {
    return Answer::impossible(errand.crates.size() > 1 ? "These crates can't all get there"
                                                       : "There is no way to get there");
  }
  auto moves = movesAlong(position, arrangement.legs, errand.finish, preference, trace);
  if (!moves) return Answer::gaveUp();
  Answer answer = Answer::success(std::move(*moves));
  answer.others = arrangement.displaced > 0 ? Others::Move : std::min(others, Others::Return);
  if (arrangement.displaced > 0) {
    answer.caution =
        fmt::format("This leaves {} elsewhere", counted(arrangement.displaced, "other crate"));
  }
  return answer;
}

}  // namespace

Answer planErrand(const Position& position, Errand errand, const Latitude& latitude, Budget& budget,
                  Trace* trace) {
  if (hasTwins(errand.crates) || hasTwins(errand.targets))
    return Answer::impossible("Each crate needs a cell of its own");
  leaveOutDecoration(position, errand);
  const bool isGroup = errand.crates.size() > 1;
  Answer plain;
  if (!isGroup) {
    plain = errand.crates.empty()
                ? planWalk(position, errand.finish, budget, trace)
                : planPush(position, {errand.crates[0], errand.targets[0], latitude.preference},
                           budget, trace);
    if (plain.verdict != Verdict::Impossible || latitude.others == Others::Stay) return plain;
  }
  if (const auto objection = objectionTo(position, errand))
    return isGroup ? Answer::impossible(std::string(*objection)) : plain;

  const bool endIsTaken = std::ranges::any_of(
      endsOf(errand), [&](Cell end) { return isBystanderAt(position, errand, end); });
  if (endIsTaken && latitude.others != Others::Move)
    return Answer::impossible("That cell is occupied by a crate");

  // Each way is tried for a share of the time, so that the last is not starved.
  const Others first = endIsTaken ? Others::Move : isGroup ? Others::Stay : Others::Return;
  const int ways = static_cast<int>(latitude.others) - static_cast<int>(first) + 1;
  Answer answer;
  bool gaveUp = false;
  for (int way = 0; way < ways && !answer.found(); ++way) {
    if (budget.exhausted()) return Answer::gaveUp();
    const auto others = static_cast<Others>(static_cast<int>(first) + way);
    Budget share = budget.branch(latitude.patience / ways);
    const Arrangement arrangement = arrange(position, errand, others, share);
    if (!gaveUp || arrangement.verdict != Verdict::Impossible)
      answer = answerOf(position, errand, arrangement, others, latitude.preference, trace);
    gaveUp = answer.verdict == Verdict::GaveUp;
  }
  return !isGroup && answer.verdict == Verdict::Impossible ? plain : answer;
}

}  // namespace nudge::crates
