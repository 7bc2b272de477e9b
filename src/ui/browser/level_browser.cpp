#include "ui/browser/level_browser.h"

#include <fmt/core.h>

#include <utility>

#include "base/changed.h"
#include "base/text.h"
#include "ui/board/chapter_look.h"
#include "ui/browser/filter_bar.h"
#include "ui/browser/level_grid.h"
#include "ui/browser/new_puzzle_sheet.h"
#include "ui/browser/shelf_list.h"
#include "ui/files/file_sheet.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/menus.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

class LevelBrowser final : public Dialog {
 public:
  // Where it starts. Without an address, that is the open collection.
  struct Start {
    std::optional<Address> address;
    bool choosesCollection = false;  // A narrow window then shows the shelves first.
    bool isPageOfMap = false;
  };

  LevelBrowser(Shell& shell, const Start& start)
      : Dialog(shell), shelves_(shell), grid_(shell), isPageOfMap_(start.isPageOfMap) {
    current_.save();
    const std::optional<Address> address =
        start.address || !start.choosesCollection ? start.address : shelves_.firstOfLibrary();
    if (!address || !shell.attempt([&] { browse(*address); }))
      browse({current_.place(), current_.collection()});
    if (address || !start.choosesCollection) shelves_.reveal(browsed_.place.address);
    choosingCollection_ = start.choosesCollection;
  }

  bool isHome() const override { return isPageOfMap_; }
  const Chapter* chapter() const override { return chapterAt(browsed_.place.address); }

  bool focusField() override {
    choosingCollection_ = false;
    return takesFocus_ = true;
  }
  bool onKey(const KeyEvent& key) override {
    return key.ctrl && key.code == SDLK_f && focusField();
  }

  bool busy() const override {
    return collections_.isIndexing() || isPartlyIndexed_ || playsFirstHit_ || grid_.busy();
  }

  void reload() override {
    const std::optional<Address> added = shelves_.reload();
    const Address address = browsed_.place.address;
    if (added) {
      shell_.attempt([&] { browse(*added); });
    } else if (!shelves_.has(address)) {
      browse({current_.place(), current_.collection()});
    } else if (collections_.added().holds(address)) {
      shell_.attempt([&] { browsed_.collection = collections_.load(browsed_.place); });
    }
    shelves_.reveal(browsed_.place.address);
    refreshIndex();
    search();
  }

  // Keeps up with the index, and with a task that adds to the record.
  void advance(Gui& gui) override {
    grid_.advance(gui);
    if (collections_.isIndexing()) return;
    if (changed(index_, collections_.index())) search();
    const std::size_t done =
        tasks_.empty() || rest_.running(gui) ? tasksDone_ : tasks_.back().done();
    if (std::exchange(isPartlyIndexed_, false) || changed(tasksDone_, done)) return refreshIndex();
    if (std::exchange(playsFirstHit_, false) && !hits_.empty()) play(hits_.front());
  }

  void draw(Gui& gui) override {
    Rect room = drawFrame(gui, "Levels", gui.screen().size());
    drawWayToMap(gui, Rect::at({room.max.x - gui.px(144), room.min.y - gui.px(48)},
                               {gui.px(96), gui.px(kTouchSize)}));
    drawTasks(gui, room);
    if (gui.takeConfirmation()) confirm();
    if (!gui.narrow()) {
      drawShelves(gui, cutLeft(room, gui.px(280)));
      cutLeft(room, gui.px(12));
    }
    if (gui.narrow() && choosingCollection_) return drawShelves(gui, room);
    drawControls(gui, room);
    if (chapter() != nullptr && !filter_.isEverywhere() && !showsFilters_)
      drawChapterHeading(gui, room, *chapter());
    if (changed(searchedFor_, filter_)) {
      search();
      grid_.reveal(0);
    }
    if (hits_.empty())
      return gui.text(room, index_ ? "No level matches" : "", gui.quiet(Font::Body, Align::Centre));
    if (const auto tapped = grid_.draw(gui, room, hits_, browsed_, filter_.isEverywhere()))
      play(*tapped);
  }

 private:
  using Hit = LevelIndex::Hit;

  // Null while the index is of something else.
  const LevelIndex::Shelf* browsedShelf() const {
    const LevelIndex::Shelf* shelf = index_ ? index_->find(browsed_.place.address) : nullptr;
    return shelf != nullptr && shelf->statuses.size() == browsed_.collection->levels.size()
               ? shelf
               : nullptr;
  }

