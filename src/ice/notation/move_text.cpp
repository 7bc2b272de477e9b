#include "ice/notation/move_text.h"

#include <fmt/core.h>

#include "base/text_edit.h"
#include "ice/rules/actions.h"
#include "ice/rules/board.h"
#include "ice/rules/position.h"

namespace nudge::ice {
namespace {

constexpr std::string_view kSlideLetters = "LRUD";

std::string descriptionOf(const Critter& critter) {
  const Point at = pointOf(critter.at);
  return fmt::format("{} {} {} {}{}", at.y + 1, at.x + 1, capitalised(nameOf(critter.hue)),
                     capitalised(nameOf(critter.species)),
                     critter.held == Item::None ? "" : " w/" + capitalised(nameOf(critter.held)));
}

// Without its comment, and with spaces for its brackets, so that all else stays in its column.
std::string bareLine(std::string_view line) {
  return replaceAll(replaceAll(line.substr(0, line.find('#')), "(", " "), ")", " ");
}

std::string movedLine(std::string line, const SquareMotion& motion) {
  const std::string bare = bareLine(line);
  const std::vector<std::string_view> fields = words(bare);
  const auto columnOf = [&](std::string_view field) { return offsetIn(bare, field); };
  if (!fields.empty() && consistsOf(fields.back(), "LRUDlrud")) {
    for (char& letter : std::span(line).subspan(columnOf(fields.back()), fields.back().size()))
      letter = kSlideLetters[indexOf(
          motion(static_cast<Direction>(kSlideLetters.find(toUpper(letter)))))];
  }
  // From the right, so that the number of a swap is not taken for a row, and so that a number that
  // grows longer does not shift those that are still to come.
  for (std::size_t last = fields.size(); last-- > 1;) {
    const auto row = parseNumber<std::int16_t>(fields[last - 1]);
    const auto column = parseNumber<std::int16_t>(fields[last]);
    if (!row || !column) continue;
    const Point to = motion(Point{*column - 1, *row - 1});
    line.replace(columnOf(fields[last]), fields[last].size(), std::to_string(to.x + 1));
    --last;
    line.replace(columnOf(fields[last]), fields[last].size(), std::to_string(to.y + 1));
  }
  return line;
}

// For any action but a slide.
std::string lineFor(const Position& before, Action action) {
  const Board& board = before.level->board();
  const auto critterOn = [&](Point p) {
    return descriptionOf(*before.state.critterAt(placeOf(p)));
  };
  switch (action.kind) {
    case Action::Kind::Import:
      return fmt::format("Import {} {}", capitalised(nameOf(board.imports[action.index].hue)),
                         capitalised(nameOf(board.imports[action.index].item)));
    case Action::Kind::Recur:
      return "Recur " + critterOn(*board.recursion);
    case Action::Kind::Enter: {
      const Board::Entrance& entrance = before.level->sublevels()[action.index];
      return fmt::format("Enter {}  # {}", critterOn(entrance.at), entrance.name);
    }
    case Action::Kind::Swap: {
      const auto& [offered, item] = board.swaps[action.index];
      return fmt::format(
          "Swap {} ({} -> {})", action.index, critterOn(offered.at),
          descriptionOf(Critter{placeOf(offered.at), item, offered.hue, offered.species}));
    }
    default:
      return "Leave";
  }
}

class ActionReader {
 public:
  using Fields = std::span<const std::string_view>;

  explicit ActionReader(const Position& position)
      : position_(position), selected_(position.lastSlid) {}

  ParsedMoves read(std::string_view text) && {
    for (const std::string_view line : split(text, '\n')) {
      ++line_;
      const std::string bare = bareLine(line);
      const std::vector<std::string_view> fields = words(bare);
      if (!fields.empty() && !parsed_.error) readLine(fields);
    }
    return std::move(parsed_);
  }

 private:
  const Level& level() const { return *position_.level; }
  const State& state() const { return position_.state; }

  [[noreturn]] void reject(const std::string& cause) const { throw InputError(line_, cause); }
  void fail(std::string_view cause, Why why = Why::None) {
    if (!parsed_.error) parsed_.error = {fmt::format("line {}: {}", line_, cause), {why}};
  }

  void play(Action action) {
    if (parsed_.error) return;
    State trial = state();
    if (const Outcome outcome = perform(level(), trial, action); !outcome.accepted())
      return fail({}, outcome.refusal);
    const auto before = position_.level;
    ice::play(position_, parsed_.moves.emplace_back(action.move()));
    if (position_.level != before) selected_.reset();
  }

  // The index of the critter described. All after its row and column may be left out.
  std::optional<std::size_t> find(Fields description) {
    const auto number = [&](std::size_t index) {
      const auto value =
          index < description.size() ? parseNumber<std::int16_t>(description[index]) : std::nullopt;
      if (!value) reject("expected a critter's row and column");
      return *value - 1;
    };
    const Point at{number(1), number(0)};
    const bool isNear =
        Area{{-2, -2}, {Board::kLongestSide + 4, Board::kLongestSide + 4}}.contains(at);
    const Critter* critter = isNear ? state().critterAt(placeOf(at)) : nullptr;
    if (critter == nullptr) {
      fail(fmt::format("there is no critter at {} {}", description[0], description[1]));
      return std::nullopt;
    }
    const std::string given =
        lowerCase(join(std::vector<std::string>(description.begin(), description.end()), " "));
    const std::string actual = descriptionOf(*critter);
    if (description.size() > 2 && replaceAll(given, "grey", "gray") != lowerCase(actual))
      fail("the critter there is " + actual);
    return critter - state().critters().data();
  }

