#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "cli/command_line.h"
#include "files/collection_files.h"
#include "puzzle/advisor.h"
#include "puzzle/planner.h"
#include "search/threads.h"

// The commands, which throw InputError for bad input.
namespace nudge::cli {

// What every command is given.
struct Invocation {
  std::ostream& out;
  std::ostream& errors;
  std::string file;
  std::optional<std::size_t> level;
  ReadAs readAs;
  bool json = false;
  std::filesystem::path dataFolder;  // The user's, unless another is named.
};

struct PlanCommandOptions {
  std::string after;
  std::vector<Point> from;
  std::vector<Point> to;
  Preference preference = Preference::FewestMoves;
  OtherPieces others = OtherPieces::Stay;
  double seconds = 10;
  int repeat = 1;
  bool tree = false;
};

struct VerifyOptions {
  std::optional<std::string> solution;
  std::string solutionFile;
};

struct SolveCommandOptions {
  std::string after;
  std::string output;
  double seconds = 60;
  SolveOptions search{.threads = coreCount()};
};

struct OptimizeOptions {
  std::string solutionFile;
  std::string output;
  double seconds = 10;
  OptimiseOptions search{.threads = coreCount()};
};

struct RenderOptions {
  std::string after;
  std::string output;
  std::string skin;
  Size size{800, 600};
};

struct ConvertOptions {
  std::string output;
  WriteOptions format;
  std::vector<Transform> transforms;
};

struct GenerateOptions {
  Recipe recipe;
  std::size_t count = 1;
  std::size_t threads = coreCount();
  std::string output;
};

Exit generate(const Invocation& call, const GenerateOptions& options);
Exit bench(const Invocation& call);
Exit campaign(const Invocation& call);
Exit importSolutions(const Invocation& call, const std::vector<std::string>& paths);
Exit progress(const Invocation& call);
Exit addToLibrary(const Invocation& call, const std::vector<std::string>& paths);
Exit listLibrary(const Invocation& call);
Exit searchLibrary(const Invocation& call, const std::string& text);
Exit exportWholeRecord(const Invocation& call, const std::string& output);
Exit list(const Invocation& call);
Exit walk(const Invocation& call, const PlanCommandOptions& options);
Exit push(const Invocation& call, const PlanCommandOptions& options);
Exit verify(const Invocation& call, const VerifyOptions& options);
Exit solve(const Invocation& call, const SolveCommandOptions& options);
Exit optimize(const Invocation& call, const OptimizeOptions& options);
Exit render(const Invocation& call, const RenderOptions& options);
Exit convert(const Invocation& call, const ConvertOptions& options);

}  // namespace nudge::cli
