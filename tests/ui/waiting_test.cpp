#include "ui/input/waiting.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include "support/open_window.h"

// Earlier versions do not tell a virtual controller when it is polled.
#if SDL_VERSION_ATLEAST(2, 24, 0)

namespace nudge::test {
namespace {

class WaitingWithAController : public testing::Test {
 protected:
  WaitingWithAController() {
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description.userdata = this;
    description.Update = [](void* self) { static_cast<WaitingWithAController*>(self)->poll(); };
    joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    window.run("wait");
    polls = 0;
  }

  void poll() {
    if (++polls == pressedAtPoll)
      SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  }

  int polls = 0;
  int pressedAtPoll = 0;
  SDL_Joystick* joystick = nullptr;
  OpenWindow window;
};

TEST_F(WaitingWithAController, PollsItFiftyTimesASecondAtMost) {
  SDL_Event event;
  ui::waitForEvent(event, 0.25F);
  EXPECT_GE(polls, 1);
  EXPECT_LE(polls, 13);
}

TEST_F(WaitingWithAController, EndsWithAPress) {
  pressedAtPoll = 3;
  SDL_Event event{};
  while (event.type != SDL_CONTROLLERBUTTONDOWN) ASSERT_TRUE(ui::waitForEvent(event, 10));
  EXPECT_EQ(event.cbutton.button, SDL_CONTROLLER_BUTTON_A);
}

}  // namespace
}  // namespace nudge::test

#endif
