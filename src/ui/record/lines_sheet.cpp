#include "ui/record/lines_sheet.h"

#include <fmt/core.h>

#include "base/changed.h"
#include "base/text.h"
#include "play/history/branches.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/thumbnails.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

// Does nothing if the level has been loaded again meanwhile, and the line is gone.
void withLine(LevelInPlay& level, LineNumber number,
              const std::function<void(Timeline&, const Line&)>& change) {
  level.edit([&](Timeline& timeline) {
    if (const Line* line = timeline.history().find(number)) change(timeline, *line);
  });
}

void askToDeleteLine(Shell& shell, const LineLabel& label) {
  const auto remove = [&current = shell.current(), number = label.number] {
    withLine(*current.inPlay(), number,
             [number](Timeline& open, const Line&) { open.remove(number); });
  };
  shell.ask(label.isBookmark ? "Delete this bookmark?" : "Delete this line?",
            label.title() + "\nYour other lines and your solutions stay.",
            {{"Keep"}, {"Delete", remove}});
}

class LinesSheet final : public Dialog {
 public:
  using Dialog::Dialog;

  void advance(Gui& /*gui*/) override { gather(); }

  void draw(Gui& gui) override {
    constexpr float kCardHeight = 228;
    const std::size_t columns = gui.narrow() ? 2 : 4;
    const std::size_t rows = (shown_.size() + columns - 1) / columns;
    const bool reversed = shell_.current().place().mode == PlayMode::Reverse;
    Rect room = drawFrame(gui, reversed ? "Lines in reverse" : "Lines",
                          {880, kCardHeight * static_cast<float>(rows) + 104});
    gui.paragraph(inset(cutTop(room, gui.px(46)), gui.px(6), 0),
                  "A move after Undo or Restart begins a new line. The old one stays here.",
                  gui.quiet(Font::Small));
    drawFooter(gui, cutBottom(room, gui.px(52)));
    thumbnails_.beginFrame(gui);
    list_.drawGrid(gui, room, shown_.size(), columns, gui.px(kCardHeight),
                   [&](std::size_t index, Rect rect) { drawCard(gui, rect, shown_[index]); });
  }

 private:
  struct Listed {
    Branch branch;
    // How the line ends, which is worked out when it comes into view.
    std::shared_ptr<const Setup> end;
    Score score;
    bool wins = false;
  };

  const Timeline& timeline() const { return level_->timeline(); }

  void gather() {
    const auto& level = shell_.current().inPlay();
    if (!changed(seen_, {level.get(), level->timeline().history().edits(), showsMinor_})) return;
    level_ = level;
    thumbnails_ = {};
    shown_.clear();
    minorCount_ = 0;
    for (const Branch& branch : branchesOf(timeline())) {
      const bool isPresent = branch.line == timeline().history().now().line;
      if (branch.isMinor && timeline().history().find(branch.line)->moves.empty()) continue;
      minorCount_ += branch.isMinor;
      if (isPresent && isNew_) list_.reveal(shown_.size());
      if (showsMinor_ || !branch.isMinor) shown_.push_back({branch});
    }
    isNew_ = false;
  }

  void drawFooter(Gui& gui, Rect rect) {
    if (minorCount_ > 0) {
      const std::string label = showsMinor_ ? "Hide walks and repeats"
                                            : fmt::format("Walks and repeats ({})", minorCount_);
      gui.addFixedName("Walks and repeats", columnOf(rect, 0, 2));
      if (button(gui, cutLeft(rect, rect.width() / 2), label, {.selected = showsMinor_}))
        showsMinor_ = !showsMinor_;
    }
    if (button(gui, rect, "Bookmark here",
               {Look::Primary, "bookmark", {}, !timeline().history().atStart()}))
      shell_.later([&shell = shell_] { dropBookmark(shell); });
  }

