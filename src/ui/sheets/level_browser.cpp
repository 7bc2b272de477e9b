#include "ui/sheets/level_browser.h"

#include <fmt/core.h>

#include <utility>

#include "library/exchange.h"
#include "library/files/catalogue.h"
#include "library/files/folders.h"
#include "library/level_index.h"
#include "ui/sheets/file_sheet.h"
#include "ui/sheets/new_puzzle_sheet.h"
#include "ui/sheets/thumbnails.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {
namespace {

using Look = ButtonStyle::Look;

// An entry without an address is a heading.
std::vector<CatalogueEntry> shelvesOf(const Workspace& workspace) {
  constexpr std::size_t kMostRecent = 8;
  const std::vector<CatalogueEntry> builtIn = builtInCollections();
  const std::vector<CatalogueEntry> installed = installedCollections(systemDataFolders());
  std::vector<CatalogueEntry> recent;
  for (const Place& place : workspace.places().all()) {
    const bool listed =
        place.address.starts_with(kBuiltInPrefix) ||
        std::ranges::find(installed, place.address, &CatalogueEntry::address) != installed.end();
    if (!listed && recent.size() < kMostRecent) {
      recent.push_back({place.address,
                        place.title,
                        std::filesystem::path(place.address).filename().string(),
                        {},
                        "file"});
    }
  }
  std::vector<CatalogueEntry> shelves;
  const auto add = [&](const char* heading, const std::vector<CatalogueEntry>& entries) {
    if (!entries.empty()) shelves.push_back({{}, heading});
    shelves.insert(shelves.end(), entries.begin(), entries.end());
  };
  add("Recent", recent);
  add("Nudge", builtIn);
  add("Installed", installed);
  return shelves;
}

class LevelBrowser final : public Sheet {
 public:
  explicit LevelBrowser(Shell& shell)
      : shell_(shell), workspace_(shell.workspace()), shelves_(shelvesOf(workspace_)) {
    browse(workspace_.place(), workspace_.collection());
    const auto open = std::ranges::find(shelves_, place_.address, &CatalogueEntry::address);
    if (open != shelves_.end()) shelfList_.reveal(open - shelves_.begin());
  }

  void draw(Gui& gui) override {
    Rect room = drawSheetFrame(gui, shell_, "Levels", gui.screen().size());
    if (!gui.narrow()) {
      drawShelves(gui, cutLeft(room, gui.px(280)));
      cutLeft(room, gui.px(12));
    }
    if (gui.narrow() && choosingCollection_) return drawShelves(gui, room);
    drawControls(gui, room);
    drawLevels(gui, room);
  }

 private:
  void browse(Place place, std::shared_ptr<const Collection> collection) {
    place_ = std::move(place);
    collection_ = std::move(collection);
    index_.emplace(collection_, workspace_.progress().allBestScores());
    thumbnails_ = {};
    query_.clear();
    shown_ = index_->search(query_);
    toReveal_ = place_.level;
    choosingCollection_ = false;
  }

  void browse(const CatalogueEntry& entry) {
    const Place place = workspace_.places().find(entry.address);
    browse(place, std::make_shared<const Collection>(loadCatalogued(place.address, place.readAs)));
  }

  void play(std::size_t level) {
    Place place = place_;
    if (level != place.level) place.mode.reset();
    place.level = level;
    shell_.later([&shell = shell_, place, collection = collection_] {
      shell.workspace().open(place, collection);
      shell.closeAllSheets();
    });
  }

  void drawShelves(Gui& gui, Rect room) {
    const Palette& palette = gui.palette();
    if (button(gui, cutTop(room, gui.px(48)), "Open…", {Look::Filled, "folder"}))
      shell_.show(makeOpenSheet(shell_));
    if (button(gui, cutTop(room, gui.px(48)), "New puzzle…", {Look::Filled, "dice"}))
      shell_.show(makeNewPuzzleSheet(shell_));
    shelfList_.draw(gui, room, shelves_.size(), gui.px(50), [&](std::size_t index, Rect rect) {
      const CatalogueEntry& entry = shelves_[index];
      Rect text = inset(rect, gui.px(12), gui.px(5));
      if (entry.address.empty())
        return gui.text(cutBottom(text, gui.px(22)), entry.title,
                        {Font::Small, Align::Left, palette.accent});
      const Touch touch = hotspot(gui, rect, entry.title);
      const bool chosen = entry.address == place_.address;
      if (chosen || touch.hovered) gui.box(rect.grown(-gui.px(1)), palette.control, 10);
      gui.icon(entry.icon, cutLeft(text, gui.px(24)).centre(),
               chosen ? palette.accent : palette.quietText);
      cutLeft(text, gui.px(12));
      gui.text(cutTop(text, gui.px(22)), entry.title, {chosen ? Font::Strong : Font::Body});
      gui.text(text, entry.credit, {Font::Small, Align::Left, palette.quietText});
      if (touch.pressed) shell_.later([this, entry] { browse(entry); });
    });
  }

