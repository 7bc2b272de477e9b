#include "ice/formats/sublevels.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "ice/game/ice_setup.h"
#include "ice/rules/level.h"

namespace nudge::ice {
namespace {

constexpr std::string_view kSublevelKey = "Sublevel";
// Each entrance counts, even if several lead to one level.
constexpr std::size_t kMostLevelsInWorld = 64;

using SublevelsByName = std::map<std::string, LevelRecord>;

// The first level with a name has it, so that adding a copy of a sublevel leaves its world alone.
SublevelsByName sublevelsAmong(std::span<const LevelRecord> levels) {
  SublevelsByName named;
  for (const LevelRecord& level : levels) {
    if (const auto name = noteOf(level, kSublevelKey)) named.emplace(*name, level);
  }
  return named;
}

class WorldLinker {
 public:
  explicit WorldLinker(std::span<const LevelRecord> levels) : named_(sublevelsAmong(levels)) {}

  bool hasSublevels() const { return !named_.empty(); }

  // Throws InputError.
  Board linked(Board board) {
    path_.clear();
    count_ = 1;
    link(board);
    return board;
  }

 private:
  struct Linked {
    std::shared_ptr<const Sublevel> sublevel;
    std::size_t levels;
  };

  [[noreturn]] static void fail(const Board::Entrance& entrance, std::string_view cause) {
    throw InputError(entrance.line, fmt::format("the sublevel {} {}", entrance.name, cause));
  }

  void link(Board& board) {
    for (Board::Entrance& entrance : board.entrances) {
      if (named_.contains(entrance.name)) entrance.leadsTo = sublevelBehind(entrance);
    }
  }

  void count(const Board::Entrance& entrance, std::size_t levels) {
    count_ += levels;
    if (count_ > kMostLevelsInWorld)
      fail(entrance,
           fmt::format("takes the world past the limit of {} levels", kMostLevelsInWorld));
  }

  std::shared_ptr<const Sublevel> sublevelBehind(const Board::Entrance& entrance) {
    if (const auto known = linked_.find(entrance.name); known != linked_.end()) {
      count(entrance, known->second.levels);
      return known->second.sublevel;
    }

    if (std::ranges::count(path_, entrance.name) > 0)
      fail(entrance, "is inside itself; a level starts again by 'recur' instead");
    const LevelRecord& level = named_.at(entrance.name);
    if (const auto problem = level.setup->problem())
      fail(entrance, "cannot be played: " + problem->cause);

    const std::size_t before = count_;
    count(entrance, 1);
    Board board = asIce(*level.setup).board();
    path_.push_back(entrance.name);
    link(board);
    path_.pop_back();
    auto sublevel =
        std::make_shared<const Sublevel>(Sublevel{level.title, level.notes, std::move(board)});
    linked_[entrance.name] = {sublevel, count_ - before};
    return sublevel;
  }

  SublevelsByName named_;
  std::map<std::string, Linked> linked_;
  std::vector<std::string> path_;
  std::size_t count_ = 0;
};

void addMissing(const Board& board, SublevelsByName& named, std::vector<LevelRecord>& missing) {
  for (const Board::Entrance& entrance : board.entrances) {
    if (!entrance.leadsTo) continue;
    const Sublevel& sublevel = *entrance.leadsTo;
    const LevelRecord level{.title = sublevel.title,
                            .notes = sublevel.notes,
                            .setup = std::make_shared<IceSetup>(sublevel.board)};
    const auto [holder, isNew] = named.emplace(entrance.name, level);
    if (asIce(*holder->second.setup).text() != asIce(*level.setup).text())
      throw InputError(fmt::format("two different levels would be the sublevel {}", entrance.name));
    if (isNew) missing.push_back(level);
    addMissing(sublevel.board, named, missing);
  }
}

}  // namespace

void linkSublevels(std::vector<LevelRecord>& levels) {
  WorldLinker linker(levels);
  for (LevelRecord& level : levels) {
    const IceSetup& setup = asIce(*level.setup);
    if (!linker.hasSublevels() || setup.board().entrances.empty()) continue;
    try {
      level.setup = std::make_shared<IceSetup>(linker.linked(setup.board()), setup.line());
    } catch (const InputError& error) {
      level.setup = std::make_shared<IceSetup>(error.problem(), setup.text());
    }
  }
}

std::vector<LevelRecord> sublevelsMissingFrom(std::span<const LevelRecord> levels) {
  SublevelsByName named = sublevelsAmong(levels);
  std::vector<LevelRecord> missing;
  for (const LevelRecord& level : levels) addMissing(asIce(*level.setup).board(), named, missing);
  return missing;
}

}  // namespace nudge::ice
