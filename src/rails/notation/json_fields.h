#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "grid/point.h"

namespace nudge::rails {

// Typed access to the fields of an object. Each throws InputError, with the field's line.
class JsonFields {
 public:
  struct Table {
    Size size;
    std::vector<int> numbers;

    int operator[](Point p) const { return numbers[p.y * size.width + p.x]; }
  };

  // `text` holds the object, and starts on `line`.
  JsonFields(const nlohmann::json& object, std::string_view text, int line);
  // An object in one of this one's fields.
  JsonFields within(const nlohmann::json& object) const { return {object, text_, line_}; }

  bool has(const char* field) const;
  const nlohmann::json& operator[](const char* field) const;
  const nlohmann::json& list(const char* field) const;
  int number(const char* field) const;
  std::uint32_t count(const char* field) const;
  // Empty if it is not there.
  std::string text(const char* field) const;
  // Two numbers, the first as x.
  Point pair(const char* field) const { return pairOf((*this)[field], field); }
  Point pairOf(const nlohmann::json& value, const char* field) const;
  Table table(const char* field) const;
  // All zeros if it is not there.
  Table tableOfSize(const char* field, Size size) const;

  [[noreturn]] void fail(std::string_view field, const std::string& cause) const;

 private:
  int numberOf(const nlohmann::json& value, const char* field) const;

  const nlohmann::json& object_;
  std::string_view text_;
  int line_;
};

}  // namespace nudge::rails
