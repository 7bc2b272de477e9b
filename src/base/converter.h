#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace nudge {

// Turns text from one encoding into another, through iconv.
class Converter {
 public:
  // Nothing if iconv does not know both names.
  static std::optional<Converter> between(const std::string& from, const std::string& to);

  // Moves text from the front of `input` to the end of `output`, until that is `longest` bytes
  // long. Returns false if it had to stop at something that it cannot convert.
  bool convert(std::string_view& input, std::string& output,
               std::size_t longest = std::string::npos);

 private:
  explicit Converter(void* descriptor);

  std::unique_ptr<void, void (*)(void*)> descriptor_;
};

}  // namespace nudge
