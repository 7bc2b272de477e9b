#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <ostream>

// For the commands' source files only: it brings in a heavy header.
namespace nudge::cli {

using Json = nlohmann::ordered_json;

inline void printJson(std::ostream& out, const Json& object) {
  out << object.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

// A solution that is itself JSON is given as that, not as a string.
inline Json asSolution(const std::string& text) {
  return text.starts_with("{\"") ? Json::parse(text) : Json(text);
}

template <class Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace nudge::cli
