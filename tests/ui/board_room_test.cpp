#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "library/campaign/chapters.h"
#include "support/program.h"

namespace nudge::test {
namespace {

struct WindowKind {
  int width;
  int height;
  const char* preparation;
};

void PrintTo(const WindowKind& kind, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << kind.width << 'x' << kind.height << ' ' << kind.preparation;
}

class RoomOfTheBoard : public testing::TestWithParam<WindowKind> {
 protected:
  std::vector<Json> statesIn(std::span<const std::string> addresses) {
    const auto [width, height, preparation] = GetParam();
    std::string script = fmt::format("resize {}x{};{}", width, height, preparation);
    for (const std::string& address : addresses)
      script += fmt::format(";drop {};wait;state", address);
    return window.states(script);
  }

  ScriptedWindow window;
};

TEST_P(RoomOfTheBoard, IsSevenTenthsOfTheWindowAlongOneAxis) {
  std::vector<std::string> addresses{"nudge:ice-lessons.txt", "nudge:rail-lessons.json",
                                     "nudge:hexagons.sok"};
  const std::size_t stride = GetParam().width > 2000 ? chapters().size() : 2;
  for (std::size_t chapter = 0; chapter < chapters().size(); chapter += stride)
    addresses.push_back(chapters()[chapter].address);
  addresses.push_back(window.folder().write("tall.xsb", "###\n#@#\n#$#\n# #\n#.#\n###\n"));
  for (const Json& state : statesIn(addresses)) {
    const Json& board = state["board_rect"];
    EXPECT_GE(std::max(board[2].get<double>() / GetParam().width,
                       board[3].get<double>() / GetParam().height),
              0.7)
        << state["title"] << board;
    EXPECT_GE(std::min(board[0], board[1]), 0) << state["title"];
  }
}

INSTANTIATE_TEST_SUITE_P(Windows, RoomOfTheBoard,
                         testing::Values(WindowKind{640, 480, "pad lefttrigger"},
                                         WindowKind{640, 480, "command all-tools;pad lefttrigger"},
                                         WindowKind{480, 800, "wait"},
                                         WindowKind{480, 800, "command all-tools"},
                                         WindowKind{1280, 720, "command all-tools"},
                                         WindowKind{3840, 2160, "command all-tools"}));

TEST(TheBoard, StaysPutWhileCardsAndAPuzzlesButtonsComeAndGo) {
  ScriptedWindow window;
  window.useArguments({"nudge:ice-lessons.txt", "--level", "23"});
  const auto states = window.states("resize 480x800;wait;state;key h;wait;state;key 1;wait;state");
  EXPECT_NE(states[1]["card"], states[0]["card"]);
  EXPECT_NE(states[2]["controls"], states[0]["controls"]);
  for (const Json& state : states) EXPECT_EQ(state["board_rect"], states[0]["board_rect"]);
}

}  // namespace
}  // namespace nudge::test
