#include "ui/sheets/tiling_menu.h"

namespace nudge::ui {

std::vector<MenuItem> tilingChoices(std::optional<Tiling> current,
                                    const std::function<void(Tiling)>& choose) {
  constexpr std::array<std::string_view, kTilings.size()> kLabels{"Squares", "Hexagons",
                                                                  "Triangles", "Octagons"};
  std::vector<MenuItem> choices;
  for (const Tiling tiling : kTilings) {
    choices.push_back({kLabels[choices.size()], nameOf(tiling),

                       [=] { choose(tiling); }, true, tiling == current});
  }
  return choices;
}

}  // namespace nudge::ui
