#include "ui/shell/help_sheet.h"

#include <fmt/core.h>

#include "base/text.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/words/tools.h"

namespace nudge::ui {
namespace {

// Drops the keys unless they are at hand, and then the lines and headings that have nothing left.
std::vector<HelpLine> forDevice(std::vector<HelpLine> lines, bool hasKeysAtHand) {
  std::vector<HelpLine> kept;
  for (HelpLine& line : lines) {
    if (!hasKeysAtHand && !line.isHeading() && line.how.empty()) continue;
    if (!hasKeysAtHand) line.keys.clear();
    if (line.isHeading() && !kept.empty() && kept.back().isHeading()) kept.pop_back();
    kept.push_back(std::move(line));
  }
  if (!kept.empty() && kept.back().isHeading()) kept.pop_back();
  return kept;
}

class HelpSheet final : public Dialog {
 public:
  // `met` is what it starts with. A button leads from that to `all`.
  HelpSheet(Shell& shell, std::vector<HelpLine> met, std::vector<HelpLine> all)
      : Dialog(shell),
        lines_(forDevice(std::move(met), shell.presence().hasKeysAtHand())),
        all_(forDevice(std::move(all), true)) {}

  void draw(Gui& gui) override {
    const float rowHeight = gui.narrow() && !gui.shallow() ? 54 : 38;
    Rect room = drawFrame(
        gui, "Help", {680, std::min(rowHeight * static_cast<float>(lines_.size()) + 52, 720.0F)});
    if (lines_.size() < all_.size() && button(gui, cutBottom(room, gui.px(48)), "Show everything"))
      shell_.later([this] { lines_ = all_; });
    list_.scrollByKeys();
    list_.draw(gui, room, lines_.size(), gui.px(rowHeight), [&](std::size_t index, Rect rect) {
      const HelpLine& line = lines_[index];
      rect = inset(rect, gui.px(6), 0);
      if (line.isHeading())
        return gui.text(rect, line.what, {Font::Strong, Align::Left, gui.palette().accent});
      gui.fittedParagraph(cutLeft(rect, rect.width() * 0.38F), line.what, {});
      const std::string_view between = line.how.empty() || line.keys.empty() ? "" : "  ·  ";
      gui.paragraph(inset(rect, gui.px(4), 0), fmt::format("{}{}{}", line.how, between, line.keys),
                    gui.quiet(Font::Small));
    });
  }

 private:
  std::vector<HelpLine> lines_;
  std::vector<HelpLine> all_;
};

void addKeysOf(const Commands& commands, const Keymap& keys, std::vector<HelpLine>& lines) {
  lines.push_back({"Keys"});
  for (const Command& command : commands) {
    if (specOf(command.id).help == CommandSpec::Help::Listed && !keys.captionOf(command.id).empty())
      lines.push_back(helpLineOf(command.id, keys));
  }
}

void addTools(const Keymap& keys, const std::function<bool(PlayTool)>& has,
              std::vector<HelpLine>& lines) {
  lines.insert(
      lines.end(),
      {{"Tools"},
       {"Undo", "Takes back a whole plan. Hold it to go on", keys.captionOf(CommandId::Undo)},
       {"Restart", "Begins again, and can be undone too", keys.captionOf(CommandId::Restart)},
       {"Hint", "Says a little more each time that you ask. It costs the star",
        keys.captionOf(CommandId::Hint)},
       {"Menu", "Has every command, and finds one by its name", keys.captionOf(CommandId::Menu)}});
  for (std::size_t index = 0; index < kPlayToolNames.size(); ++index) {
    const auto tool = static_cast<PlayTool>(index);
    if (has(tool))
      lines.push_back({std::string(wordsFor(tool).name), std::string(wordsFor(tool).about)});
  }
  lines.insert(lines.end(),
               {{"Zoom", "Pinch", "The wheel, or + and -"},
                {"Look around", "Drag the floor, or with two fingers"},
                {"Point without a mouse",
                 {},
                 keys.captionOf(CommandId::ShowCursor) + " shows a cursor, and taps with it",
                 HelpLine::kAdvanced},
                {std::string(specOf(CommandId::NextStop).label),
                 {},
                 keys.captionOf(CommandId::NextStop),
                 HelpLine::kAdvanced}});
}

void addController(std::vector<HelpLine>& lines) {
  lines.insert(lines.end(),
               {{"With a game controller"},
                {"Step, or move the cursor", "The D-pad or the left stick"},
                {"Point", "A shows a cursor and taps with it; B lets go"},
                {"Jump to the next thing to tap", "The shoulder buttons or the right stick"},
                {"Undo, redo", "The triggers"},
                {"Hint", "Press the right stick"},
                {"Reach the buttons", "Y"}});
}

}  // namespace

void showPlayHelp(Shell& shell, const Commands& commands) {
  const Keymap keys = shell.keymap();
  const Toolbox& toolbox = shell.toolbox();
  std::vector<HelpLine> all = shell.uiOf(*shell.current().level().setup).help(keys);
  std::vector<HelpLine> met = all;
  addTools(
      keys, [](PlayTool) { return true; }, all);
  addTools(
      keys, [&toolbox](PlayTool tool) { return toolbox.has(tool); }, met);
  addController(all);
  if (shell.presence().device() == Presence::Device::Controller) addController(met);
  const auto firstOfKeys = std::ssize(all);
  all.push_back({"In Plan"});
  for (const CommandSpec& spec : commandTable()) {
    if (groupOf(spec.id).first == CommandId::DebuggerBack) all.push_back(helpLineOf(spec.id, keys));
  }
  addKeysOf(commands, keys, all);
  if (toolbox.hasAll()) {
    met.insert(met.end(), all.begin() + firstOfKeys, all.end());
  } else {
    const std::set<std::string_view> lessons = toolbox.lessonsMet();
    std::erase_if(met, [&](const HelpLine& line) {
      return !line.lesson.empty() && !lessons.contains(line.lesson);
    });
  }
  shell.show<HelpSheet>(std::move(met), std::move(all));
}

void showHelp(Shell& shell, std::vector<HelpLine> lines, const Commands& commands) {
  addKeysOf(commands, shell.keymap(), lines);
  shell.show<HelpSheet>(lines, lines);
}

}  // namespace nudge::ui
