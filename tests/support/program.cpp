#include "support/program.h"

#include <nlohmann/json.hpp>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <sstream>

#include "base/text.h"

namespace nudge::test {
namespace {

std::string scriptLines(std::string_view script) { return replaceAll(script, ";", "\n") + '\n'; }

}  // namespace

void useNoDisplay() {
  setenv("SDL_VIDEODRIVER", "dummy", 1);
  setenv("SDL_AUDIODRIVER", "none", 0);
}

std::vector<Json> Outcome::lines() const {
  std::vector<Json> parsed;
  for (const std::string_view line : split(out, '\n')) {
    if (!line.empty()) parsed.push_back(Json::parse(line));
  }
  return parsed;
}

Outcome runNudge(const std::vector<std::string>& arguments) {
  useNoDisplay();
  std::ostringstream out;
  std::ostringstream errors;
  const cli::Exit exit = cli::run(arguments, out, errors);
  return {exit, out.str(), errors.str()};
}

int runInShell(const std::string& line) {
  useNoDisplay();
  setenv("nudge", programPath().c_str(), 1);
  return WEXITSTATUS(std::system((line + "\nexit $?").c_str()));
}

void ScriptedWindow::use(std::string_view levels, std::string_view name) {
  arguments_ = {folder_.write(name, replaceAll(levels, "|", "\n"))};
}

Outcome ScriptedWindow::run(std::string_view script) const {
  std::vector<std::string> arguments = arguments_;
  arguments.insert(arguments.end(), {"--data-dir", folder_ / "data", "--script",
                                     folder_.write("script", scriptLines(script))});
  return runNudge(arguments);
}

std::vector<Json> ScriptedWindow::states(std::string_view script) const {
  const Outcome outcome = run(script);
  if (outcome.exit != cli::Exit::Yes) throw std::runtime_error(outcome.errors);
  return outcome.lines();
}

Json ScriptedWindow::after(std::string_view script) const {
  return states(std::string(script) + ";wait;state").back();
}

WindowProcess::WindowProcess(std::vector<std::string> arguments) {
  useNoDisplay();
  arguments.insert(arguments.begin(), {programPath().string(), "--script", "-"});
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(),
                         [](std::string& text) { return text.data(); });

  std::array<int, 2> ends{};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  const int failed =
      posix_spawn(&process_, pointers[0], &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  channel_ = ends[0];
  if (failed != 0) throw std::runtime_error("cannot start the program");
}

void WindowProcess::send(std::string_view script) const {
  const std::string lines = scriptLines(script);
  if (::send(channel_, lines.data(), lines.size(), MSG_NOSIGNAL) < 0)
    throw std::runtime_error("the program has ended");
}

Json WindowProcess::state() const {
  send("state");
  std::string line;
  for (char c = 0; read(channel_, &c, 1) == 1 && c != '\n';) line += c;
  return Json::parse(line);
}

void WindowProcess::kill() {
  if (process_ == 0) return;
  ::kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
  close(channel_);
  process_ = 0;
}

}  // namespace nudge::test
