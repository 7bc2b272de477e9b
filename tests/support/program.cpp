#include "support/program.h"

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <sstream>

#include "base/text.h"
#include "support/stand_ins.h"

namespace nudge::test {
namespace {

std::string scriptLines(std::string_view script) { return replaceAll(script, ";", "\n") + '\n'; }

}  // namespace

void useNoDisplay() {
  setVariable("SDL_VIDEODRIVER", "dummy");
  if (std::getenv("SDL_AUDIODRIVER") == nullptr) setVariable("SDL_AUDIODRIVER", "none");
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
  SteppedClock clock;
  const cli::Exit exit = cli::run(arguments, out, errors, clock);
  return {exit, out.str(), errors.str()};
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
  arguments.insert(arguments.begin(), {"--script", "-"});
  process_.emplace(programPath(), arguments);
}

void WindowProcess::send(std::string_view script) const { process_->write(scriptLines(script)); }

Json WindowProcess::state() const {
  send("state");
  return Json::parse(process_->readLine().value_or(""));
}

}  // namespace nudge::test
