#include "system/console.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>

namespace nudge {
namespace {

class HushedErrors {
 public:
  HushedErrors() : original_(dup(STDERR_FILENO)) {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (original_ >= 0) dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  ~HushedErrors() {
    dup2(original_, STDERR_FILENO);
    close(original_);
  }
  HushedErrors(const HushedErrors&) = delete;
  HushedErrors& operator=(const HushedErrors&) = delete;

 private:
  int original_;
};

}  // namespace

int runWithConsole(const std::function<int()>& program) { return program(); }

bool errorsGoToTerminal() { return isatty(STDERR_FILENO) != 0; }

std::optional<std::string> readInput(std::chrono::milliseconds busyTimeout) {
  pollfd input{STDIN_FILENO, POLLIN};
  if (poll(&input, 1, static_cast<int>(busyTimeout.count())) <= 0) return "";
  std::array<char, 4096> chunk{};
  const ssize_t got = read(STDIN_FILENO, chunk.data(), chunk.size());
  return got > 0 ? std::optional(std::string(chunk.data(), got)) : std::nullopt;
}

void withErrorsHushed(const std::function<void()>& work) {
  const HushedErrors hushed;
  work();
}

}  // namespace nudge
