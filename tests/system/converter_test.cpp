// A name that is stored on one system has to mean the same on the other.
#include "system/converter.h"

#include <gtest/gtest.h>

namespace nudge::test {
namespace {

std::optional<std::string> convertedBetween(const std::string& from, const std::string& to,
                                            std::string_view bytes) {
  std::optional<Converter> converter = Converter::between(from, to);
  std::string result;
  return converter && converter->convert(bytes, result) ? std::optional(result) : std::nullopt;
}

void expectBothWays(const std::string& name, const std::string& bytes, const std::string& text) {
  EXPECT_EQ(convertedBetween(name, "UTF-8", bytes), text) << name;
  EXPECT_EQ(convertedBetween("UTF-8", name, text), bytes) << name;
}

TEST(CodePages, AreMicrosoftsAndNotIbms) {
  for (const char* korean : {"CP949", "cp949", "UHC"}) expectBothWays(korean, "\x8C\x63\\", "똠\\");
  expectBothWays("CP950", "\xA3\xE1", "€");
  expectBothWays("CP874", "\x80\x85", "€…");
}

TEST(CodePages, KeepTheirControlCharacters) {
  for (const char* name : {"CP932", "CP866", "CP437", "CP949", "CP1252"})
    expectBothWays(name, "a\x1A\x1C\x7F", "a\x1A\x1C\x7F");
}

}  // namespace
}  // namespace nudge::test
