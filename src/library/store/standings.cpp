#include "library/store/standings.h"

namespace nudge {
namespace {

void keepLower(std::optional<Score>& kept, std::optional<Score> score, Preference preference) {
  if (score && (!kept || rankOf(*score, preference) < rankOf(*kept, preference))) kept = score;
}

}  // namespace

void Standing::add(const Solution& solution) {
  if (!isOwn(solution.origin)) return add(Standing{.byMachine = solution.score});
  add(Standing{.byMoves = solution.score,
               .byPushes = solution.score,
               .unaided = solution.hasStar() ? std::optional(solution.score) : std::nullopt});
  if (!solution.wonAs.collection.empty())
    playedIn.push_back(fingerprintOf(solution.wonAs.collection));
}

void Standing::add(const Standing& twin) {
  keepLower(byMoves, twin.byMoves, Preference::FewestMoves);
  keepLower(byPushes, twin.byPushes, Preference::FewestPushes);
  keepLower(byMachine, twin.byMachine, Preference::FewestMoves);
  keepLower(unaided, twin.unaided, Preference::FewestMoves);
}

Standing standingOf(const Standings& standings, std::span<const Fingerprint> twins) {
  Standing standing;
  for (const Fingerprint twin : twins) {
    const auto found = standings.find(twin);
    if (found == standings.end()) continue;
    if (twin == twins.front()) {
      standing = found->second;
    } else {
      standing.add(found->second);
    }
  }
  return standing;
}

}  // namespace nudge
