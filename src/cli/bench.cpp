#include <fmt/core.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/json_output.h"
#include "files/catalogue.h"
#include "search/budget.h"

namespace nudge::cli {
namespace {

// Several times what the hardest level takes, so that a weaker solver shows as more work first.
constexpr std::uint64_t kWorkForEachLevel = 200'000'000;

struct Tally {
  std::size_t levels = 0;
  std::size_t solved = 0;
  std::uint64_t moves = 0;
  std::uint64_t work = 0;
  Budget::Seconds time{};
};

// One thread, and no limit on time, make the work the same on every machine.
void solveInto(Tally& tally, const LevelRecord& level) {
  const auto game = level.setup->start(PlayMode::Forward);
  const auto start = Budget::Clock::now();
  Budget budget({.work = kWorkForEachLevel});
  const Answer answer = game->advisor().solve({.threads = 1}, budget, nullptr);
  tally.time += Budget::Clock::now() - start;
  tally.work += budget.meter().reading();
  ++tally.levels;
  tally.solved += answer.found() ? 1 : 0;
  tally.moves += answer.moves.size();
}

}  // namespace

// Nearly any change to what a solver does changes the work that it takes, so that is the signature.
Exit bench(const Invocation& call) {
  std::vector<Address> packs{std::string(kBuiltInPrefix) + "bench.sok"};
  for (const CatalogueEntry& pack : builtInCollections()) packs.push_back(pack.address);
  Tally tally;
  for (const Address& pack : packs) {
    for (const LevelRecord& level : loadCollection(pack).levels) solveInto(tally, level);
  }
  if (call.json) {
    printJson(call.out, {{"signature", tally.work},
                         {"seconds", tally.time.count()},
                         {"levels", tally.levels},
                         {"solved", tally.solved},
                         {"moves", tally.moves}});
  } else {
    call.out << fmt::format("Solved {} of {} in {:.2f} s, with {}\nSignature: {}\n", tally.solved,
                            counted(tally.levels, "level"), tally.time.count(),
                            counted(tally.moves, "move"), tally.work);
  }
  return tally.solved == tally.levels ? Exit::Yes : Exit::No;
}

}  // namespace nudge::cli