  void browse(ShownCollection shown) {
    browsed_ = std::move(shown);
    if (!collections_.added().holds(browsed_.place.address))
      others_[browsed_.place.address] = browsed_.collection;
    filter_.levels.query.clear();
    filter_.wantsAllCollections = false;
    searchedFor_ = filter_;
    choosingCollection_ = false;
    // The first index takes longest, so the collection in view gets one of its own beforehand.
    isPartlyIndexed_ = !index_ && !collections_.index();
    refreshIndex();
    search();
    const auto level = std::ranges::find(hits_, browsed_.place.level, &Hit::level);
    grid_.reveal(level != hits_.end() ? level - hits_.begin() : 0);
  }

  void browse(const Address& address) {
    const Place place = collections_.placeOf(address);
    browse({place, collections_.load(place)});
  }

  void refreshIndex() {
    rest_.start(shell_.clock().now(), 0.1);
    LevelIndex::Sources sources{.loaded = others_};
    sources.loaded[browsed_.place.address] = browsed_.collection;
    if (!isPartlyIndexed_) sources.entries = shelves_.toIndex();
    for (const auto& [address, collection] : sources.loaded) {
      if (std::ranges::count(sources.entries, address, &CatalogueEntry::address) == 0)
        sources.entries.push_back({address, collection->title});
    }
    collections_.refreshIndex(std::move(sources));
  }

  void search() {
    const LevelIndex::Shelf* shelf = browsedShelf();
    hits_.clear();
    if (index_ && filter_.isEverywhere()) {
      hits_ = index_->searchAll(filter_.levels, shelf);
    } else if (shelf != nullptr) {
      hits_ = LevelIndex::search(*shelf, filter_.levels);
    } else if (filter_ == BrowserFilter()) {
      for (std::size_t level = 0; level < browsed_.collection->levels.size(); ++level)
        hits_.push_back({nullptr, level});
    }
  }

  void confirm() {
    playsFirstHit_ = filter_ != BrowserFilter();
    if (!playsFirstHit_) play({nullptr, browsed_.place.level});
  }

  void drawWayToMap(Gui& gui, Rect rect) {
    if (!button(gui, rect, "Map", {Look::Filled, "map"})) return;
    if (isPageOfMap_) return closeAnd({});
    const Commands commands = shell_.screen()->commands();
    if (const Command* map = commandFor(CommandId::Map, commands)) closeAnd(map->action);
  }

  void drawChapterHeading(Gui& gui, Rect& room, const Chapter& chapter) const {
    Rect heading = cutTop(room, gui.px(gui.shallow() ? 50 : 76));
    drawPictureOf(gui, cutLeft(heading, heading.height()), chapter);
    heading = inset(heading, gui.px(8), 0);
    const Rect tally =
        gui.narrow() ? cutBottom(heading, gui.px(22)) : cutRight(heading, gui.px(380));
    gui.fittedParagraph(heading, chapter.idea(), {});
    const LevelIndex::Shelf* shelf = browsedShelf();
    if (shelf == nullptr) return;
    ChapterMarks marks;
    for (std::size_t level = 0; level < shelf->statuses.size(); ++level)
      marks.levels.push_back(
          markOf(shelf->statuses[level].summary, parOf(chapter.collection->levels[level])));
    drawTally(gui, tally, [&marks](Mark mark) { return marks.count(mark); });
  }

  void play(Hit hit) {
    const Address address =
        hit.shelf != nullptr ? hit.shelf->entry.address : browsed_.place.address;
    shell_.later([&shell = shell_, address, level = hit.level, browsed = browsed_] {
      Place place = shell.collections().placeOf(address);
      if (level != place.level) place.mode.reset();
      place.level = level;
      shell.current().open(place, address == browsed.place.address ? browsed.collection : nullptr);
      shell.closeAllSheets();
    });
  }

  void drawTasks(Gui& gui, Rect& room) {
    for (BackgroundTask& task : tasks_) {
      Rect row = cutBottom(room, gui.px(52));
      if (button(gui, cutRight(row, gui.px(110)), "Cancel"))
        shell_.later([&task] { task.cancel(); });
      row = inset(row, gui.px(8), gui.px(4));
      gui.text(cutTop(row, gui.px(26)), task.title());
      progressBar(gui, row, task.share());
    }
  }

  void drawShelves(Gui& gui, Rect room) {
    const Rect top = cutTop(room, gui.px(48));
    if (button(gui, columnOf(top, 0, 2), "Open…", {Look::Filled, "folder"})) showOpenSheet(shell_);
    if (button(gui, columnOf(top, 1, 2), "Add…", {Look::Filled, "library"})) askWhatToAdd(shell_);
    if (button(gui, cutTop(room, gui.px(48)), "New puzzle…", {Look::Filled, "dice"}))
      showNewPuzzleSheet(shell_);
    if (const auto tapped = shelves_.draw(gui, room, browsed_.place.address, index_.get()))
      shell_.later([this, tapped] { browse(*tapped); });
  }

