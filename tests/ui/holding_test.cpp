// Buttons that act again and again while they are held.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "support/open_window.h"
#include "support/program.h"
#include "ui/script/synthetic_input.h"

namespace nudge::test {
namespace {

using PointerKind = ui::PointerEvent::Kind;

TEST(HoldingUndo, GoesBackToTheStart) {
  ScriptedWindow window;
  window.useArguments({reportFile("hold-undo.sok")});
  const std::string script = replaceAll(bytesOf(reportFile("hold-undo.script")), "\n", ";");
  const auto states = window.states(script + "touch-press Redo;wait;state");
  EXPECT_EQ(states[0]["moves"], 0);
  EXPECT_EQ(states[1]["moves"], 1);
}

class HoldingAButton : public testing::TestWithParam<ui::PointerEvent::Device> {
 protected:
  HoldingAButton() { window.run("key Right;key Right;key Right;key Down;key Left;key Left;wait"); }

  std::size_t moves() { return window.inPlay().timeline().history().cursor(); }

  void holdUntil(std::string_view label, std::size_t wanted) {
    constexpr int kMostWhiles = 40;
    const Vec2 at = window.app().gui().findControl(label).value();
    send(PointerKind::Down, at);
    for (int count = 0; count < kMostWhiles && moves() != wanted; ++count) window.run("sleep 0.05");
    send(PointerKind::Up, at);
    window.run("wait");
  }

  void send(PointerKind kind, Vec2 at) {
    const ui::SyntheticInput input(window.app().shell().display());
    GetParam() == ui::PointerEvent::Device::Finger ? input.finger(kind, at)
                                                   : input.mouseButton(kind, at);
  }

  OpenWindow window{bytesOf(reportFile("hold-undo.sok"))};
};

TEST_P(HoldingAButton, RunsThroughTheHistory) {
  for (const auto& [label, end] : {std::pair<std::string_view, std::size_t>("Undo", 0),
                                   {"Redo", 6},
                                   {"Back one move", 0},
                                   {"Forward one move", 6}}) {
    holdUntil(label, end);
    EXPECT_EQ(moves(), end) << label;
  }
}

INSTANTIATE_TEST_SUITE_P(ByMouseAndFinger, HoldingAButton,
                         testing::Values(ui::PointerEvent::Device::Mouse,
                                         ui::PointerEvent::Device::Finger));

}  // namespace
}  // namespace nudge::test
