#pragma once

#include <string_view>

// The lines that Markdown puts round a block of code, which come along when it is copied.
namespace nudge {

// Three backticks or more, perhaps with the name of a language. So are tildes that have a name.
bool isCodeFence(std::string_view line);

// What is between the fences if the text is one such block, and otherwise all of it.
std::string_view insideCodeFences(std::string_view text);

}  // namespace nudge