  void drawCard(Gui& gui, Rect rect, Listed& listed) {
    const Palette& palette = gui.palette();
    const Line& line = *timeline().history().find(listed.branch.line);
    if (!listed.end) {
      const auto game = timeline().gameAt(line.end());
      listed = {listed.branch, game->toSetup(), game->score(), game->solved()};
    }
    const bool isPresent = &line == &timeline().history().line();
    rect = rect.grown(-gui.px(4));
    const Rect whole = rect;
    const Rect buttons = cutBottom(rect, gui.px(kTouchSize));
    const Touch touch = hotspot(gui, rect, line.label.title());
    if (isPresent) takeFocusByDefault(gui);
    if (touch.pressed)
      leaveFor(line,
               [](LevelInPlay&, Timeline& open, const Line& chosen) { open.goTo(chosen.end()); });
    cardFrame(gui, whole, touch, isPresent);

    rect = inset(rect, gui.px(9), 0);
    cutTop(rect, gui.px(8));
    gui.note(cutBottom(rect, gui.px(18)), whereaboutsOf(listed.branch, line));
    gui.text(cutBottom(rect, gui.px(18)), timeline().game().scoring().describe(listed.score),
             {Font::Small, Align::Left, listed.wins ? palette.success : palette.quietText});
    Rect caption = cutBottom(rect, gui.px(24));
    if (listed.wins)
      gui.icon("solved", cutRight(caption, gui.px(20)).centre(), palette.success, 17);
    if (line.label.isBookmark)
      gui.icon("bookmark", cutLeft(caption, gui.px(20)).centre(), palette.goal, 17);
    gui.text(caption, line.label.title(), {Font::Strong});
    thumbnails_.draw(gui, rect, shell_, *listed.end, static_cast<std::size_t>(line.label.number));
    drawButtons(gui, buttons, line, isPresent);
  }

  std::string whereaboutsOf(const Branch& branch, const Line& line) const {
    if (&line == &timeline().history().line()) return "You are on this line";
    if (branch.fork == line.moves.size()) return "On your present line";
    return branch.fork == 0 ? "Branches at the start"
                            : fmt::format("Branches after move {}", branch.fork);
  }

  void drawButtons(Gui& gui, Rect rect, const Line& line, bool isPresent) {
    const std::string title = line.label.title();
    if (iconButton(gui, columnOf(rect, 0, 3), "Name " + title, "edit")) askForName(line.label);
    if (iconButton(gui, columnOf(rect, 1, 3), "Compare " + title, "compare", !isPresent)) {
      leaveFor(line, [](LevelInPlay& level, Timeline& open, const Line& other) {
        level.compareWith(Comparison(other.label.title(), open.start(), other.moves));
      });
    }
    if (iconButton(gui, columnOf(rect, 2, 3), "Delete " + title, "delete", !line.moves.empty()))
      askToDeleteLine(shell_, line.label);
  }

  void leaveFor(const Line& line, void (*act)(LevelInPlay&, Timeline&, const Line&)) {
    shell_.later([&shell = shell_, number = line.label.number, act] {
      shell.closeAllSheets();
      LevelInPlay& level = *shell.current().inPlay();
      withLine(level, number,
               [&](Timeline& open, const Line& chosen) { act(level, open, chosen); });
    });
  }

  void askForName(const LineLabel& label) {
    const auto accept = [&current = shell_.current(),
                         number = label.number](const std::vector<Field>& fields) {
      withLine(*current.inPlay(), number, [&](Timeline& open, const Line& line) {
        LineLabel named = line.label;
        named.name = trim(fields[0].text);
        if (!named.name.empty() || !named.isBookmark) open.relabel(named);
      });
    };
    showForm(shell_, label.isBookmark ? "Name this bookmark" : "Name this line",
             {{"Name", label.name}}, accept);
  }

  std::shared_ptr<const LevelInPlay> level_;
  std::tuple<const LevelInPlay*, std::uint64_t, bool> seen_;
  std::vector<Listed> shown_;
  std::size_t minorCount_ = 0;
  bool showsMinor_ = false;
  bool isNew_ = true;
  Thumbnails thumbnails_;
};

}  // namespace

void showLinesSheet(Shell& shell) { shell.show<LinesSheet>(); }

void dropBookmark(Shell& shell) {
  LevelInPlay& level = *shell.current().inPlay();
  const History& history = level.timeline().history();
  const auto isHere = [&](const Line& line) {
    return line.label.isBookmark && std::ranges::equal(line.moves, history.played());
  };
  if (std::ranges::any_of(history.lines(), isHere))
    return shell.toast("There is a bookmark here already");
  level.edit([](Timeline& timeline) { timeline.addBookmark("Bookmark"); });
  shell.toast(shell.sheet() ? "Bookmarked" : "Bookmarked. It is under Lines.");
}

}  // namespace nudge::ui
