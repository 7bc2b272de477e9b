#pragma once

#include "cli/interruption.h"
#include "cli/source.h"
#include "files/level_saving.h"

namespace nudge::cli {

// The -o of solve and optimize: the whole collection, with the solutions found added to those that
// it has. Where the path is the input, nothing else of it changes. Without a path it does nothing.
class SolutionOutput {
 public:
  // Throws InputError if the path cannot be written, or its ending does not suit the levels.
  SolutionOutput(const Invocation& call, const Source& source, std::string path);

  // Ctrl-C ends this budget, so that what has been found is still printed and written.
  Budget& budget() { return interruption_.budget(); }
  // `maker` is the note by which other programs know a solver's or an optimiser's work.
  void add(std::size_t index, const WrittenSolution& solution, std::string_view maker);
  void write() const;

 private:
  const Invocation& call_;
  std::string path_;
  bool isInput_ = false;
  Collection collection_;
  std::vector<NewGames> added_;
  Interruption interruption_;
};

}  // namespace nudge::cli