  void drawControls(Gui& gui, Rect& room) {
    const float row = gui.px(48);
    Rect heading = cutTop(room, row);
    Rect tools = gui.narrow() ? cutTop(room, row)
                              : cutRight(heading, std::min(gui.px(420), heading.width() * 0.62F));
    if (gui.narrow() &&
        button(gui, cutRight(heading, gui.px(150)), "Collections", {Look::Filled, "levels"}))
      choosingCollection_ = true;
    if (button(gui, cutRight(tools, gui.px(150)), "Next unsolved")) {
      shell_.later([&shell = shell_, place = place_, collection = collection_] {
        goToNextUnsolved(shell, place, collection);
      });
    }
    const Edit edit = textField(gui, tools, "Search", query_);
    if (edit == Edit::Changed) {
      shown_ = index_->search(query_);
      levelList_.reveal(0);
    }
    if (edit == Edit::Entered && !shown_.empty()) play(shown_.front());

    const auto tally = index_->countSolved(std::chrono::milliseconds(2));
    if (!tally) gui.keepAnimating();
    std::string detail = fmt::format("{} of {} solved", tally ? std::to_string(tally->solved) : "…",
                                     collection_->levels.size());
    if (tally && tally->solved > 0) detail += fmt::format(", {} with a star", tally->stars);
    if (!collection_->author.empty()) detail += "  ·  " + collection_->author;
    heading = inset(heading, gui.px(6), gui.px(3));
    gui.text(cutTop(heading, gui.px(24)), collection_->title, {Font::Strong});
    gui.text(heading, detail, {Font::Small, Align::Left, gui.palette().quietText});
    cutTop(room, gui.px(6));
  }

  void drawLevels(Gui& gui, Rect room) {
    if (shown_.empty())
      return gui.text(room, "No level matches",
                      {Font::Body, Align::Centre, gui.palette().quietText});
    const auto columns = std::max<std::size_t>(
        2, static_cast<std::size_t>(room.width() / gui.px(gui.narrow() ? 140 : 170)));
    if (const auto level = std::exchange(toReveal_, std::nullopt))
      levelList_.reveal(*level / columns);
    thumbnails_.beginFrame();
    levelList_.draw(gui, room, (shown_.size() + columns - 1) / columns, gui.px(176),
                    [&](std::size_t row, Rect rect) {
                      for (std::size_t column = 0;
                           column < columns && row * columns + column < shown_.size(); ++column) {
                        drawCard(gui, columnOf(rect, column, columns),
                                 shown_[row * columns + column]);
                      }
                    });
  }

  void drawCard(Gui& gui, Rect rect, std::size_t index) {
    const Palette& palette = gui.palette();
    const LevelRecord& level = collection_->levels[index];
    const Touch touch = hotspot(gui, rect, fmt::format("Level {}", index + 1));
    if (touch.pressed) play(index);
    rect = rect.grown(-gui.px(4));
    const bool current = place_.address == workspace_.place().address && index == place_.level;
    if (current || touch.hovered)
      gui.box(rect.grown(gui.px(2)), current ? palette.accent : palette.quietText, 14);
    gui.box(rect, palette.backdrop, 12);
    if (current) takeKeyboardFocusByDefault();

    rect = rect.grown(-gui.px(9));
    Rect status = cutBottom(rect, gui.px(18));
    const LevelIndex::Status& known = index_->statusOf(index);
    Rect caption = cutBottom(rect, gui.px(24));
    if (known.best && known.best->hasStar())
      gui.icon("star", cutRight(caption, gui.px(18)).centre(), palette.goal, 17);
    gui.text(caption, captionOf(level, index), {Font::Strong});
    thumbnails_.draw(gui, rect, shell_.uiOf(*level.setup), *level.setup, index);

    const std::string number = std::to_string(index + 1);
    gui.text(cutRight(status, gui.measure(number, Font::Small).x + gui.px(4)), number,
             {Font::Small, Align::Right, palette.quietText});
    if (!known.problem && !known.best) return;
    const Color color = known.problem ? palette.warning : palette.success;
    gui.icon(known.problem ? "warning" : "solved", cutLeft(status, gui.px(18)).centre(), color, 17);
    gui.text(
        inset(status, gui.px(4), 0),
        known.problem ? known.problem->describe({}) : scoresOf(*known.best, level.setup->scoring()),
        {Font::Small, Align::Left, color});
  }

  static std::string scoresOf(const BestScores& best, Scoring scoring) {
    const std::string byMoves = scoring.abbreviate(best.byMoves);
    return best.byMoves == best.byPushes ? byMoves
                                         : byMoves + ", " + scoring.abbreviate(best.byPushes);
  }

  Shell& shell_;
  Workspace& workspace_;
  std::vector<CatalogueEntry> shelves_;
  Place place_;
  std::shared_ptr<const Collection> collection_;
  std::optional<LevelIndex> index_;
  std::string query_;
  std::vector<std::size_t> shown_;
  std::optional<std::size_t> toReveal_;
  bool choosingCollection_ = false;
  Thumbnails thumbnails_;
  ScrollList shelfList_;
  ScrollList levelList_;
};

}  // namespace

std::shared_ptr<Sheet> makeLevelBrowser(Shell& shell) {
  return std::make_shared<LevelBrowser>(shell);
}

void goToNextUnsolved(Shell& shell, Place place, std::shared_ptr<const Collection> collection) {
  Workspace& workspace = shell.workspace();
  // In a collection that is only being browsed, the level last played may be the one.
  const std::size_t count = collection->levels.size();
  const std::size_t after =
      collection == workspace.collection() ? place.level : place.level + count - 1;
  const auto next = nextUnsolved(*collection, after, workspace.progress());
  if (!next) return shell.toast("Every level here is solved");
  place.level = *next;
  place.mode.reset();
  workspace.open(place, std::move(collection));
  shell.closeAllSheets();
}

}  // namespace nudge::ui
