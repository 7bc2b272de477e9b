#pragma once

#include "puzzle/aids/edit_history.h"
#include "ui/editing/draft_keeper.h"
#include "ui/shell/command_menu.h"
#include "ui/shell/menus.h"

namespace nudge::ui {

// What every editor has around its board: the header, the line of remarks, testing and saving.
class EditorFrame : public Screen {
 public:
  void advance(Gui& gui) final;
  void draw(Gui& gui) final;
  Commands commands() final;
  bool busy() const final;
  bool isEditor() const final { return true; }
  ScreenReport report() final {
    return {.solvable = solvability(), .draft = level().setup->rows()};
  }

 protected:
  EditorFrame(Shell& shell, const StoredDraft& start) : shell_(shell), keeper_(shell, start) {}

  Shell& shell() const { return shell_; }
  // What is wrong with the level, and whether it can be solved. It cuts its place from `room`.
  void drawStatus(Gui& gui, Rect& room) const;
  Commands frameCommands();
  Commands turningCommands();
  // Undo, redo, and the menu.
  template <class Draft>
  Commands toolbarCommands(EditHistory<Draft>& history) {
    return {
        {CommandId::UndoEdit, [&history] { history.undo(); }, history.canUndo()},
        {CommandId::RedoEdit, [&history] { history.redo(); }, history.canRedo()},
        {CommandId::BoardMenu, [this] { showMenu(shell_, "Board", editorMenu(), commands()); }}};
  }

 private:
  struct Solvability {
    Verdict verdict = Verdict::GaveUp;
    Score score;                   // Of the solution, which need not be the shortest.
    Why limit = Why::OutOfMemory;  // If the solver gave up.
  };

  // The commands of the editor itself, with frameCommands() and turningCommands() among them.
  virtual Commands editingCommands() = 0;
  virtual const LevelRecord& level() const = 0;
  // Grows with every change.
  virtual std::uint64_t revision() const = 0;
  // As one undo entry.
  virtual void replace(const LevelRecord& level) = 0;
  // What is wrong with the level, in parts of sentences. It is asked for once a frame.
  virtual std::vector<std::string> remarks() = 0;
  // What to say while there are no remarks.
  virtual std::string advice() const { return "Ready to test."; }
  virtual void drawBoardAndTools(Gui& gui, Rect room) = 0;

  void keepWork();
  void test();
  void askForNames();
  std::optional<std::string> solvability() const;
  void drawHeader(Gui& gui, Rect bar);
  void drawSolvability(Gui& gui, Rect rect) const;

  Shell& shell_;
  DraftKeeper keeper_;
  std::uint64_t keptRevision_ = 0;
  bool playable_ = !keeper_.level().setup->problem();
  bool hasRemarks_ = false;
  std::string remarksOrAdvice_;
  Latest<Solvability, std::uint64_t> solvability_{shell_.background()};
};

}  // namespace nudge::ui
