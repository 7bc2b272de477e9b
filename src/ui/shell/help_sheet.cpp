#include "ui/shell/help_sheet.h"

#include <fmt/core.h>

#include "base/text.h"
#include "puzzle/generator.h"
#include "ui/shell/dialogs.h"

namespace nudge::ui {
namespace {

class HelpSheet final : public Dialog {
 public:
  HelpSheet(Shell& shell, std::vector<HelpLine> lines) : Dialog(shell), lines_(std::move(lines)) {}

  void draw(Gui& gui) override {
    const Rect room = drawFrame(gui, "Help", {640, 720});
    list_.scrollByKeys();
    list_.draw(
        gui, room, lines_.size(), gui.px(gui.narrow() ? 44 : 32),
        [&](std::size_t index, Rect rect) {
          const HelpLine& line = lines_[index];
          rect = inset(rect, gui.px(6), 0);
          if (line.how.empty())
            return gui.text(rect, line.what, {Font::Strong, Align::Left, gui.palette().accent});
          gui.paragraph(cutLeft(rect, rect.width() * 0.42F), line.what);
          gui.paragraph(inset(rect, gui.px(4), 0), line.how, gui.quiet(Font::Small));
        });
  }

 private:
  std::vector<HelpLine> lines_;
};

class NotesSheet final : public Dialog {
 public:
  NotesSheet(Shell& shell, std::string text) : Dialog(shell), text_(std::move(text)) {}

  void draw(Gui& gui) override {
    const Rect room = inset(drawFrame(gui, "About this level", {640, 420}), gui.px(6), 0);
    const auto lines = gui.wrap(text_, Font::Body, room.width() - gui.px(16));
    list_.scrollByKeys();
    list_.draw(gui, room, lines.size(), gui.px(24),
               [&](std::size_t index, Rect rect) { gui.text(rect, lines[index]); });
  }

 private:
  std::string text_;
};

void describeItem(std::string& text, const std::string& title, const std::string& author,
                  const std::string& notes) {
  constexpr std::size_t kLongestNotes = 20'000;
  appendLine(text, author.empty() ? title : title + ", by " + author);
  if (!notes.empty()) appendLine(text, notes.substr(0, kLongestNotes));
  text += '\n';
}

// The level's notes, with its recipe in words.
std::string notesOf(const LevelRecord& level) {
  const std::optional<Recipe> recipe = Recipe::ofLevel(level);
  if (!recipe) return level.notes;
  return replaceAll(
      level.notes, recipe->toNote(),
      fmt::format("Generated from seed {} at difficulty {}.", recipe->seed, recipe->difficulty));
}

}  // namespace

std::vector<HelpLine> playHelp(const PuzzleUi& puzzle, const Keymap& keys) {
  std::vector<HelpLine> lines = puzzle.help(keys);
  lines.insert(
      lines.end(),
      {{"In every puzzle"},
       {"Zoom", "Pinch, the wheel, or + and -"},
       {"Look around", "Drag the floor, or with two fingers"},
       {"Point without a mouse",
        keys.captionOf(CommandId::ShowCursor) + " shows a cursor, and taps with it"},
       helpLineOf(CommandId::NextStop, keys),
       {"With a game controller"},
       {"Step, or move the cursor", "The D-pad or the left stick"},
       {"Point", "A shows a cursor and taps with it; B lets go"},
       {"Jump to a piece or a target", "The shoulder buttons or the right stick"},
       {"Undo, redo", "The triggers"},
       {"Hint", "Press the right stick"},
       {"Reach the buttons", "Y"},
       {"In the plan debugger"},
       {"Colours on the board", "The cost of getting there, from blue for least to yellow"}});
  for (const CommandSpec& spec : commandTable()) {
    if (spec.id >= CommandId::DebuggerBack && spec.id <= CommandId::PauseBeforeRunning)
      lines.push_back(helpLineOf(spec.id, keys));
  }
  return lines;
}

void showHelp(Shell& shell, std::vector<HelpLine> lines, const Commands& commands) {
  lines.push_back({"Keys"});
  for (const Command& command : commands) {
    if (specOf(command.id).home != CommandSpec::Home::Explained)
      lines.push_back(helpLineOf(command.id, shell.keymap()));
  }
  shell.show<HelpSheet>(std::move(lines));
}

void showLevelNotes(Shell& shell) {
  const OpenCollection& current = shell.current();
  const Collection& collection = *current.collection();
  const LevelRecord& level = current.level();
  std::string text;
  describeItem(text, captionOf(level, current.place().level), level.author, notesOf(level));
  describeItem(text, collection.title, collection.author, collection.notes);
  if (!current.place().address.starts_with(kBuiltInPrefix))
    appendLine(text, level.file.empty() ? current.place().address : level.file);
  shell.show<NotesSheet>(std::move(text));
}

}  // namespace nudge::ui
