#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

#include "cli/command_line.h"
#include "support/places.h"
#include "support/process.h"

namespace nudge::test {

using Json = nlohmann::json;

struct Outcome {
  cli::Exit exit = cli::Exit::Yes;
  std::string out;
  std::string errors;

  // Each line of `out`.
  std::vector<Json> lines() const;
};

// Windows that are opened from now on cannot be seen, nor heard unless SDL_AUDIODRIVER is set.
void useNoDisplay();

// The command line, within this process, without a display and on a stepped clock.
Outcome runNudge(const std::vector<std::string>& arguments);

// A window with a data folder of its own, which outlasts each run.
class ScriptedWindow {
 public:
  const ScratchFolder& folder() const { return folder_; }
  // Chooses what later runs open: a file with this text, in which '|' ends a line.
  void use(std::string_view levels, std::string_view name = "level.xsb");
  void useArguments(std::vector<std::string> arguments) { arguments_ = std::move(arguments); }

  // `script` has its commands separated by ';'.
  Outcome run(std::string_view script) const;
  // What each `state` printed. Throws if the run fails.
  std::vector<Json> states(std::string_view script) const;
  // The state once all has come to rest after the script.
  Json after(std::string_view script) const;

 private:
  ScratchFolder folder_;
  std::vector<std::string> arguments_;
};

// The real program in a process of its own, fed a script line by line.
class WindowProcess {
 public:
  explicit WindowProcess(std::vector<std::string> arguments);

  void send(std::string_view script) const;
  Json state() const;
  // Gives it no chance to clean up.
  void kill() { process_.reset(); }

 private:
  std::optional<Process> process_;
};

}  // namespace nudge::test
