#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// What tests need of the system.
namespace nudge::test {

// For this process and those that it starts. An empty value removes the variable.
void setVariable(const std::string& name, const std::string& value);

// Another program, with its standard input and output led to this one.
class Process {
 public:
  Process(const std::filesystem::path& program, const std::vector<std::string>& arguments);
  // Gives it no chance to clean up.
  ~Process();

  // Throws if it has ended.
  void write(std::string_view text) const;
  // Without its "\n". Nothing at the end of the output.
  std::optional<std::string> readLine() const;
  // Ends its input, waits for it, and returns its exit code.
  int finish();

 private:
  struct Running;

  std::unique_ptr<Running> running_;
};

}  // namespace nudge::test
