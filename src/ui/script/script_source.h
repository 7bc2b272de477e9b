#pragma once

#include <optional>
#include <string>

namespace nudge::ui {

// The lines of a script. Standard input is read as it comes, without holding up the window.
class ScriptSource {
 public:
  // "-" is standard input. Throws InputError.
  explicit ScriptSource(const std::string& path);

  // Nothing if no whole line has arrived within a few milliseconds.
  std::optional<std::string> nextLine();
  bool ended() const { return !inputOpen_ && unread_.empty(); }

  const std::string& name() const { return name_; }
  int lineNumber() const { return lineNumber_; }

 private:
  void readSome();

  std::string name_;
  bool inputOpen_;
  std::string unread_;
  int lineNumber_ = 0;
};

}  // namespace nudge::ui
