#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/input_error.h"
#include "base/text_edit.h"

namespace nudge {

// Whether it is one of iconv's names.
bool isEncoding(const std::string& name);

// Whether a file that starts with these bytes is no text in any encoding.
bool isBinary(std::string_view bytes);

// The bytes of a file, and the text that they stand for.
//
// Bytes that the encoding has no character for are *strays*. They are read as Windows-1252, which
// is what older level files in Western languages use, at times in the middle of UTF-8.
class EncodedText {
 public:
  // Without an `encoding`, the bytes are in the one that they name, or else in UTF-8.
  explicit EncodedText(std::string bytes, std::string encoding = {});

  // In UTF-8, with "\n" line ends and no byte order mark.
  const std::string& text() const { return text_; }
  // Warns of strays, or of other signs that the encoding is the wrong one.
  std::optional<Problem> notice() const;
  // Without a notice, and not in Windows-1252, which nearly any bytes fit.
  bool isCertain() const;

  // The bytes with these edits of text() made, in the same encoding and with the same line ends.
  // Every other byte stays. Throws InputError for text that the encoding cannot hold.
  std::string bytesWith(TextEdits edits) const;

 private:
  std::string encode(std::string_view line) const;

  std::string bytes_;
  std::string encoding_;
  std::string text_;
  std::optional<int> lineOfFirstStray_;
};

// As EncodedText::text(), for what ought to be UTF-8 already: a file's name, or the clipboard.
std::string decodeText(std::string_view bytes);

}  // namespace nudge
