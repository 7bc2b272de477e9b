#include "cli/command_line.h"

#include <CLI/CLI.hpp>

#include <cmath>

#include "base/encoding.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "library/generating.h"
#include "system/folders.h"
#include "ui/window.h"

namespace nudge::cli {
namespace {

// An option whose text `parse` turns into an optional value for `store`.
template <class Parse, class Store>
CLI::Option* addParsed(CLI::App& app, const std::string& name, const std::string& form,
                       const std::string& help, Parse parse, Store store) {
  const auto take = [=](const std::string& text) {
    const auto value = parse(text);
    if (!value) throw CLI::ValidationError("expected " + form + ", not '" + text + "'");
    store(*value);
  };
  return app.add_option(name, help)->type_name(form)->each(take);
}

std::optional<OptimiseOptions::Stretch> parseStretch(std::string_view text) {
  const auto ends = split(text, '-');
  if (ends.size() != 2) return std::nullopt;
  const auto first = parseNumber<std::size_t>(ends[0]);
  const auto last = parseNumber<std::size_t>(ends[1]);
  if (!first || !last || *first == 0 || *last < *first) return std::nullopt;
  return OptimiseOptions::Stretch{*first - 1, *last};
}

std::optional<Preference> preferenceNamed(std::string_view name) {
  if (name == "moves") return Preference::FewestMoves;
  return name == "pushes" ? std::optional(Preference::FewestPushes) : std::nullopt;
}

std::optional<Metric> optimisedMetricNamed(std::string_view name) {
  if (const auto preference = preferenceNamed(name)) return metricOf(*preference);
  if (name == "box-lines") return Metric::BoxLines;
  return name == "box-changes" ? std::optional(Metric::BoxChanges) : std::nullopt;
}

std::optional<OtherPieces> othersNamed(std::string_view name) {
  for (const OtherPieces others :
       {OtherPieces::Stay, OtherPieces::Known, OtherPieces::Return, OtherPieces::Move}) {
    if (name == nameOf(others)) return others;
  }
  return std::nullopt;
}

std::optional<Transform::Kind> mirrorNamed(std::string_view name) {
  if (name == "left-right") return Transform::Kind::MirrorLeftToRight;
  if (name == "top-bottom") return Transform::Kind::MirrorTopToBottom;
  if (name == "horizontal" || name == "vertical") {
    throw CLI::ValidationError("programs disagree on what '" + std::string(name) +
                               "' means; use left-right or top-bottom");
  }
  return std::nullopt;
}

std::optional<std::string> encodingNamed(const std::string& name) {
  return isEncoding(name) ? std::optional(name) : std::nullopt;
}

// CLI::Range lets "nan" through, as that is neither too small nor too large.
std::string refuseNan(const std::string& text) {
  return std::isnan(std::strtod(text.c_str(), nullptr)) ? "expected seconds, not '" + text + "'"
                                                        : "";
}

constexpr int kLargestPictureSide = 16384;

std::optional<Size> pictureSize(std::string_view text) {
  const auto size = parseSize(text);
  if (size && std::max(size->width, size->height) > kLargestPictureSide) {
    throw CLI::ValidationError(
        "--size", "the limit is " + std::to_string(kLargestPictureSide) + " pixels a side");
  }
  return size;
}

// Declares the commands and their options; nothing else knows CLI11.
class CommandLine {
 public:
  CommandLine(std::ostream& out, std::ostream& errors, ui::Clock& clock)
      : call_{out, errors}, clock_(clock) {
    app_.set_version_flag("--version", "nudge " NUDGE_VERSION);
    app_.require_subcommand(0, 1);
    app_.allow_windows_style_options(false);  // What begins with a slash is a path.
    app_.footer("Without a command, opens the window. Exit status: 0 yes, 1 no, 2 bad input.");
    app_.add_option("FILE", call_.file, "A level file, or a folder or archive of them");
    app_.add_option("--script", script_,
                    "Feed the window the events in this file (- for standard input)");
    addCommonOptions(app_);

    addCommand("list", "List the levels of a collection", [this] { return list(call_); });
    addWalk();
    addPush();
    addVerify();
    addSolve();
    addOptimize();
    addRender();
    addConvert();
    addGenerate();
    addSubcommand(app_, "bench", "Solve the built-in levels, and print a signature of the work",
                  [this] { return bench(call_); });
    addSubcommand(app_, "campaign", "List the campaign's chapters and levels",
                  [this] { return campaign(call_); });
    addLibrary();
    addPaths(addSubcommand(app_, "import", "Take the winning games in files as your own",
                           [this] { return importSolutions(call_, paths_); }));
    addCommand("progress", "Show your solutions and lines for a level, or for each",
               [this] { return progress(call_); });
  }

