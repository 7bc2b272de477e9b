#include "ui/shell/commands.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

#include "base/resources.h"
#include "base/text.h"
#include "support/program.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;
using ui::CommandId;

TEST(CommandTable, HasDifferentNamesAndOnlyKeysAndIconsThatExist) {
  std::set<std::string_view> names;
  for (const ui::CommandSpec& spec : ui::commandTable()) {
    SCOPED_TRACE(spec.name);
    EXPECT_TRUE(names.insert(spec.name).second);
    for (const std::string_view key : split(spec.keys, '|')) EXPECT_TRUE(ui::KeyEvent::named(key));
    if (spec.home > ui::CommandSpec::Home::Menu) continue;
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

}  // namespace
}  // namespace nudge::test