  void readLine(Fields fields) {
    if (equalsIgnoringCase(fields[0], "Import")) return readImport(fields);
    if (equalsIgnoringCase(fields[0], "Swap")) return readSwap(fields);
    if (equalsIgnoringCase(fields[0], "Enter")) return readEnter(fields);
    if (equalsIgnoringCase(fields[0], "Leave")) return play({Action::Kind::Leave});
    if (equalsIgnoringCase(fields[0], "Recur")) {
      const auto index = fields.size() > 1 ? find(fields.subspan(1)) : std::nullopt;
      if (index && pointOf(state().critters()[*index].at) != level().board().recursion)
        fail("that critter does not stand on the recursion");
      return play({Action::Kind::Recur});
    }
    if (!consistsOf(fields.back(), "LRUDlrud"))
      reject(fmt::format("'{}' is not a run of U, D, L and R", fields.back()));
    if (fields.size() > 1) selected_ = find(fields.first(fields.size() - 1));
    for (const char letter : fields.back()) {
      if (!selected_) return fail("no critter has been selected");
      play({Action::Kind::Slide, static_cast<std::uint8_t>(*selected_),
            static_cast<Direction>(kSlideLetters.find(toUpper(letter)))});
    }
  }

  void readImport(Fields fields) {
    const auto hue = fields.size() == 3 ? hueNamed(fields[1]) : std::nullopt;
    const auto item = fields.size() == 3 ? itemNamed(fields[2]) : std::nullopt;
    if (!hue || !item) reject("expected Import, a colour and an item");
    const std::vector<Board::Import>& offers = level().board().imports;
    std::uint8_t index = 0;
    while (index < offers.size() && (offers[index].hue != hue || offers[index].item != item ||
                                     (state().offers.chosenImports >> index & 1) != 0))
      ++index;
    play({Action::Kind::Import, index});
  }

  void readEnter(Fields fields) {
    const std::optional<std::size_t> index = find(fields.subspan(1));
    if (!index) return;
    const auto sublevels = level().sublevels();
    const auto entrance =
        std::ranges::find(sublevels, pointOf(state().critters()[*index].at), &Board::Entrance::at);
    if (entrance == sublevels.end())
      return fail("that critter does not stand on an entrance to a sublevel");
    play({Action::Kind::Enter, static_cast<std::uint8_t>(entrance - sublevels.begin())});
  }

  void readSwap(Fields fields) {
    const auto index = fields.size() > 1 ? parseNumber<std::uint8_t>(fields[1]) : std::nullopt;
    if (!index) reject("expected the number of a swap");
    const auto arrow = std::ranges::find(fields, "->");
    const bool isDescribed = arrow != fields.end();
    if (isDescribed) find({fields.begin() + 2, arrow});
    play({Action::Kind::Swap, *index});
    if (isDescribed && !parsed_.error) find({arrow + 1, fields.end()});
    selected_.reset();
  }

  Position position_;
  std::optional<std::size_t> selected_;
  int line_ = 0;
  ParsedMoves parsed_;
};

}  // namespace

ParsedMoves readActions(const Position& position, std::string_view text) {
  return ActionReader(position).read(text);
}

std::string writeActions(Position position, MoveSpan moves) {
  std::string text;
  std::optional<std::size_t> selected;
  for (const Move move : moves) {
    const Action action = Action::of(move);
    const Position before = position;
    play(position, move);
    if (action.kind != Action::Kind::Slide) {
      appendLine(text, lineFor(before, action));
    } else {
      if (selected != action.index)
        appendLine(text,
                   fmt::format("{:29} ", descriptionOf(before.state.critters()[action.index])));
      text += kSlideLetters[indexOf(action.direction)];
    }
    const bool goesOn = action.kind == Action::Kind::Slide && position.level == before.level;
    selected = goesOn ? std::optional<std::size_t>(action.index) : std::nullopt;
  }
  return text;
}

std::string movedActions(std::string_view text, const SquareMotion& motion) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n'))
    lines.push_back(movedLine(std::string(line), motion));
  return join(lines, "\n");
}

std::string describeAction(const Level& level, const State& state, Action action) {
  const Board& board = level.board();
  switch (action.kind) {
    case Action::Kind::Slide:
      return fmt::format("Slide the {} {} {}", nameOf(state.critters()[action.index].hue),
                         nameOf(state.critters()[action.index].species),
                         kDirectionNames[indexOf(action.direction)]);
    case Action::Kind::Swap: {
      const Board::Swap& swap = board.swaps[action.index];
      return fmt::format("Swap for {} {}{}", nameOf(swap.critter.hue), nameOf(swap.critter.species),
                         swap.item == Item::None ? "" : fmt::format(" + {}", nameOf(swap.item)));
    }
    case Action::Kind::Import:
      return fmt::format("Give {} a {}", nameOf(board.imports[action.index].hue),
                         nameOf(board.imports[action.index].item));
    case Action::Kind::Enter:
      return "Enter " + titleOf(level.sublevels()[action.index]);
    case Action::Kind::Leave:
      return "Leave";
    case Action::Kind::Recur:
      break;
  }
  return "Recur";
}

}  // namespace nudge::ice
