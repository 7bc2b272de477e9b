#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace nudge {

// What is wrong with a piece of input. Lines count from 1; 0 means that no line is to blame.
struct Problem {
  int line = 0;
  std::string cause;

  // "file:line: cause", leaving out the parts that are unknown.
  std::string describe(std::string_view file) const;
};

// Input that cannot be used at all. Parsers throw it without a file; whoever opened one adds it.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : InputError(Problem{0, cause}) {}
  explicit InputError(const Problem& problem) : InputError({}, problem) {}
  InputError(int line, const std::string& cause) : InputError(Problem{line, cause}) {}
  InputError(std::string_view file, const std::string& cause) : InputError(file, {0, cause}) {}
  InputError(std::string_view file, const Problem& problem)
      : std::runtime_error(problem.describe(file)), problem_(problem) {}

  const Problem& problem() const { return problem_; }

 private:
  Problem problem_;
};

// Runs `work`, and names `file` in any InputError that comes of it.
template <class Work>
auto blaming(std::string_view file, Work work) try {
  return work();
} catch (const InputError& error) {
  throw InputError(file, error.problem());
}

}  // namespace nudge
