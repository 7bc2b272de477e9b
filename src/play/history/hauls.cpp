#include "play/history/hauls.h"

namespace nudge {
namespace {

// Adds what came before the haul to it.
void extendBack(Haul& haul, const std::vector<Relocation>& relocations) {
  for (const Relocation& moved : relocations) {
    if (moved.role != Role::Cargo) continue;
    if (std::erase(haul.emptied, moved.to) == 0) haul.filled.push_back(moved.to);
    if (std::erase(haul.filled, moved.from) == 0) haul.emptied.push_back(moved.from);
  }
}

}  // namespace

std::vector<Haul> lastHaulsOf(const Timeline& timeline, std::size_t count,
                              Assistance mostAssistance) {
  const History& history = timeline.history();
  std::vector<Haul> hauls;
  bool isOfSteps = false;
  for (std::size_t end = history.cursor(); end > 0;) {
    const History::Plan& plan = history.line().planAt(end - 1);
    const std::vector<Relocation> relocations =
        end == plan.end ? plan.relocations
                        : timeline.game().relocations(history.played().subspan(plan.begin));
    end = plan.begin;
    Haul haul;
    extendBack(haul, relocations);
    if (haul.filled.empty()) continue;
    if (isOfSteps && plan.isStep() && haul.filled == hauls.back().emptied) {
      extendBack(hauls.back(), relocations);
      if (hauls.back().filled.empty()) hauls.pop_back();
      isOfSteps = !hauls.empty() && hauls.back().emptied == haul.emptied;
      continue;
    }
    if (hauls.size() == count || plan.assistance > mostAssistance) break;
    hauls.push_back(std::move(haul));
    isOfSteps = plan.isStep();
  }
  return hauls;
}

}  // namespace nudge