  Exit run(std::vector<std::string> arguments) {
    std::ranges::reverse(arguments);
    try {
      app_.parse(arguments);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error, call_.out, call_.errors) == 0 ? Exit::Yes : Exit::BadInput;
    }
    if (call_.dataFolder.empty()) call_.dataFolder = userDataFolder();
    return chosen_ ? chosen_() : openWindow();
  }

 private:
  Exit openWindow() {
    const ui::WindowOptions options{call_.file, call_.level, call_.readAs, call_.dataFolder,
                                    script_};
    return ui::runWindow(options, clock_, call_.out, call_.errors) ? Exit::Yes : Exit::BadInput;
  }

  void addCommonOptions(CLI::App& command) {
    addParsed(command, "--level", "N", "The level, counting from 1", parseNumber<std::size_t>,
              [this](std::size_t n) { call_.level = n; });
    addParsed(command, "--tiling", "square|hex|triangle|octagon", "For files that do not say",
              tilingNamed, [this](Tiling t) { call_.readAs.tiling = t; });
    addParsed(command, "--encoding", "ENCODING", "Of the level file, such as CP1251 or SHIFT_JIS",
              encodingNamed, [this](const std::string& name) { call_.readAs.encoding = name; });
    command.add_flag("--json", call_.json, "Print one JSON object a line");
    command.add_option_function<std::string>(
        "--data-dir", [this](const std::string& folder) { call_.dataFolder = folder; },
        "Keep progress here instead of in the user's data folder");
  }

  CLI::App& addSubcommand(CLI::App& parent, const std::string& name, const std::string& help,
                          const std::function<Exit()>& action) {
    CLI::App& command = *parent.add_subcommand(name, help);
    command.footer("");
    addCommonOptions(command);
    command.callback([this, action] { chosen_ = action; });
    return command;
  }

  // A subcommand that works on a FILE.
  CLI::App& addCommand(const std::string& name, const std::string& help,
                       const std::function<Exit()>& action) {
    CLI::App& command = addSubcommand(app_, name, help, action);
    command.add_option("FILE", call_.file, "A level file, or a folder or archive of them")
        ->required();
    return command;
  }

  void addPaths(CLI::App& command) {
    command.add_option("PATH", paths_, "Files, folders and archives")->required();
  }

  void addLibrary() {
    CLI::App& library =
        *app_.add_subcommand("library", "Add to your library, list it or search it");
    library.footer("");
    library.require_subcommand(1);
    addCommonOptions(library);
    addPaths(addSubcommand(library, "add", "Keep a copy of each collection in these",
                           [this] { return addToLibrary(call_, paths_); }));
    addSubcommand(library, "list", "List the collections, and how much of each is solved",
                  [this] { return listLibrary(call_); });
    addSubcommand(library, "search", "Find levels by title, author or collection",
                  [this] { return searchLibrary(call_, text_); })
        .add_option("TEXT", text_, "Words that all have to be there")
        ->required();
    addSubcommand(library, "export",
                  "Write all your solutions and lines to a file that import takes",
                  [this] { return exportWholeRecord(call_, text_); })
        .add_option("OUT", text_, "The file to write, such as record.nudge")
        ->required();
  }

  static void addAfter(CLI::App& command, std::string& moves) {
    command.add_option("--after", moves, "Start from the position after these moves");
  }

  static CLI::Option* addPoint(CLI::App& command, const std::string& name, const std::string& help,
                               std::vector<Point>& points) {
    const auto add = [&points](Point p) { points.push_back(p); };
    return addParsed(command, name, "X,Y", help, parsePoint, add)->required();
  }

