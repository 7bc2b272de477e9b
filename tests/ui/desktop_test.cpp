// The window among SDL's real habits, with events as SDL sends them.
#include <SDL.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "files/collection_writing.h"
#include "rails/game/rail_setup.h"
#include "support/open_window.h"
#include "support/program.h"
#include "support/rail_levels.h"

namespace nudge::test {
namespace {

class DesktopTest : public testing::Test {
 protected:
  void settle() { window.run("wait"); }

  void strike(SDL_Keysym key, bool isRepeat = false) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN, .repeat = static_cast<Uint8>(isRepeat), .keysym = key};
    window.app().handle(event);
    settle();
  }

  void hold(SDL_Keycode code, int repeats) {
    for (int i = 0; i <= repeats; ++i) strike({SDL_GetScancodeFromKey(code), code}, i > 0);
  }

  // '|' ends a line.
  void dropText(std::string_view text) {
    for (const std::string_view line : split(text, '|')) {
      SDL_Event event{};
      event.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(std::string(line).c_str())};
      window.app().handle(event);
    }
    window.app().handle({.type = SDL_DROPCOMPLETE});
    settle();
  }

  std::string played() { return window.inPlay().timeline().movesSoFar(); }

  OpenWindow window{"#########\n#@    $.#\n#########\n"};
};

TEST_F(DesktopTest, KeysWithoutLatinLettersGoByTheirPlace) {
  window.run("key Right;key Right");
  strike({SDL_SCANCODE_Z, U'я', KMOD_LCTRL});
  EXPECT_EQ(played(), "r");
  strike({SDL_SCANCODE_Y, U'υ'});
  EXPECT_EQ(played(), "rr");
  // A German keyboard has its Z where the American one has Y.
  strike({SDL_SCANCODE_Y, SDLK_z});
  EXPECT_EQ(played(), "r");
}

TEST_F(DesktopTest, AHeldKeyWalksAndUndoesButTogglesOnce) {
  hold(SDLK_RIGHT, 3);
  EXPECT_EQ(played(), "rrrr");
  hold(SDLK_z, 1);
  EXPECT_EQ(played(), "rr");
  hold(SDLK_F8, 1);
  EXPECT_TRUE(window.workspace().settings().get().muted);
  hold(SDLK_ESCAPE, 1);
  EXPECT_NE(window.app().shell().sheet(), nullptr);
}

TEST_F(DesktopTest, DroppedLinesAreOneText) {
  dropText("#####|#@$.#|#####");
  EXPECT_EQ(window.workspace().current().collection()->levels.size(), 1);
  EXPECT_EQ(window.workspace().current().level().setup->size(), (Size{5, 3}));
}

TEST_F(DesktopTest, DroppedMovesLeaveTheEditorOpen) {
  window.run("key e;click 3,1;wait");
  const auto draft = window.app().shell().screen()->report().draft;
  ASSERT_TRUE(draft);
  dropText("r");
  EXPECT_THAT(window.app().shell().lastMessage(), testing::HasSubstr("Test"));
  window.run("key t");
  dropText("r");
  EXPECT_EQ(played(), "r");
  window.run("key e");
  EXPECT_EQ(window.app().shell().screen()->report().draft, draft);
}

TEST_F(DesktopTest, TheMouseIsCapturedWhereThereIsNoX11) {
  EXPECT_EQ(SDL_GetHintBoolean(SDL_HINT_MOUSE_AUTO_CAPTURE, SDL_TRUE), SDL_TRUE);
}

TEST_F(DesktopTest, CopyingNoMovesLeavesTheClipboardAlone) {
  window.run("key Right;command copy-moves");
  EXPECT_EQ(ui::clipboardText(), "r");
  window.run("key z;command copy-moves");
  EXPECT_EQ(ui::clipboardText(), "r");
  EXPECT_EQ(window.app().shell().lastMessage(), "Nothing was copied: no moves yet");

  const auto rails = std::make_shared<rails::RailSetup>(railBoard("1:10 0 3", "0,0rP", 1, 0));
  window.run("drop " + window.folder().write("rails.json", levelText({.setup = rails})) +
             ";wait;command copy-moves");
  ASSERT_EQ(window.workspace().current().level().setup->puzzleName(), "rails");
  EXPECT_EQ(ui::clipboardText(), "r");
}

TEST_F(DesktopTest, SoundComesOnceThereIsADevice) {
  ui::Speaker speaker;
  const auto playsAt = [&](double time) {
    speaker.ask(ui::Sound::Win);
    speaker.update(1, time);
    return speaker.updateDue().has_value();
  };
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none", SDL_HINT_OVERRIDE);
  for (const int time : {0, 10, 20}) EXPECT_FALSE(playsAt(time));
  window.run("key Right");
  EXPECT_EQ(played(), "r");
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  EXPECT_FALSE(playsAt(21));
  EXPECT_TRUE(playsAt(60));
}

// Characters that a font lacks are all drawn as the same sign.
TEST(Fonts, DrawTitlesOfEastAsiaAndVietnam) {
  const auto pictureOf = [](const std::string& title) {
    OpenWindow window("#@$.#\nTitle: " + title + "\n");
    window.run("wait");
    return window.picture();
  };
  for (const auto& [one, other] : {std::pair("仓", "库"), {"さ", "な"}, {"창", "고"}, {"ế", "ữ"}})
    EXPECT_TRUE(pictureOf(one) != pictureOf(other)) << one;
  EXPECT_TRUE(pictureOf("ế") == pictureOf("e\u0302\u0301"));
}

TEST(EncodingChoice, IsOfferedAndRemembered) {
  ScriptedWindow window;
  window.useArguments({reportFile("cp1251.sok")});
  EXPECT_THAT(window.run("wait").errors, testing::HasSubstr("encoding"));
  EXPECT_EQ(window.after("press Encoding…;wait;press Cyrillic")["title"], "Первый шаг");
  EXPECT_EQ(window.after("wait")["title"], "Первый шаг");
  EXPECT_EQ(window.run("wait").errors, "");
  EXPECT_NE(window.after("key shift+g;press Automatic")["title"], "Первый шаг");
}

}  // namespace
}  // namespace nudge::test
