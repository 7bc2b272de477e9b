#include "record/tables/level_summary.h"

namespace nudge {
namespace {

void keepLower(std::optional<Score>& kept, std::optional<Score> score, Preference preference) {
  if (score && (!kept || rankOf(*score, preference) < rankOf(*kept, preference))) kept = score;
}

}  // namespace

void LevelSummary::add(const Solution& solution) {
  if (!isOwn(solution.origin)) return add(LevelSummary{.byMachine = solution.score});
  add(LevelSummary{.byMoves = solution.score,
                   .byPushes = solution.score,
                   .unaided = solution.hasStar() ? std::optional(solution.score) : std::nullopt});
  if (!solution.wonAs.collection.empty())
    playedIn.push_back(fingerprintOf(solution.wonAs.collection));
}

void LevelSummary::add(const LevelSummary& twin) {
  keepLower(byMoves, twin.byMoves, Preference::FewestMoves);
  keepLower(byPushes, twin.byPushes, Preference::FewestPushes);
  keepLower(byMachine, twin.byMachine, Preference::FewestMoves);
  keepLower(unaided, twin.unaided, Preference::FewestMoves);
}

LevelSummary summaryOf(const LevelSummaries& summaries, std::span<const Fingerprint> twins) {
  LevelSummary summary;
  for (const Fingerprint twin : twins) {
    const auto found = summaries.find(twin);
    if (found == summaries.end()) continue;
    if (twin == twins.front()) {
      summary = found->second;
    } else {
      summary.add(found->second);
    }
  }
  return summary;
}

}  // namespace nudge