  void drawControls(Gui& gui, Rect& room) {
    const float row = gui.px(48);
    Rect heading = cutTop(room, row);
    Rect tools = gui.narrow() ? cutTop(room, row)
                              : cutRight(heading, std::min(gui.px(468), heading.width() * 0.66F));
    if (gui.narrow() &&
        button(gui, cutRight(heading, gui.px(150)), "Collections", {Look::Filled, "levels"}))
      choosingCollection_ = true;
    if (iconButton(gui, cutRight(heading, row), "More for this collection", "more",
                   !filter_.isEverywhere()))
      shell_.later([&shell = shell_, shown = browsed_] { showCollectionMenu(shell, shown); });
    if (button(gui, cutRight(tools, gui.px(140)), "Next unsolved"))
      shell_.later([&shell = shell_, shown = browsed_] {
        goToNextUnsolved(shell, shown.place, shown.collection);
      });
    if (button(gui, cutRight(tools, row), "Filter",
               {Look::IconOnly, "filter", {}, true, showsFilters_})) {
      showsFilters_ = !showsFilters_;
      filter_ = {{filter_.levels.query}};
    }
    textField(gui, tools, "Search", filter_.levels.query, std::exchange(takesFocus_, false));
    if (showsFilters_) drawFilterBar(gui, shell_, room, filter_);

    heading = inset(heading, gui.px(6), gui.px(3));
    gui.text(cutTop(heading, gui.px(24)),
             filter_.isEverywhere() ? "All collections" : browsed_.collection->title,
             {Font::Strong});
    gui.note(heading, filter_.isEverywhere() ? counted(hits_.size(), "level") + " found" : tally());
    cutTop(room, gui.px(6));
  }

  std::string tally() const {
    const LevelIndex::Shelf* shelf = browsedShelf();
    const Collection& collection = *browsed_.collection;
    std::string text =
        fmt::format("{} of {} solved", shelf != nullptr ? std::to_string(shelf->solved) : "…",
                    collection.levels.size());
    if (chapter() != nullptr) return text;
    if (shelf != nullptr && shelf->stars > 0) text += fmt::format(", {} with a star", shelf->stars);
    return collection.author.empty() ? text : text + "  ·  " + collection.author;
  }

  OpenCollection& current_ = shell_.current();
  Collections& collections_ = shell_.collections();
  std::list<BackgroundTask>& tasks_ = shell_.tasks().all();
  ShelfList shelves_;
  LevelGrid grid_;
  bool isPageOfMap_;
  ShownCollection browsed_;
  // The collections that have been browsed and are not in the library.
  std::map<Address, std::shared_ptr<const Collection>> others_;
  std::shared_ptr<const LevelIndex> index_;
  bool isPartlyIndexed_ = false;
  Timer rest_;                 // Leaves the cores to a task between one index and the next.
  std::size_t tasksDone_ = 0;  // How far a task was when the index was last refreshed.

  BrowserFilter filter_;
  BrowserFilter searchedFor_;
  std::vector<Hit> hits_;  // Hits point into the index.
  bool showsFilters_ = false;
  bool takesFocus_ = false;
  bool playsFirstHit_ = false;  // Once the index is complete.
  bool choosingCollection_ = false;
};

}  // namespace

void showLevelBrowser(Shell& shell) { shell.show<LevelBrowser>(LevelBrowser::Start{}); }

void showShelves(Shell& shell, Shelves first) {
  shell.show<LevelBrowser>(LevelBrowser::Start{
      first == Shelves::Extras ? std::optional(builtInAddresses(kExtrasFolder).front())
                               : std::nullopt,
      true});
}

void showOpenFolder(Shell& shell) {
  shell.show<LevelBrowser>(LevelBrowser::Start{shell.current().place().address, true});
}

void showLevelsOf(Shell& shell, const Chapter& chapter) {
  shell.show<LevelBrowser>(LevelBrowser::Start{.address = chapter.address, .isPageOfMap = true});
}

void goToNextUnsolved(Shell& shell, Place place, std::shared_ptr<const Collection> collection) {
  OpenCollection& current = shell.current();
  // In a collection that is only being browsed, the level last played may be the one.
  const std::size_t count = collection->levels.size();
  const std::size_t after =
      collection == current.collection() ? place.level : place.level + count - 1;
  const auto next = shell.collections().nextUnsolved(*collection, after);
  if (!next) return shell.toast("Every level here is solved");
  place.level = *next;
  place.mode.reset();
  current.open(place, std::move(collection));
  shell.closeAllSheets();
}

}  // namespace nudge::ui
