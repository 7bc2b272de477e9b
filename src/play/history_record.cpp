#include "play/history_record.h"

#include <algorithm>

#include "base/input_error.h"

namespace nudge {
namespace {

Moves legalMovesOf(const Game& start, const std::string& text) {
  try {
    return start.read(text).moves;
  } catch (const InputError&) {
    return {};
  }
}

std::vector<std::size_t> fittedTo(std::size_t moves, const std::vector<std::size_t>& lengths) {
  std::vector<std::size_t> fitted;
  for (const std::size_t length : lengths) {
    if (std::min(length, moves) == 0) continue;
    fitted.push_back(std::min(length, moves));
    moves -= fitted.back();
  }
  if (moves > 0) fitted.push_back(moves);
  return fitted;
}

}  // namespace

HistoryRecord recordOf(const Timeline& timeline) {
  const History& history = timeline.history();
  HistoryRecord record{{}, history.attemptIndex(), history.cursor()};
  for (const History::Attempt& attempt : history.attempts()) {
    record.attempts.push_back(
        {.moves = timeline.start().writeExactly(attempt.moves), .hinted = attempt.hinted});
    for (const History::Plan& plan : attempt.plans) {
      record.attempts.back().planLengths.push_back(plan.end - plan.begin);
      record.attempts.back().helps.push_back(plan.help);
    }
  }
  return record;
}

Timeline restoreTimeline(std::unique_ptr<Game> start, const HistoryRecord& record) {
  Timeline timeline(std::move(start));
  for (const HistoryRecord::Attempt& attempt : record.attempts) {
    timeline.restart();
    const Moves moves = legalMovesOf(timeline.start(), attempt.moves);
    timeline.append(moves, fittedTo(moves.size(), attempt.planLengths), attempt.helps);
    if (attempt.hinted) timeline.noteHint();
  }
  const std::size_t last = timeline.history().attempts().size() - 1;
  timeline.enterAttempt(std::min(record.attemptIndex, last), record.cursor);
  return timeline;
}

}  // namespace nudge
