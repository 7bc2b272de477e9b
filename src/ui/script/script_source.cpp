#include "ui/script/script_source.h"

#include <poll.h>
#include <unistd.h>

#include <array>

#include "base/encoding.h"
#include "base/files.h"

namespace nudge::ui {

ScriptSource::ScriptSource(const std::string& path)
    : name_(path == "-" ? "stdin" : path),
      inputOpen_(path == "-"),
      unread_(inputOpen_ ? "" : readTextFile(path)) {}

void ScriptSource::readSome() {
  pollfd input{STDIN_FILENO, POLLIN};
  if (poll(&input, 1, 8) <= 0) return;
  std::array<char, 4096> chunk{};
  const ssize_t got = read(STDIN_FILENO, chunk.data(), chunk.size());
  if (got > 0) unread_.append(chunk.data(), got);
  inputOpen_ = got > 0;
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
