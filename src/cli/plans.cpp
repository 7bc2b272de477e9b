#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/input_error.h"
#include "base/text.h"
#include "cli/json_output.h"
#include "cli/source.h"
#include "puzzle/planner.h"
#include "search/budget.h"
#include "search/out_of_memory.h"
#include "ui/words/reasons.h"

namespace nudge::cli {
namespace {

Json treeOf(const std::vector<PlanNode>& nodes) {
  Json tree = Json::array();
  for (const PlanNode& node : nodes) {
    tree.push_back({{"label", node.label},
                    {"first_move", node.begin + 1},
                    {"last_move", node.end},
                    {"parts", treeOf(node.parts)}});
  }
  return tree;
}

Json repeatsOf(const Answer& answer, const Grid& grid) {
  Json repeats = Json::array();
  for (const Repetition& repetition : answer.repetitions) {
    repeats.push_back({{"from", toString(grid.pointOf(repetition.from))},
                       {"to", toString(grid.pointOf(repetition.to))},
                       {"first_move", repetition.begin + 1},
                       {"last_move", repetition.end},
                       {"earlier_move", repetition.original.move}});
  }
  return repeats;
}

void printTree(std::ostream& out, const std::vector<PlanNode>& nodes, const std::string& indent) {
  for (const PlanNode& node : nodes) {
    const bool last = &node == &nodes.back();
    out << indent << (last ? "└─ " : "├─ ") << node.label << '\n';
    printTree(out, node.parts, indent + (last ? "   " : "│  "));
  }
}

// The position to plan in, and what a plan may do there.
struct PlanStart {
  std::unique_ptr<Game> game;
  PlanOptions planOptions;
};

PlanStart startOfPlan(const Source& source, const PlanCommandOptions& options) {
  const auto known = std::make_shared<KnownMoves>();
  return {source.startAfter(source.chosenOrFirst(), options.after, known.get()),
          {options.preference, options.others,
           std::chrono::milliseconds(std::llround(options.seconds * 1000)), known,
           options.others != OtherPieces::Known}};
}

// Throws InputError for a point outside the board.
Cell cellOf(const Game& game, Point point, const Invocation& call) {
  const Size size = game.grid().size();
  if (size.contains(point)) return game.grid().cellAt(point);
  throw InputError(call.file, fmt::format("{} is outside the {}x{} board", toString(point),
                                          size.width, size.height));
}

// Times the request, from making it to its answer, and prints the plan.
Exit reportPlan(const Invocation& call, const PlanCommandOptions& options, const PlanStart& start,
                const Query& asked) {
  const Game& game = *start.game;
  const auto ask = [&] { return game.planner().requestFor(asked, start.planOptions).value(); };
  Answer answer;
  auto best = Budget::Clock::duration::max();
  for (int run = 0; run < options.repeat; ++run) {
    const auto begun = Budget::Clock::now();
    Budget budget({.time = Budget::Seconds(options.seconds)});
    answer =
        unlessOutOfMemory([&] { return ask().search(budget, nullptr); }, Answer::outOfMemory());
    best = std::min(best, Budget::Clock::now() - begun);
  }
  const double seconds = std::chrono::duration<double>(best).count();
  const Score cost = game.costOf(answer.moves);
  const std::string solution = game.notation().write(answer.moves);

  std::vector<std::string> inTheWay;
  for (const Cell cell : answer.inTheWay) inTheWay.push_back(toString(game.grid().pointOf(cell)));

  if (call.json) {
    const auto ifFound = [&](const Json& value) { return answer.found() ? value : Json(); };
    Json report{{"found", answer.found()},
                {"solution", ifFound(asSolution(solution))},
                {"moves", ifFound(cost.moves)},
                {"pushes", ifFound(cost.pushes)},
                {"seconds", seconds},
                {"status", answer.found()                      ? "found"
                           : answer.verdict == Verdict::GaveUp ? "gave-up"
                                                               : "impossible"},
                {"others", ifFound(nameOf(answer.others))},
                {"optimal", answer.optimal}};
    if (!answer.found()) report["reason"] = ui::wordsFor(answer.reason);
    if (!answer.found()) report["in_the_way"] = inTheWay;
    if (answer.found()) report["repeats"] = repeatsOf(answer, game.grid());
    if (options.tree) report["tree"] = treeOf(game.notation().outline(answer.moves));
    printJson(call.out, report);
  } else if (answer.found()) {
    call.out << fmt::format("{}\n{}{}, planned in {:.3f} ms\n", solution,
                            game.scoring().describe(cost),
                            answer.optimal ? "" : " (not proved shortest)", seconds * 1000);
    if (answer.caution.isGiven()) call.out << ui::wordsFor(answer.caution) << '\n';
    if (options.tree) printTree(call.out, game.notation().outline(answer.moves), "");
  } else {
    call.out << ui::wordsFor(answer.reason) << (inTheWay.empty() ? "" : ": ") << join(inTheWay, " ")
             << '\n';
  }
  return answer.found() ? Exit::Yes : Exit::No;
}

}  // namespace

Exit walk(const Invocation& call, const PlanCommandOptions& options) {
  const PlanStart start = startOfPlan(Source(call), options);
  return reportPlan(call, options, start,
                    query::GoTo{cellOf(*start.game, options.to.front(), call)});
}

Exit push(const Invocation& call, const PlanCommandOptions& options) {
  const Source source(call);
  const std::size_t index = source.chosenOrFirst();
  const PlanStart start = startOfPlan(source, options);
  const auto refuse = [&](const std::string& cause) {
    return InputError(source.fileOf(index), cause);
  };
  if (options.from.size() != options.to.size())
    throw InputError("each --from needs a --to of its own");

  const Planner& planner = start.game->planner();
  std::vector<Cell> crates;
  std::vector<Cell> targets;
  for (const Point from : options.from) {
    const Cell crate = cellOf(*start.game, from, call);
    if (planner.pieceAt(crate) != Role::Cargo)
      throw refuse(
          fmt::format("there is no crate at {}, nor any other piece to send", toString(from)));
    if (std::ranges::count(crates, crate) > 0) throw refuse(toString(from) + " is named twice");
    crates.push_back(crate);
  }
  for (const Point to : options.to) targets.push_back(cellOf(*start.game, to, call));
  if (crates.size() > 1 && !planner.traits().sendsGroups)
    throw refuse("this puzzle moves one piece at a time");

  if (crates.size() > 1) return reportPlan(call, options, start, query::SendGroup{crates, targets});
  return reportPlan(call, options, start, query::Send{crates[0], targets[0]});
}

}  // namespace nudge::cli
