#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.h"
#include "ui/shell/keymap.h"

namespace nudge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using ui::CommandId;

ui::KeyEvent keyNamed(std::string_view name) { return ui::KeyEvent::named(name).value(); }

TEST(Keymap, FindsClashesOnlyWhereTwoCommandsShareAScreen) {
  const ui::Keymap::Changes none;
  const ui::Keymap usual(none);
  EXPECT_THAT(usual.clashesOf(CommandId::Undo, keyNamed("h")), ElementsAre(CommandId::Hint));
  EXPECT_THAT(usual.clashesOf(CommandId::ZoomIn, keyNamed("h")),
              ElementsAre(CommandId::Hint, CommandId::MirrorLeftToRight));
  EXPECT_THAT(usual.clashesOf(CommandId::Menu, keyNamed("Escape")), IsEmpty());

  const ui::Keymap::Changes changes = usual.with(CommandId::Undo, {keyNamed("h")});
  EXPECT_THAT(ui::Keymap(changes).clashesOf(CommandId::Hint, keyNamed("h")),
              ElementsAre(CommandId::Undo));
}

TEST(Keymap, StoresAnyKeysForEveryCommand) {
  const ui::Keymap::Changes none;
  const ui::Keymap usual(none);
  for (const ui::CommandSpec& spec : ui::commandTable()) {
    EXPECT_THAT(usual.with(spec.id, usual.keysOf(spec.id)), IsEmpty());
    const ui::Keymap::Changes changes =
        usual.with(spec.id, {keyNamed("|"), keyNamed("shift+ctrl++"), keyNamed("Keypad 5")});
    EXPECT_THAT(changes, ElementsAre(testing::Pair(spec.name, "|\nCtrl+Shift++\nKeypad 5")));
    EXPECT_TRUE(ui::Keymap(changes).gives(keyNamed("ctrl+shift++"), spec.id));
  }
}

class OwnInput : public testing::Test {
 protected:
  OwnInput() { window.use("########|#      #|#@$   .#|#      #|########"); }

  void switchOn(const std::string& label) {
    window.after("key F2;press Mouse and touch;press " + label);
  }

  ScriptedWindow window;
};

TEST_F(OwnInput, WalksWithWasdOnSquaresAndSlantsWithThemElsewhere) {
  EXPECT_EQ(window.after("key w;key d;key a;key s;key d")["solution"], "urldR");
  window.use("- - -| - @ -|- $ - .|Game: Hexoban");
  EXPECT_EQ(window.after("key w")["solution"], "n");
}

TEST_F(OwnInput, RunsTheCarsOnReturnAndLaysTrackOnD) {
  window.useArguments({"nudge:campaign/meadow.json"});
  const Json run = window.after("command all-tools;key Return");
  EXPECT_EQ(run["moves"], 0);
  EXPECT_EQ(run["message"], "Car 1 derails");
  EXPECT_THAT(run["controls"], testing::Contains("Ticks"));
  EXPECT_EQ(window.after("key d")["moves"], 1);
}

TEST_F(OwnInput, TakesNewKeysMovesThoseThatClashAndResets) {
  const std::string stepUp = "key shift+F2;type step up;press Step up;";
  window.after(
      stepUp +
      "press Add a key;key ctrl+k;press Remove W;press Add a key;key z;press Move it here");
  EXPECT_EQ(window.after("key w;key ctrl+k;key s;key z")["solution"], "udu");
  EXPECT_EQ(window.after("key u")["solution"], "ud");

  window.after(stepUp + "press Reset");
  EXPECT_EQ(window.after("key ctrl+k;key z;key w")["solution"], "udu");
  window.after("key shift+F2;press Reset all;press Reset");
  EXPECT_EQ(window.after("key z")["solution"], "ud");
}

TEST_F(OwnInput, UndoesWithTheWheelAndTheSideButtons) {
  EXPECT_EQ(window.after(
                "key d;key d;key d;side-button back;side-button back;side-button forward")["moves"],
            2);
  const Json zoomed = window.after("wheel 2");
  EXPECT_EQ(zoomed["moves"], 2);
  switchOn("The wheel undoes and redoes");
  switchOn("Side buttons undo and redo");
  const Json undone = window.after("wheel 2;side-button forward;wheel -0.5;wheel -0.5");
  EXPECT_EQ(undone["moves"], 1);
  EXPECT_LT(undone["zoom"], zoomed["zoom"]);
}

TEST_F(OwnInput, PushesByTapOnlyWhereThereIsRoom) {
  EXPECT_EQ(window.after("touch 2,2")["selected"], "2,2");
  switchOn("Tap to push");
  EXPECT_EQ(window.after("touch 2,2")["solution"], "R");
  EXPECT_EQ(window.after("touch 3,1;touch 3,2;touch 3,3")["selected"], "3,3");
}

TEST_F(OwnInput, StepsBySwipeButStillDragsCrates) {
  EXPECT_EQ(window.after("touch-drag 4,3 4,1")["solution"], "");
  switchOn("Swipe to step");
  EXPECT_EQ(window.after("touch-drag 4,3 4,1;drag 4,1 4,3")["solution"], "u");
  EXPECT_EQ(window.after("touch-drag 2,2 6,2")["solved"], true);
}

}  // namespace
}  // namespace nudge::test
