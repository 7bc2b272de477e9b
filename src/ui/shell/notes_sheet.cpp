#include "ui/shell/notes_sheet.h"

#include <fmt/core.h>

#include "base/text.h"
#include "puzzle/generator.h"
#include "ui/shell/dialogs.h"

namespace nudge::ui {
namespace {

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

// These notes of Nudge's own levels are for the program, and some would give a level away.
std::string withoutStageDirections(std::string_view text) {
  constexpr std::array kKeys{"Teaches", "Needs", "Brings", "Clue",  "Surprise", "Epilogue",
                             "Ground",  "Floor", "Walls",  "Goals", "Props"};
  std::string shown;
  for (const std::string_view line : split(text, '\n')) {
    if (std::ranges::none_of(kKeys, [&](const char* key) { return noteIn(line, key).has_value(); }))
      (shown += line) += '\n';
  }
  return shown;
}

}  // namespace

std::string notesAbout(const OpenCollection& current) {
  const Collection& collection = *current.collection();
  const LevelRecord& level = current.level();
  std::string text;
  describeItem(text, captionOf(level, current.place().level), level.author, notesOf(level));
  describeItem(text, collection.title, collection.author, collection.notes);
  if (current.place().address.starts_with(kBuiltInPrefix)) return withoutStageDirections(text);
  appendLine(text, level.file.empty() ? current.place().address : level.file);
  return text;
}

void showLevelNotes(Shell& shell) { shell.show<NotesSheet>(notesAbout(shell.current())); }

}  // namespace nudge::ui
