#pragma once

#include "ui/debugger/construction_inspector.h"
#include "ui/debugger/plan_inspector.h"
#include "ui/debugger/search_inspector.h"
#include "ui/shell/shell.h"

namespace nudge::ui {

// The panel that shows how the last plan was found. Searches run without a trace; this runs the
// last one again with one.
class Debugger {
 public:
  Debugger(Shell& shell, LevelInPlay& level, Shell::Action close)
      : shell_(shell), level_(level), close_(std::move(close)), plan_(level) {}

  // Call once a frame, before draw().
  void advance(Gui& gui, bool hasTimelineChanged);
  void draw(Gui& gui, Rect rect);
  Commands commands();
  // The line under the heading.
  std::string summary();
  bool busy() const {
    return recording_.busy() || playing_ || (search_ && search_->busy()) ||
           answered_ != level_.session().lastAnswered() ||
           (page_ == Page::Making && construction_ && construction_->busy());
  }
  // Returns whether it has something to show in place of the board.
  bool drawInsteadOfBoard(Gui& gui, Rect area) const {
    return page_ == Page::Making && construction_ &&
           construction_->drawStep(gui, area, shell_.uiOf(*level_.level().setup));
  }

  void drawOnBoard(const Scene& scene, const PuzzleView& view) const;
  void drawOverPieces(const Scene& scene) const;
  // The position of the selected candidate, which is shown in place of the real one.
  const Game* candidate() const {
    return page_ != Page::Steps && search_ ? search_->candidate() : nullptr;
  }

 private:
  enum class Page : std::uint8_t { Steps, Search, Queue, Making };

  // The last page is only for a generated level.
  std::size_t pageCount() const { return recipe_ && shell_.toolbox().hasAll() ? 4 : 3; }

  Inspector* inspector();
  bool showsSearch() const { return search_ && (page_ == Page::Search || page_ == Page::Queue); }
  bool lastRequestFailed() const { return answered_ && level_.session().hasJustFailed(); }
  void followSearch();
  void step(std::ptrdiff_t by);
  void seekLater(std::size_t position);
  void togglePlaying();
  void toggleHolding();
  void playOn(Gui& gui);
  Commands commandsOfPage();
  void drawTabs(Gui& gui, Rect tabs);
  void drawHeading(Gui& gui, Rect& room, std::string_view title, Color color);
  void drawSteps(Gui& gui, Rect room);
  void drawTransport(Gui& gui, Rect rect);

  Shell& shell_;
  LevelInPlay& level_;
  Shell::Action close_;
  Page page_ = Page::Steps;
  PlanInspector plan_;
  std::shared_ptr<const AnsweredRequest> answered_;
  Latest<SearchResult> recording_{shell_.background()};
  std::unique_ptr<SearchInspector> search_;
  std::optional<Recipe> recipe_ = Recipe::ofLevel(level_.level());
  std::unique_ptr<ConstructionInspector> construction_;
  bool playing_ = false;
  float stepsDue_ = 0;
};

}  // namespace nudge::ui
