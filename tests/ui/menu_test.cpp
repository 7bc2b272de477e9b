#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/open_window.h"
#include "support/program.h"
#include "ui/input/events.h"
#include "ui/script/synthetic_input.h"
#include "ui/shell/menu_table.h"
#include "ui/shell/notes_sheet.h"

namespace nudge::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

class MenuTest : public testing::Test {
 protected:
  MenuTest() { window.use("#######|#@ $ .#|#######||#####|#@$.#|#####"); }

  ScriptedWindow window;
};

TEST_F(MenuTest, HasAtMostTwelveControlsAtTheTopAndAllAreInSight) {
  for (const char* size : {"640x480", "480x800", "1280x720"}) {
    for (const char* screen : {"key m", "key e;key m"}) {
      const Json controls = window.after(fmt::format("resize {};{}", size, screen))["controls"];
      EXPECT_LE(controls.size(), 12) << size << screen;
      EXPECT_THAT(controls, Contains("Quit")) << size << screen;
    }
  }
}

TEST_F(MenuTest, LeavesOutWhatDoesNotApply) {
  const auto states = window.states(
      "key m;press Moves;state;press Back;press Files;state;key Escape;key Right;key m;press "
      "Moves;state");
  EXPECT_THAT(states[0]["controls"], Not(Contains("Undo")));
  EXPECT_THAT(states[1]["controls"], Contains("Open…"));
  EXPECT_THAT(states[1]["controls"], Not(Contains("Recover unsaved level")));
  EXPECT_THAT(states[2]["controls"], IsSupersetOf({"Undo", "Replay"}));
  EXPECT_THAT(states[2]["controls"], Not(Contains("Redo")));
}

TEST(MenuTable, GivesEachEntryAnIconAndOnePlace) {
  for (const auto groups : {ui::playMenu(), ui::editorMenu()}) {
    std::set<ui::CommandId> listed;
    for (const ui::MenuGroup& group : groups) {
      for (const ui::CommandId id : group.commands) {
        EXPECT_TRUE(listed.insert(id).second) << specOf(id).name;
        EXPECT_NE(specOf(id).icon, "") << specOf(id).name;
      }
    }
  }
}

TEST(Menu, FindsEveryCommandByItsLabel) {
  OpenWindow window("#######\n#@ $ .#\n#######\n");
  window.run("resize 480x800;key Right;wait");
  std::size_t found = 0;
  for (const ui::Command& command : window.app().shell().screen()->commands()) {
    if (!command.enabled || command.applies || command.id == ui::CommandId::Menu) continue;
    const std::string_view label = specOf(command.id).label;
    window.run(fmt::format("key m;type {};wait", label));
    EXPECT_EQ(window.app().gui().controls()[2].label, label);
    window.run("press Close");
    ++found;
  }
  EXPECT_GT(found, 60);
}

TEST_F(MenuTest, BringsTheThemeAndTheVolumeIntoSightInASmallWindow) {
  EXPECT_THAT(window.after("resize 640x480;key m;type theme and;key Return;wait")["controls"],
              IsSupersetOf({"Light", "Muted", "Quiet"}));
}

TEST_F(MenuTest, RunsTheBestMatchOnEnterAndKnowsOtherWords) {
  EXPECT_EQ(window.after("key m;type NEXT lev;key Return")["level"], 2);
  EXPECT_THAT(window.after("key m;type volume")["controls"],
              IsSupersetOf({"Theme and volume…", "Mute"}));
  EXPECT_THAT(window.after("key m;type %s##;key Return")["controls"],
              testing::ElementsAre("Close", "Find a command"));
}

TEST(Menu, DoesNotTypeTheKeyThatOpenedIt) {
  OpenWindow window;
  ui::SyntheticInput::key(ui::KeyEvent::named("m").value());
  ui::SyntheticInput::text("m");
  window.run("wait");
  EXPECT_TRUE(window.app().gui().findControl("Go to"));
}

TEST(Menu, ListsKeysOnlyWhereTheyAreAtHand) {
  const auto showsKeys = [](std::string_view opening) {
    OpenWindow window;
    window.run(fmt::format("{};wait", opening));
    const std::string before = window.picture();
    window.workspace().settings().set(&Settings::keys, {{"quit", "F12"}});
    return window.picture() != before;
  };
  EXPECT_TRUE(showsKeys("press Menu"));
  EXPECT_FALSE(showsKeys("touch-press Menu"));
}

