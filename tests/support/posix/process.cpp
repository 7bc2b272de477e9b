#include "support/process.h"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

namespace nudge::test {

void setVariable(const std::string& name, const std::string& value) {
  value.empty() ? unsetenv(name.c_str()) : setenv(name.c_str(), value.c_str(), 1);
}

struct Process::Running {
  pid_t process = 0;
  int channel = -1;
};

Process::Process(const std::filesystem::path& program, const std::vector<std::string>& arguments)
    : running_(std::make_unique<Running>()) {
  std::vector<std::string> words{program.string()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& text) { return text.data(); });

  std::array<int, 2> ends{};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const int failed =
      posix_spawn(&running_->process, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  running_->channel = ends[0];
  if (failed != 0) throw std::runtime_error("cannot start the program");
}

Process::~Process() {
  if (running_->process != 0) {
    kill(running_->process, SIGKILL);
    finish();
  }
  close(running_->channel);
}

void Process::write(std::string_view text) const {
  if (send(running_->channel, text.data(), text.size(), MSG_NOSIGNAL) < 0)
    throw std::runtime_error("the program has ended");
}

std::optional<std::string> Process::readLine() const {
  std::string line;
  for (char c = 0; read(running_->channel, &c, 1) == 1; line += c) {
    if (c == '\n') return line;
  }
  return std::nullopt;
}

int Process::finish() {
  shutdown(running_->channel, SHUT_WR);
  int status = 0;
  waitpid(std::exchange(running_->process, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

}  // namespace nudge::test
