#pragma once

#include <string>
#include <string_view>

namespace nudge {

// Valid UTF-8 with "\n" line ends and no byte order mark, from UTF-8, UTF-16 or Latin-1 (read as
// Windows-1252) with any line ends.
std::string decodeText(std::string_view bytes);

// Lower case for Latin, Greek and Cyrillic UTF-8 text, for searching.
std::string foldCase(std::string_view text);

}  // namespace nudge
