#include "base/encoding.h"

#include <gmock/gmock.h>

namespace nudge::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string withEdit(const EncodedText& file, std::string_view old,
                     const std::string& replacement) {
  const std::string_view text = file.text();
  return file.bytesWith({{text.substr(text.rfind(old), old.size()), replacement}});
}

TEST(Encoding, ReadsUnicodeAndWesternTextAlike) {
  for (const std::string& bytes :
       {"é\n##\n"s, "\xEF\xBB\xBFé\r\n##\r\n\x1A"s, "\xE9\r##\r"s,
        "\xFF\xFE\xE9\0\r\0\n\0#\0#\0\n\0"s, "\xFE\xFF\0\xE9\0\n\0#\0#\0\n"s,
        "\xE9\0\n\0#\0#\0\n\0"s, "\0\xE9\0\n\0#\0#\0\n"s}) {
    EXPECT_EQ(EncodedText(bytes).text(), "é\n##\n");
  }
  EXPECT_EQ(EncodedText("Zoë and S\xF8ren").text(), "Zoë and Søren");
}

TEST(Encoding, AlwaysGivesValidText) {
  EXPECT_EQ(EncodedText("\xFF\xFE\x3D\xD8\x00\xDE"s).text(), "😀");
  // Windows-1252 has nothing for 81, which ICU passes on as a control character.
  EXPECT_THAT(decodeText("\x93ok\x94 \xC0\xA1 \x81 \xE3\x81"),
              testing::AnyOf("“ok” À¡ \uFFFD ã\uFFFD", "“ok” À¡ \xC2\x81 ã\xC2\x81"));
}

TEST(Encoding, ObeysADeclarationUnlessItIsOverruledOrStale) {
  const auto read = [](const std::string& declared, const std::string& body, const char* chosen) {
    const EncodedText file("<?xml version='1.0' encoding='" + declared + "'?>" + body, chosen);
    EXPECT_EQ(file.notice(), std::nullopt) << declared;
    return file.text().substr(file.text().find('>') + 1);
  };
  EXPECT_EQ(read("windows-1251", "\xC6", ""), "Ж");
  EXPECT_EQ(read("windows-1251", "\xF6", "KOI8-R"), "Ж");
  EXPECT_EQ(read("iso-8859-1", "\x93\xE9", ""), "“é");
  for (const char* stale : {"ISO-8859-1", "UTF-16", "no such thing"})
    EXPECT_EQ(read(stale, "é", ""), "é");
}

TEST(Encoding, SaysWhereItMayBeTheWrongOne) {
  EXPECT_THAT(EncodedText("a\r\nb\r\xC6").notice().value().describe("f"),
              HasSubstr("f:3: the encoding is not UTF-8"));
  EXPECT_EQ(EncodedText("\xC6", "CP1251").notice(), std::nullopt);
  EXPECT_FALSE(isEncoding("UTF-8//IGNORE"));
}

TEST(Encoding, EditsLeaveEveryOtherByte) {
  EXPECT_EQ(withEdit(EncodedText("\xEF\xBB\xBFx\u00A0\r\nb\nc\x1A"), "x", "1\n2"),
            "\xEF\xBB\xBF"
            "1\r\n2\u00A0\r\nb\nc\x1A");
  EXPECT_EQ(withEdit(EncodedText("a\r\x1A"), "", "b\n"), "a\rb\r\x1A");
  EXPECT_EQ(withEdit(EncodedText("\xFE\xFF\0a\0b"s), "b", "Ж\n"), "\xFE\xFF\0a\x04\x16\0\n"s);
  EXPECT_EQ(withEdit(EncodedText("\xFF\xFEx\0y\0"s, "UTF-16"), "y", "z"), "\xFF\xFEx\0z\0"s);
  // This sign has two spellings, and converting it there and back would give the other.
  EXPECT_EQ(withEdit(EncodedText("\x87\x90 x", "CP932"), "x", "石"), "\x87\x90 \x90\xCE");
  EXPECT_EQ(withEdit(EncodedText("Ti\xEA\xECng\nMo", "CP1258"), "Mo", "x"), "Ti\xEA\xECng\nx");
}

TEST(Encoding, WritesIntoAnUnknownEncodingOnlyWhatReadsBack) {
  const EncodedText file("\x8F\xAC\x82\xC8\x91q\n");
  EXPECT_EQ(withEdit(file, "", file.text()), "\x8F\xAC\x82\xC8\x91q\n\x8F\xAC\x82\xC8\x91q\n");
  EXPECT_THAT(withEdit(file, "", "Zoë"), testing::EndsWith("Zo\xEB"));
  EXPECT_THAT([&] { withEdit(file, "", "Ж"); },
              testing::ThrowsMessage<InputError>(HasSubstr("encoding, WINDOWS-1252, has no 'Ж'")));
}

}  // namespace
}  // namespace nudge::test
