#include "ui/shell/tiling_menu.h"

namespace nudge::ui {

std::vector<MenuItem> tilingChoices(std::optional<Tiling> current,
                                    const std::function<void(Tiling)>& choose) {
  std::vector<MenuItem> choices;
  choices.reserve(kTilings.size());
  for (const Tiling tiling : kTilings) {
    choices.push_back({std::string(kTilingLabels[choices.size()]), nameOf(tiling),
                       [=] { choose(tiling); }, true, tiling == current});
  }
  return choices;
}

}  // namespace nudge::ui
