#include "ui/browser/filter_bar.h"

#include <fmt/core.h>

#include "ui/shell/dialogs.h"
#include "ui/shell/menus.h"

namespace nudge::ui {
namespace {

std::string rangeLabel(Noun cargo, std::size_t fewest, std::size_t most) {
  if (most == SIZE_MAX)
    return fewest == 0 ? "Any number" : fmt::format("{} or more {}", fewest, cargo.plural);
  if (fewest == most) return counted(most, cargo.singular);
  return fmt::format("{} to {} {}", std::max<std::size_t>(fewest, 1), most, cargo.plural);
}

void askForRange(Shell& shell, const PuzzleUi& puzzle, const std::string& title,
                 LevelFilter& filter) {
  const Noun cargo = puzzle.words.cargo;
  constexpr std::array<std::pair<std::size_t, std::size_t>, 6> kRanges{
      {{0, SIZE_MAX}, {1, 3}, {4, 6}, {7, 12}, {13, 24}, {25, SIZE_MAX}}};
  std::vector<MenuItem> items;
  items.reserve(kRanges.size() + 1);
  for (const auto& range : kRanges) {
    items.push_back({rangeLabel(cargo, range.first, range.second), puzzle.puzzle,
                     [&filter, range] { std::tie(filter.leastCargo, filter.mostCargo) = range; },
                     true, range == std::pair(filter.leastCargo, filter.mostCargo)});
  }
  const auto accept = [&filter, cargo](const std::vector<Field>& fields) {
    const auto numberIn = [&](const Field& field, std::size_t ifEmpty) {
      const auto number =
          trim(field.text).empty() ? ifEmpty : parseNumber<std::size_t>(trim(field.text));
      if (!number)
        throw InputError(fmt::format("'{}' is not a number of {}", field.text, cargo.plural));
      return *number;
    };
    std::tie(filter.leastCargo, filter.mostCargo) =
        std::pair(numberIn(fields[0], 1), numberIn(fields[1], SIZE_MAX));
  };
  items.push_back({"Other…", "edit", [&shell, title, accept] {
                     showForm(shell, title, {{"At least"}, {"At most"}}, accept);
                   }});
  showChoiceMenu(shell, title, items);
}

}  // namespace

void drawFilterBar(Gui& gui, Shell& shell, Rect& room, BrowserFilter& filter) {
  constexpr std::array<std::string_view, 4> kShown{"All", "Unsolved", "Started", "Solved"};
  Rect row = cutTop(room, gui.px(48));
  const Rect rest =
      row.width() < gui.px(760) ? cutTop(room, gui.px(48)) : cutRight(row, gui.px(380));
  LevelFilter& levels = filter.levels;
  auto show = static_cast<std::size_t>(levels.show);
  choice(gui, row, kShown, show);
  levels.show = static_cast<LevelFilter::Show>(show);
  const PuzzleUi& puzzle = *std::ranges::find_if(
      shell.puzzles().all(), [](const PuzzleUi& one) { return !one.words.cargo.plural.empty(); });
  const std::string title = fmt::format("Number of {}", puzzle.words.cargo.plural);
  const bool isAny = levels.leastCargo == 0 && levels.mostCargo == SIZE_MAX;
  if (button(gui, columnOf(rest, 0, 2),
             isAny ? title : rangeLabel(puzzle.words.cargo, levels.leastCargo, levels.mostCargo),
             {.icon = puzzle.puzzle, .selected = !isAny}))
    askForRange(shell, puzzle, title, levels);
  if (button(gui, columnOf(rest, 1, 2), "All collections",
             {.icon = filter.isEverywhere() ? "check" : "library",
              .enabled = !filter.hasQuery(),
              .selected = filter.isEverywhere()}))
    filter.wantsAllCollections = !filter.wantsAllCollections;
}

}  // namespace nudge::ui
