#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <ostream>

#include "puzzle/metrics.h"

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

// Adds the four metrics after moves and pushes. They are null without a solution.
inline void addLaterMetrics(Json& line, const std::optional<Metrics>& metrics) {
  const auto add = [&](const char* name, Metric metric) {
    line[name] = metrics ? Json((*metrics)[metric]) : Json();
  };
  add("box_lines", Metric::BoxLines);
  add("box_changes", Metric::BoxChanges);
  add("pushing_sessions", Metric::PushingSessions);
  add("player_lines", Metric::PlayerLines);
}

template <class Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace nudge::cli
