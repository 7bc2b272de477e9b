#pragma once

#include <nlohmann/json_fwd.hpp>

#include <span>

#include "base/text_edit.h"

// Changing JSON where it stands, so that its layout and any unknown fields stay.
namespace nudge {

// On one line.
std::string compactJson(const nlohmann::ordered_json& value);

// `text` is a value that was understood as `before`. Rewrites only the parts in which `after`
// differs. Throws InputError where that would replace something of another kind.
TextEdits editsOfJson(std::string_view text, const nlohmann::ordered_json& before,
                      const nlohmann::ordered_json& after);

// Adds elements to a list, or members with their names to an object, indented as its last one is.
TextEdit additionToJson(std::string_view text, std::span<const std::string> items);

}  // namespace nudge
