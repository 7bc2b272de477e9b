#include "base/text.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/input_error.h"
#include "base/json_edits.h"
#include "base/unicode.h"

namespace nudge::test {
namespace {

TEST(Text, OrdersNumbersByValue) {
  std::vector<std::string> names{"b1", "a10", "A9", "a009x", "a", "a100000000000000000000000"};
  std::ranges::sort(names, naturalLess);
  EXPECT_THAT(names,
              testing::ElementsAre("a", "A9", "a009x", "a10", "a100000000000000000000000", "b1"));
}

TEST(Text, FoldsCaseAndJoinsAccents) {
  EXPECT_EQ(foldCase("ÉŁa ΩΆ ЖЁ"), "éła ωά жё");
  EXPECT_EQ(foldCase("VIE\u0323\u0302T"), "vi\u1EC7t");
  EXPECT_EQ(composed("E\u0323\u0302"), "\u1EC6");
}

TEST(Text, LosesItsControlCharactersForATerminal) {
  EXPECT_EQ(printable("a\x1B[2J\u009B\x7F\tЖ"), "a [2J   Ж");
}

TEST(JsonEdits, RewriteOnlyWhatDiffers) {
  const auto change = [](std::string_view text, const char* before, const char* after) {
    using Ordered = nlohmann::ordered_json;
    return edited(text, editsOfJson(text, Ordered::parse(before), Ordered::parse(after)));
  };
  EXPECT_EQ(
      change(R"({ "a" : [1.0, 2], "x": "]," })", R"({"a": [1, 2]})", R"({"a": [1, 3, 4], "b": 5})"),
      R"({ "a" : [1.0, 3, 4], "x": "],", "b": 5 })");
  EXPECT_EQ(change(R"({"a": 1, "b": 2, "x": 0, "c": 3})", R"({"a": 1, "b": 2, "c": 3})", "{}"),
            R"({"x": 0})");
  EXPECT_EQ(change(R"({"a": 1})", R"({"a": 1})", R"({"b": [], "c": 1})"), R"({"b": [],"c": 1})");
  EXPECT_THROW(change(R"({"a": "mine"})", "{}", R"({"a": {"b": 1}})"), InputError);
}

}  // namespace
}  // namespace nudge::test
