#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace nudge {

// Turns text from one encoding into another.
class Converter {
 public:
  // Nothing unless both names are known.
  static std::optional<Converter> between(const std::string& from, const std::string& to);

  ~Converter();
  Converter(Converter&&) noexcept;
  Converter& operator=(Converter&&) noexcept;

  // Moves text from the front of `input` to the end of `output`, until that is `longest` bytes
  // long. Returns false if it had to stop at something that it cannot convert.
  bool convert(std::string_view& input, std::string& output,
               std::size_t longest = std::string::npos);

 private:
  struct State;

  explicit Converter(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

// While one exists, C libraries on this thread take the locale's encoding to be UTF-8, where the
// system allows.
class Utf8Locale {
 public:
  Utf8Locale();
  ~Utf8Locale();

 private:
  struct Earlier;

  std::unique_ptr<Earlier> earlier_;
};

}  // namespace nudge