  void addPlanOptions(CLI::App& command) {
    addAfter(command, plan_.after);
    command.add_option("--repeat", plan_.repeat, "Plan this many times and report the best time")
        ->check(CLI::Range(1, 1'000'000'000));
    command.add_flag("--tree", plan_.tree, "Print the plan tree");
    addParsed(command, "--others", "stay|known|return|move",
              "What may happen to other crates (stay)", othersNamed,
              [this](OtherPieces others) { plan_.others = others; });
    addTimeLimit(command, plan_.seconds);
  }

  void addWalk() {
    CLI::App& command = addCommand("walk", "Plan the shortest walk to a cell",
                                   [this] { return walk(call_, plan_); });
    addPoint(command, "--to", "Where to go: column and row, from 0", plan_.to);
    addPlanOptions(command);
  }

  void addPush() {
    CLI::App& command = addCommand("push", "Plan the shortest way to take a crate to a cell",
                                   [this] { return push(call_, plan_); });
    addPoint(command, "--from", "The crate; give several to move a group", plan_.from)->take_all();
    addPoint(command, "--to", "Where to: column and row, from 0", plan_.to)->take_all();
    addPlanOptions(command);
    addParsed(command, "--prefer", "moves|pushes", "Which to have fewest of", preferenceNamed,
              [this](Preference preference) { plan_.preference = preference; });
  }

  static void addTimeLimit(CLI::App& command, double& seconds) {
    command.add_option("--time-limit", seconds, "In seconds, for each level")
        ->check(CLI::Range(0.0, 1e8))
        ->check(refuseNan)
        ->capture_default_str();
  }

  static void addThreads(CLI::App& command, std::size_t& threads) {
    command.add_option("--threads", threads, "By default, one for each core")
        ->check(CLI::Range(1, 256));
  }

  static void addThreadsAndMemory(CLI::App& command, std::size_t& threads, std::size_t& bytes) {
    addThreads(command, threads);
    command
        .add_option_function<std::size_t>(
            "--memory", [&bytes](std::size_t megabytes) { bytes = megabytes << 20; }, "In MB (512)")
        ->check(CLI::Range(1, 1 << 20));
  }

  void addSolve() {
    CLI::App& command = addCommand("solve", "Find a solution to a level, or to each",
                                   [this] { return solve(call_, solve_); });
    addAfter(command, solve_.after);
    command
        .add_option("-o,--output", solve_.output,
                    "Also write the collection, with the solutions found")
        ->excludes("--after");
    addTimeLimit(command, solve_.seconds);
    addThreadsAndMemory(command, solve_.search.threads, solve_.search.bytes);
    std::optional<Preference>& fewest = solve_.search.optimal;
    CLI::Option* optimal = command.add_flag_callback(
        "--optimal", [&fewest] { fewest = fewest.value_or(Preference::FewestPushes); },
        "Go on to prove the fewest pushes, moves or pieces");
    addParsed(command, "--prefer", "pushes|moves", "Which to prove the fewest of (pushes)",
              preferenceNamed, [&fewest](Preference preference) { fewest = preference; })
        ->needs(optimal);
  }

  void addOptimize() {
    CLI::App& command =
        addCommand("optimize", "Shorten a solution, or each level's best stored one",
                   [this] { return optimize(call_, optimize_); });
    command.add_option("--solution-file", optimize_.solutionFile, "A file that holds the moves");
    command.add_option("-o,--output", optimize_.output,
                       "Also write the collection, with the shorter solutions");
    addParsed(command, "--prefer", "moves|pushes|box-lines|box-changes",
              "Which to have fewest of (moves)", optimisedMetricNamed,
              [this](Metric metric) { optimize_.search.metric = metric; });
    addParsed(command, "--moves", "FIRST-LAST, from 1", "Only this stretch of the solution",
              parseStretch,
              [this](OptimiseOptions::Stretch stretch) { optimize_.search.stretch = stretch; });
    addTimeLimit(command, optimize_.seconds);
    addThreadsAndMemory(command, optimize_.search.threads, optimize_.search.bytes);
  }

  void addVerify() {
    CLI::App& command = addCommand("verify", "Replay a solution, or all the stored ones",
                                   [this] { return verify(call_, verify_); });
    CLI::Option* text = command.add_option_function<std::string>(
        "--solution", [this](const std::string& moves) { verify_.solution = moves; }, "The moves");
    command.add_option("--solution-file", verify_.solutionFile, "A file that holds the moves")
        ->excludes(text);
  }

  void addRender() {
    CLI::App& command = addCommand("render", "Draw a level as a PNG picture",
                                   [this] { return render(call_, render_); });
    command.add_option("-o,--output", render_.output, "The picture to write")->required();
    addParsed(command, "--size", "WxH",
              "In pixels, up to " + std::to_string(kLargestPictureSide) + " a side (800x600)",
              pictureSize, [this](Size size) { render_.size = size; });
    command.add_option("--skin", render_.skin, "A skin, for a crate level on squares")
        ->type_name("PICTURE");
    addAfter(command, render_.after);
  }

  void addGenerate() {
    CLI::App& command = addSubcommand(app_, "generate", "Make new levels, with their solutions",
                                      [this] { return generate(call_, generate_); });
    addThreads(command, generate_.threads);
    Recipe& recipe = generate_.recipe;
    std::vector<std::string> kinds;
    for (const Generator* generator : generators()) kinds.emplace_back(generator->kind);
    command.add_option("KIND", recipe.kind, "What to make")
        ->required()
        ->check(CLI::IsMember(kinds));
    addParsed(command, "--seed", "N", "The same seed gives the same levels",
              parseNumber<std::uint64_t>, [&recipe](std::uint64_t seed) { recipe.seed = seed; })
        ->required();
    command.add_option("--count", generate_.count, "How many")->check(CLI::Range(1, 100'000));
    command.add_option("--difficulty", recipe.difficulty, "(3)")
        ->check(CLI::Range(1, Recipe::kHardest));
    command.add_option("--sections", recipe.sections, "Of a dungeon (5)")
        ->check(CLI::Range(Recipe::kFewestSections, Recipe::kMostSections));
    const auto wishFor = [&recipe](const std::string& names) {
      recipe.wishes += (recipe.wishes.empty() || names.empty() ? "" : "+") + names;
    };
    command.add_option_function<std::string>("--shape", wishFor,
                                             "Of the floor: mirror, rooms, hub, loop and more");
    command.add_option_function<std::string>("--theme", wishFor,
                                             "Ideas or mechanics that it has to need, joined by +");
    command.add_option_function<std::string>(
        "--rooms", wishFor, "Of a dungeon: round, diamond, cave or rectangular, joined by +");
    addParsed(command, "--size", "WxH", "Of a dungeon's sections, a rink or a railway", parseSize,
              [&recipe](Size size) { recipe.size = size; });
    command.add_option("-o,--output", generate_.output, "The file to write")->required();
  }

  void addConvert() {
    CLI::App& command = addCommand("convert", "Write a collection in another format",
                                   [this] { return convert(call_, convert_); });
    command.add_option("OUT", convert_.output, "The file to write; its ending chooses the format")
        ->required();
    command.add_flag("--rle", convert_.format.runLength, "Use run-length encoding");
    command.add_flag("--bare", convert_.format.bare,
                     "One level as JSON with just its tessellation and board");

    using Kind = Transform::Kind;
    const auto add = [this](Kind kind, int steps = 1) {
      convert_.transforms.push_back({kind, steps});
    };
    addParsed(command, "--rotate", "STEPS",
              "Turn clockwise, by 90 degrees a step (hexagons and triangles: 60)", parseNumber<int>,
              [add](int steps) { add(Kind::Rotate, steps); });
    addParsed(command, "--mirror", "left-right|top-bottom", "Swap those sides", mirrorNamed, add);
    const auto addFlag = [&](const std::string& name, Kind kind, const std::string& help) {
      command.add_flag_callback(
          name, [add, kind] { add(kind); }, help);
    };
    addFlag("--enclose", Kind::Enclose, "Wall in a play area that reaches the edge");
    addFlag("--normalize", Kind::Normalize, "Crop to the play area and rebuild its walls");
    addFlag("--tidy", Kind::Tidy, "Remove whatever makes no difference to the puzzle");
    addFlag("--trim", Kind::Trim, "Drop the empty margins");
  }

  CLI::App app_{"Nudge: point at where you want it, and it works out the steps.", "nudge"};
  Invocation call_;
  ui::Clock& clock_;
  std::vector<std::string> paths_;
  std::string text_;
  std::string script_;
  PlanCommandOptions plan_;
  VerifyOptions verify_;
  SolveCommandOptions solve_;
  OptimizeOptions optimize_;
  RenderOptions render_;
  ConvertOptions convert_;
  GenerateOptions generate_;
  std::function<Exit()> chosen_;
};

}  // namespace

Exit run(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors,
         ui::Clock& clock) {
  try {
    const Exit exit = CommandLine(out, errors, clock).run(std::move(arguments));
    if (out.flush()) return exit;
    errors << "cannot write to standard output" << std::endl;
  } catch (const std::runtime_error& error) {
    errors << printable(error.what()) << std::endl;
  } catch (const std::bad_alloc&) {
    errors << "there is not enough memory" << std::endl;
  }
  return Exit::BadInput;
}

}  // namespace nudge::cli
