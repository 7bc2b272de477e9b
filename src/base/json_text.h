#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace nudge {

// Whether it starts as an object, or a list of them, does.
bool looksLikeJson(std::string_view text);

// Throws InputError, with the line.
nlohmann::json parseJson(std::string_view text);

// The elements of a sound list, or the members of a sound object, as they are written.
std::vector<std::string_view> itemsOf(std::string_view text);

struct JsonMember {
  std::string name;
  std::string_view value;  // As it is written.
  int line = 0;            // Where the value starts.
  std::string_view quotedName;
};

// What the parser does not keep: order, positions and repeated names. `text` is a sound object.
std::vector<JsonMember> membersOf(std::string_view text);

}  // namespace nudge
