#include "ui/browser/new_puzzle_sheet.h"

#include <fmt/core.h>

#include <ctime>
#include <random>

#include "base/text.h"
#include "files/puzzles.h"
#include "library/generating.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/tiling_menu.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

// Shows a generator at work. Closing it cancels that.
class GeneratingSheet final : public Dialog {
 public:
  // `finish` may change the level before it is kept.
  GeneratingSheet(Shell& shell, const Recipe& recipe, std::function<void(LevelRecord&)> finish = {})
      : Dialog(shell), finish_(std::move(finish)), making_(shell.background()) {
    making_.start([recipe, progress = progress_,
                   threads = shell.background().threadsForSolver()](Budget& budget) {
      return generate(recipe, {budget, progress.get(), nullptr, threads});
    });
  }

  bool busy() const override { return true; }

  void advance(Gui& /*gui*/) override {
    std::optional<std::optional<LevelRecord>> made = making_.take();
    if (!made) return;
    if (*made && finish_) finish_(**made);
    shell_.later([&shell = shell_, level = std::move(*made)] {
      if (!level) {
        shell.closeSheet();
        return shell.toast("Nudge ran out of memory");
      }
      shell.returnToFirstScreen();
      if (const auto failure = shell.current().openNew(generatedFileOf(puzzleOf(*level->setup)),
                                                       {*level}, Collections::Twins::Reuse))
        shell.toast("This level could not be saved yet: " + *failure);
    });
  }

  void draw(Gui& gui) override {
    Rect room = drawFrame(gui, "Making a puzzle…", {420, 96});
    if (button(gui, cutBottom(room, gui.px(52)), "Cancel")) shell_.closeSheet();
    progressBar(gui, inset(room, gui.px(6), 0), *progress_);
    gui.takeConfirmation();  // A second Enter must not cancel what the first has started.
  }

 private:
  std::function<void(LevelRecord&)> finish_;
  std::shared_ptr<std::atomic<float>> progress_ = std::make_shared<std::atomic<float>>(0);
  Latest<std::optional<LevelRecord>> making_;
};

std::string randomSeed(const Clock& clock) {
  return std::to_string(std::mt19937_64(clock.date().time_since_epoch().count())() % 1'000'000);
}

class NewPuzzleSheet final : public Dialog {
 public:
  explicit NewPuzzleSheet(Shell& shell) : Dialog(shell) {
    if (const auto last = Recipe::ofLevel(shell.current().level());
        last && generatorOf(last->kind) != nullptr)
      recipe_ = *last;
  }

  void draw(Gui& gui) override {
    constexpr float kRow = 74;
    const Generator& generator = *generatorOf(recipe_.kind);
    std::vector<void (NewPuzzleSheet::*)(Gui&, Rect)> rows{&NewPuzzleSheet::drawKind,
                                                           &NewPuzzleSheet::drawDifficulty};
    if (generator.hasTilings) rows.push_back(&NewPuzzleSheet::drawTiling);
    if (hasShapes()) rows.push_back(&NewPuzzleSheet::drawShape);
    if (generator.hasSections) rows.push_back(&NewPuzzleSheet::drawSections);
    rows.push_back(&NewPuzzleSheet::drawSeed);

    // Of one height for every kind, so that the buttons stay under the finger.
    Rect room = drawFrame(gui, "New puzzle", {500, 6 * kRow + 64});
    const auto seed = parseNumber<std::uint64_t>(trim(seed_));
    if (confirmingButton(gui, cutBottom(room, gui.px(52)), "Make it", {}, seed.has_value())) {
      Recipe recipe = recipe_;
      recipe.seed = *seed;
      if (!generator.hasTilings) recipe.tiling = Tiling::Square;
      recipe.size.reset();
      if (!hasShapes() || std::ranges::count(generator.shapes, recipe.wishes) == 0)
        recipe.wishes.clear();
      shell_.show<GeneratingSheet>(recipe);
    }
    list_.draw(gui, room, rows.size(), gui.px(kRow),
               [&](std::size_t index, Rect rect) { (this->*rows[index])(gui, rect); });
  }