TEST_F(MenuTest, QuitsAndKeepsTheMoves) {
  EXPECT_THAT(window.states("key Right;touch-press Menu;touch-press Quit;wait;sleep 1;state"),
              testing::IsEmpty());
  EXPECT_EQ(window.after("wait")["solution"], "r");
}

using Enter = MenuTest;

TEST_F(Enter, GivesTheSuggestedReplyToAQuestion) {
  const Json state = window.after(
      "drag 3,1 5,1;wait;key F4;press More for Best by moves;press Delete…;key Return");
  EXPECT_THAT(state["controls"], testing::ElementsAre("Close"));
}

TEST_F(Enter, StartsWhatADialogAsksAbout) {
  EXPECT_THAT(window.after("key F7;key Return")["message"].get<std::string>(),
              testing::HasSubstr("solved 2 of 2"));
  EXPECT_EQ(window.after("key shift+m;wait;key Return")["collection"], "The Orchard");
  EXPECT_EQ(window.after("key ctrl+g;press Seed;key Return")["collection"], "Generated levels");
}

TEST_F(Enter, ClosesADialogThatHasNothingToConfirm) {
  for (const char* key : {"F1", "F2", "shift+F2", "F4", "F6", "F9", "i", "l", "m", "shift+l",
                          "shift+v", "g", "shift+g"})
    EXPECT_THAT(window.after(fmt::format("key {};wait;key Return", key))["controls"],
                Contains("Undo"))
        << key;
}

using Escape = MenuTest;

TEST_F(Escape, ClosesAFormAtOnce) {
  const Json state = window.after("key Right;key ctrl+j;wait;type 0;key Escape;wait");
  EXPECT_THAT(state["controls"], Contains("Undo"));
  EXPECT_EQ(state["moves"], 1);
}

TEST(AboutThisLevel, GivesNoLevelOfTheCampaignAway) {
  OpenWindow window;
  OpenCollection& current = window.workspace().current();
  current.open({"nudge:campaign/orchard.sok"});
  current.goToLevel(4);
  ASSERT_TRUE(noteOf(current.level(), "Needs"));
  EXPECT_THAT(ui::notesAbout(current), testing::HasSubstr("The Orchard, by"));
  EXPECT_THAT(ui::notesAbout(current), Not(testing::ContainsRegex("Needs|Epilogue")));

  current.open({window.folder().write("own.sok", "#####\n#@$.#\n#####\nNeeds: luck\n")});
  EXPECT_THAT(ui::notesAbout(current), testing::HasSubstr("Needs: luck"));
}

using LevelsSheet = MenuTest;

TEST_F(LevelsSheet, SearchesAsSoonAsThePlayerTypes) {
  EXPECT_EQ(window.after("key l;type Cider press;key Return")["title"], "Cider press");
  EXPECT_EQ(window.after(
                "resize 480x800;key l;press Collections;key ctrl+f;wait;type Windfall;key Return")
                ["title"],
            "Windfall");
}

TEST_F(LevelsSheet, IsAlsoAChaptersPageOnTheMap) {
  window.useArguments({"nudge:campaign/orchard.sok"});
  const auto states =
      window.states("key l;wait;state;press Map;press The Orchard;wait;state;press Map;wait;state");
  EXPECT_EQ(states[0]["controls"], states[1]["controls"]);
  EXPECT_THAT(states[2]["controls"], Contains("Puzzle of the day"));
}

TEST_F(LevelsSheet, ShowsADroppedFolderAsItsCollections) {
  const ScratchFolder& folder = window.folder();
  folder.write("all/a.sok", "Collection: Alpha\n\n#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n");
  for (int number = 1; number <= 10; ++number) {
    folder.write(fmt::format("all/tiny{}.xsb", number), "#@$.#");
    folder.write(fmt::format("all/loose/{}.xsb", std::string(number, 'x')), "#@$.#");
  }
  const auto states = window.states(
      fmt::format("drop {};wait;state;press loose;wait;press Level 10;wait;state", folder / "all"));
  EXPECT_EQ(states[0]["collection"], "Alpha");
  EXPECT_THAT(states[0]["controls"], IsSupersetOf({"Fold all", "Alpha", "tiny*", "loose"}));
  EXPECT_EQ(states[1]["collection"], "loose");
  EXPECT_EQ(states[1]["level"], 10);

  const Json single = window.after(fmt::format("drop {}", folder / "all/loose"));
  EXPECT_EQ(single["collection"], "loose");
  EXPECT_THAT(single["controls"], Contains("Undo"));
}

}  // namespace
}  // namespace nudge::test
