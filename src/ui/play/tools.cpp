#include "ui/play/tools.h"

#include "ui/shell/menus.h"
#include "ui/words/reasons.h"

namespace nudge::ui {
namespace {

struct ToolButton {
  CommandId command;
  std::optional<PlayTool> tool;  // Nothing for one that every player has.
  std::string_view label;        // Where it is not the command's.
};

constexpr auto kLevelTools = std::to_array<ToolButton>({
    {CommandId::PreviousLevel, PlayTool::Levels, "Previous"},
    {CommandId::NextLevel, PlayTool::Levels, "Next"},
    {CommandId::Solutions, PlayTool::Solutions},
    {CommandId::Assistance, PlayTool::Assistance, "Assistance"},
    {CommandId::Lines, PlayTool::Lines},
    {CommandId::PlayInReverse, PlayTool::Reverse, "Reverse"},
    {CommandId::PlayForward, PlayTool::Reverse, "Forward"},
});

// The name of the setting, unless that is the default.
std::optional<std::string_view> unusualAssistanceIn(const OpenCollection& current) {
  const std::shared_ptr<LevelInPlay>& level = current.inPlay();
  if (!level || &level->assistanceLevel() == &level->assistanceScale().levelOf(kDefaultAssistance))
    return std::nullopt;
  return level->assistanceLevel().label;
}

void drawButtons(Gui& gui, Shell& shell, Rect rect, const Commands& commands,
                 std::vector<ToolButton> buttons) {
  std::erase_if(buttons, [&](const ToolButton& one) {
    const Command* command = commandFor(one.command, commands);
    // A puzzle without reverse play never has a use for its button.
    return command == nullptr || (one.tool == PlayTool::Reverse && !command->enabled) ||
           (one.tool && !shell.toolbox().has(*one.tool));
  });
  for (std::size_t index = 0; index < buttons.size(); ++index) {
    const auto& [command, tool, label] = buttons[index];
    const Rect place = placeAlong(rect, index, buttons.size(), {gui.px(92), gui.px(66)});
    const CommandSpec& spec = specOf(command);
    const bool isAssistance = command == CommandId::Assistance;
    if (isAssistance) gui.addFixedName(label, place);
    // A held Next would run through the collection.
    const bool repeats = spec.repeats && tool != PlayTool::Levels;
    drawButton(gui, shell, place, commands, command,
               {.look = Look::Tool, .icon = spec.icon, .repeats = repeats},
               isAssistance ? unusualAssistanceIn(shell.current()).value_or(label) : label);
    if (tool) markIfNew(gui, shell.toolbox(), *tool, place);
  }
}

}  // namespace

void drawMainTools(Gui& gui, Shell& shell, Rect rect, const Commands& commands) {
  const OpenCollection& current = shell.current();
  std::vector<ToolButton> buttons{
      {CommandId::Undo}, {CommandId::Redo, PlayTool::Timeline}, {CommandId::Restart}};
  if (current.inPlay() && current.inPlay()->session().allowsGroups())
    buttons.push_back({CommandId::Again, PlayTool::Again});
  buttons.insert(buttons.end(),
                 {{CommandId::Hint}, {CommandId::Plan, PlayTool::Plan}, {CommandId::BackToEditor}});
  // Whoever has found reverse play in the menu needs a way back.
  if (current.place().mode == PlayMode::Reverse && !shell.toolbox().has(PlayTool::Reverse))
    buttons.push_back({CommandId::PlayForward, {}, "Forward"});
  // Outside the campaign, Levels leads to the map.
  if (current.chapter() != nullptr || !shell.toolbox().has(PlayTool::Levels))
    buttons.push_back({CommandId::Map});
  buttons.insert(buttons.end(), {{CommandId::Levels, PlayTool::Levels}, {CommandId::Menu}});
  drawButtons(gui, shell, rect, commands, std::move(buttons));
}

bool hasLevelTools(const Toolbox& toolbox) {
  return std::ranges::any_of(kLevelTools,
                             [&](const ToolButton& one) { return toolbox.has(*one.tool); });
}

void drawLevelTools(Gui& gui, Shell& shell, Rect rect, const Commands& commands) {
  drawButtons(gui, shell, rect, commands, {kLevelTools.begin(), kLevelTools.end()});
}

std::size_t mostPuzzleButtons(const LevelInPlay& level, const SimulationPlayer* simulation) {
  const Planner::Traits traits = level.game().planner().traits();
  return traits.tools.size() + traits.mostOffers + (simulation != nullptr ? 1 : 0);
}

void drawPuzzleButtons(Gui& gui, Shell& shell, Rect rect, LevelInPlay& level,
                       SimulationPlayer* simulation) {
  const Planner& planner = level.game().planner();
  const std::span<const std::string_view> tools = planner.traits().tools;
  const std::vector<Offer> offers = planner.offers();
  const std::size_t count = tools.size() + offers.size() + (simulation != nullptr ? 1 : 0);
  std::size_t index = 0;
  const auto nextPlace = [&] {
    return placeAlong(rect, index++, count,
                      {gui.px(offers.empty() ? 124 : 280), gui.px(offers.empty() ? 50 : 72)});
  };
  for (std::size_t tool = 0; tool < tools.size(); ++tool) {
    if (button(gui, nextPlace(), tools[tool],
               {tool == level.session().tool() ? Look::Primary : Look::Filled}))
      shell.later([&level, tool] { level.takeTool(tool); });
  }
  const std::vector<std::string> labels = labelsOf(offers);
  for (std::size_t offer = 0; offer < offers.size(); ++offer) {
    // The way out should not look like the thing to do.
    const bool leaves = offers[offer].kind == Offer::Kind::Leave;
    if (button(gui, nextPlace(), labels[offer], {leaves ? Look::Filled : Look::Primary}))
      shell.later([&level, move = offers[offer].move] { level.submit(intent::Accept{move}); });
    if (!leaves) takeFocusByDefault(gui);
  }
  if (simulation != nullptr) simulation->drawButton(gui, nextPlace());
}

void markIfNew(Gui& gui, const Toolbox& toolbox, PlayTool tool, Rect rect) {
  if (toolbox.arrival() == tool) gui.outline(rect.grown(-gui.px(2)), gui.palette().goal, 10, 2);
}

}  // namespace nudge::ui