 private:
  // Only sections can be arranged on any tiling.
  bool hasShapes() const {
    const Generator& generator = *generatorOf(recipe_.kind);
    return !generator.shapes.empty() &&
           (generator.hasSections || !generator.hasTilings || recipe_.tiling == Tiling::Square);
  }

  static std::size_t choose(Gui& gui, Rect rect, std::string_view caption,
                            const std::vector<std::string_view>& labels, std::size_t chosen) {
    choice(gui, captioned(gui, rect, caption), labels, chosen);
    return chosen;
  }

  void drawKind(Gui& gui, Rect rect) {
    const std::vector<const Generator*> all = generators();
    std::vector<std::string_view> titles;
    std::ranges::transform(all, std::back_inserter(titles), &Generator::title);
    const std::size_t now = std::ranges::find(all, recipe_.kind, &Generator::kind) - all.begin();
    recipe_.kind = all[choose(gui, rect, "Kind", titles, now)]->kind;
  }

  void drawDifficulty(Gui& gui, Rect rect) {
    recipe_.difficulty = 1 + static_cast<int>(choose(gui, rect, "Difficulty",
                                                     {"Easy", "Mild", "Fair", "Hard", "Cruel"},
                                                     recipe_.difficulty - 1));
  }

  void drawTiling(Gui& gui, Rect rect) {
    recipe_.tiling =
        kTilings[choose(gui, rect, "Tiling", {kTilingLabels.begin(), kTilingLabels.end()},
                        static_cast<std::size_t>(recipe_.tiling))];
  }

  void drawShape(Gui& gui, Rect rect) {
    const auto shapes = generatorOf(recipe_.kind)->shapes;
    std::vector<std::string> names{"Any"};
    for (const std::string_view shape : shapes) names.push_back(capitalised(shape));
    const std::size_t now =
        (std::ranges::find(shapes, recipe_.wishes) - shapes.begin() + 1) % names.size();
    const std::size_t chosen = choose(gui, rect, "Shape", {names.begin(), names.end()}, now);
    recipe_.wishes = chosen == 0 ? "" : shapes[chosen - 1];
  }

  void drawSections(Gui& gui, Rect rect) {
    recipe_.sections =
        Recipe::kFewestSections +
        static_cast<int>(choose(gui, rect, "Sections", {"2", "3", "4", "5", "6", "7", "8", "9"},
                                recipe_.sections - Recipe::kFewestSections));
  }

  void drawSeed(Gui& gui, Rect rect) {
    rect = captioned(gui, rect, "Seed: the same number makes the same puzzle");
    if (button(gui, cutRight(rect, gui.px(140)), "Another", {Look::Filled, "dice"}))
      seed_ = randomSeed(shell_.clock());
    textField(gui, rect, "Seed", seed_);
  }

  Recipe recipe_{std::string(generators().front()->kind)};
  std::string seed_ = randomSeed(shell_.clock());
};

}  // namespace

void showNewPuzzleSheet(Shell& shell) { shell.show<NewPuzzleSheet>(); }

void openPuzzleOfTheDay(Shell& shell) {
  const std::time_t now = std::chrono::system_clock::to_time_t(shell.clock().date());
  const std::tm local = *std::localtime(&now);
  const int year = local.tm_year + 1900;
  const Recipe recipe =
      recipeOfTheDay(std::chrono::year(year) / (local.tm_mon + 1) / local.tm_mday);
  const std::string title =
      fmt::format("Puzzle of {}-{:02}-{:02}", year, local.tm_mon + 1, local.tm_mday);
  shell.show<GeneratingSheet>(recipe, [=](LevelRecord& level) {
    level.title = title;
    // A player may come to it before any lesson on tilings or dungeons.
    if (recipe.tiling != Tiling::Square)
      appendLine(level.notes,
                 "Tip: Today's cells have another shape. Tap a crate to see where it can go.");
    if (recipe.kind == "dungeon")
      appendLine(level.notes,
                 "Tip: Today's puzzle is a dungeon. A key opens the door with its sign.");
  });
}

}  // namespace nudge::ui
