#include "ui/script/script_source.h"

#include "base/encoding.h"
#include "base/files.h"
#include "system/console.h"

namespace nudge::ui {

ScriptSource::ScriptSource(const std::string& path)
    : name_(path == "-" ? "stdin" : path),
      inputOpen_(path == "-"),
      unread_(inputOpen_ ? "" : readTextFile(path)) {}

void ScriptSource::readSome() {
  const std::optional<std::string> arrived = readInput(std::chrono::milliseconds(8));
  unread_ += arrived.value_or("");
  inputOpen_ = arrived.has_value();
}

std::optional<std::string> ScriptSource::nextLine() {
  if (inputOpen_ && unread_.find('\n') == std::string::npos) readSome();
  const std::size_t end = unread_.find('\n');
  if (ended() || (inputOpen_ && end == std::string::npos)) return std::nullopt;
  const std::string line = decodeText(unread_.substr(0, end));
  unread_.erase(0, end == std::string::npos ? end : end + 1);
  ++lineNumber_;
  return line;
}

}  // namespace nudge::ui
