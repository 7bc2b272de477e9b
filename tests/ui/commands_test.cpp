#include "ui/shell/commands.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

#include "base/resources.h"
#include "base/text.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using testing::UnorderedElementsAre;
using ui::CommandId;

TEST(CommandTable, HasDifferentNamesAndOnlyKeysAndIconsThatExist) {
  std::set<std::string_view> names;
  for (const ui::CommandSpec& spec : ui::commandTable()) {
    SCOPED_TRACE(spec.name);
    EXPECT_TRUE(names.insert(spec.name).second);
    for (const std::string_view key : split(spec.keys, '|')) EXPECT_TRUE(ui::KeyEvent::named(key));
    if (spec.icon.empty()) continue;
    const std::string icon = "assets/icons/" + std::string(spec.icon) + ".svg";
    EXPECT_EQ(std::ranges::count(resources(), icon, &Resource::name), 1);
  }
}

TEST(Commands, GiveAKeyToTheFirstThatHasIt) {
  const ui::Commands commands{{CommandId::Cancel, {}, false},
                              {CommandId::Menu},
                              {CommandId::StepLeft},
                              {.id = CommandId::StepLeft, .needsCtrl = true},
                              {CommandId::SelectAll}};
  const ui::Keymap::Changes none;
  const auto indexFor = [&](std::string_view name) {
    const ui::Command* command =
        commandFor(ui::KeyEvent::named(name).value(), ui::Keymap(none), commands);
    return command != nullptr ? command - commands.data() : -1;
  };
  EXPECT_EQ(indexFor("Escape"), 0);
  EXPECT_EQ(indexFor("m"), 1);
  EXPECT_EQ(indexFor("x"), -1);
  EXPECT_EQ(indexFor("a"), 2);
  EXPECT_EQ(indexFor("ctrl+a"), 4);
  EXPECT_EQ(indexFor("ctrl+Left"), 3);
}

TEST(Commands, AreRunByNameFromAScript) {
  ScriptedWindow window;
  window.use("#######|#@ $ .#|#######");
  const auto states = window.states(
      "command redo;command step-right;command step-right;state;command undo;state;command "
      "edit-level;state");
  EXPECT_EQ(states[0]["solution"], "rR");
  EXPECT_EQ(states[1]["solution"], "r");
  EXPECT_EQ(states[2]["screen"], "editor");
  EXPECT_THAT(window.run("command rotate-right").errors,
              testing::AllOf(HasSubstr("1: 'rotate-right' is no command here"), HasSubstr("undo")));
  EXPECT_THAT(window.run("command menu;command undo").errors, HasSubstr("a dialog is open"));
}

TEST(ControlsInTheState, AreTheLabelsInSightEnabledOrNot) {
  ScriptedWindow window;
  window.use("#####|#@$.#|#####");
  const auto states = window.states("state;key Right;wait;state");
  EXPECT_THAT(states[0]["controls"], IsSupersetOf({"Undo", "Hint", "Timeline", "0 / 0"}));
  EXPECT_THAT(states[0]["controls"], Not(Contains("Go to move"))) << "It is a name, not a label";
  EXPECT_THAT(states[0]["controls"], Not(Contains("More levels")));
  EXPECT_THAT(states[1]["controls"], Contains("More levels"));
}

TEST(ControlsInTheState, AreOnlyThoseOfTheOpenMenuOrDialog) {
  ScriptedWindow window;
  window.use("#####|#@$.#|#####");
  const auto states = window.states(
      "state;command menu;state;press Close;state;key Right;wait;key F4;state;press More for Best "
      "by moves;state");
  EXPECT_THAT(states[1]["controls"], Contains("Settings"));
  EXPECT_THAT(states[1]["controls"], Not(Contains("Undo")));
  EXPECT_EQ(states[2]["controls"], states[0]["controls"]);
  EXPECT_THAT(states[3]["controls"],
              UnorderedElementsAre("Close", "Best by moves", "Replay Best by moves",
                                   "Copy Best by moves", "More for Best by moves"));
  EXPECT_THAT(
      states[4]["controls"],
      UnorderedElementsAre("Close", "Compare…", "Best by another metric…", "Rename…", "Delete…"));
}

TEST(ControlsInTheState, LeaveOutWhatIsScrolledOutOfSight) {
  ScriptedWindow window;
  std::string levels;
  for (int i = 0; i < 200; ++i) levels += "#####|#@$.#|#####||";
  window.use(levels);
  const Json controls = window.after("key l")["controls"];
  ASSERT_THAT(controls, Contains("Level 1"));
  int shown = 1;
  while (std::ranges::count(controls, Json("Level " + std::to_string(shown + 1))) > 0) ++shown;
  const auto pressLevel = [&](int number) {
    return window.run("key l;press Level " + std::to_string(number)).exit;
  };
  EXPECT_EQ(pressLevel(shown + 1), cli::Exit::BadInput);
  EXPECT_EQ(pressLevel(shown), cli::Exit::Yes);
}

}  // namespace
}  // namespace nudge::test
