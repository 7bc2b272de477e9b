#include "rails/notation/json_fields.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "rails/rules/board.h"

namespace nudge::rails {

using nlohmann::json;

JsonFields::JsonFields(const json& object, std::string_view text, int line)
    : object_(object), text_(text), line_(line) {
  if (!object.is_object()) fail({}, fmt::format("expected an object, not {}", object.type_name()));
}

void JsonFields::fail(std::string_view field, const std::string& cause) const {
  const std::size_t offset = text_.find(fmt::format("\"{}\"", field));
  throw InputError(line_ + (offset == std::string_view::npos ? 0 : lineAt(text_, offset) - 1),
                   cause);
}

bool JsonFields::has(const char* field) const {
  return object_.contains(field) && !object_[field].is_null();
}

const json& JsonFields::operator[](const char* field) const {
  if (!has(field)) fail({}, fmt::format("the field \"{}\" is missing", field));
  return object_[field];
}

const json& JsonFields::list(const char* field) const {
  if (!(*this)[field].is_array()) fail(field, fmt::format("\"{}\" must be a list", field));
  return object_[field];
}

int JsonFields::numberOf(const json& value, const char* field) const {
  constexpr double kLargest = 1e9;
  const double number = value.is_number() ? value.get<double>() : 0.5;
  if (number != std::floor(number) || std::abs(number) > kLargest)
    fail(field, fmt::format("\"{}\" must hold whole numbers of ordinary size", field));
  return static_cast<int>(number);
}

int JsonFields::number(const char* field) const { return numberOf((*this)[field], field); }

std::uint32_t JsonFields::count(const char* field) const {
  if (number(field) < 0) fail(field, fmt::format("\"{}\" cannot be negative", field));
  return static_cast<std::uint32_t>(number(field));
}

std::string JsonFields::text(const char* field) const {
  if (!has(field)) return {};
  if (!object_[field].is_string()) fail(field, fmt::format("\"{}\" must be a string", field));
  return object_[field].get<std::string>();
}

Point JsonFields::pairOf(const json& value, const char* field) const {
  if (!value.is_array() || value.size() != 2)
    fail(field, fmt::format("a place in \"{}\" must be two numbers", field));
  return {numberOf(value[0], field), numberOf(value[1], field)};
}

JsonFields::Table JsonFields::table(const char* field) const {
  const json& rows = list(field);
  if (rows.empty() || !rows[0].is_array() || rows[0].empty())
    fail(field, fmt::format("\"{}\" must be rows of numbers", field));
  if (std::max(rows.size(), rows[0].size()) > Board::kLongestSide)
    fail(field, fmt::format("the board is larger than the limit of {0}x{0}", Board::kLongestSide));
  Table table{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (!rows[y].is_array() || rows[y].size() != rows[0].size())
      fail(field, fmt::format("row {} of \"{}\" is not as long as row 0", y, field));
    for (const json& value : rows[y]) table.numbers.push_back(numberOf(value, field));
  }
  return table;
}

JsonFields::Table JsonFields::tableOfSize(const char* field, Size size) const {
  if (!has(field)) return {size, std::vector<int>(static_cast<std::size_t>(size.area()))};
  Table found = table(field);
  if (found.size != size) fail(field, fmt::format("\"{}\" is not the size of the board", field));
  return found;
}

}  // namespace nudge::rails
