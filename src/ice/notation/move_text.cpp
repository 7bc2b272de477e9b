#include "ice/notation/move_text.h"

#include <fmt/core.h>

#include "ice/notation/words.h"
#include "ice/rules/actions.h"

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
  const auto columnOf = [&](std::string_view field) {
    return static_cast<std::size_t>(field.data() - bare.data());
  };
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

class ActionReader {
 public:
  using Fields = std::span<const std::string_view>;

  ActionReader(const Level& level, const State& state, std::optional<std::size_t> selected)
      : level_(level), state_(state), selected_(selected) {}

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
  [[noreturn]] void reject(const std::string& cause) const {
    throw InputError(Problem{line_, cause});
  }
  void fail(std::string_view cause) {
    if (!parsed_.error) parsed_.error = fmt::format("line {}: {}", line_, cause);
  }

  void play(Action action) {
    if (parsed_.error) return;
    const Outcome outcome = perform(level_, state_, action);
    outcome.accepted() ? parsed_.moves.push_back(action.move()) : fail(outcome.refusal);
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
    const Critter* critter = isNear ? state_.critterAt(placeOf(at)) : nullptr;
    if (critter == nullptr) {
      fail(fmt::format("there is no critter at {} {}", description[0], description[1]));
      return std::nullopt;
    }
    const std::string given =
        lowerCase(join(std::vector<std::string>(description.begin(), description.end()), " "));
    const std::string actual = descriptionOf(*critter);
    if (description.size() > 2 && replaceAll(given, "grey", "gray") != lowerCase(actual))
      fail("the critter there is " + actual);
    return critter - state_.critters().data();
  }

  void readLine(Fields fields) {
    if (equalsIgnoringCase(fields[0], "Import")) return readImport(fields);
    if (equalsIgnoringCase(fields[0], "Swap")) return readSwap(fields);
    if (equalsIgnoringCase(fields[0], "Recur")) {
      const auto index = fields.size() > 1 ? find(fields.subspan(1)) : std::nullopt;
      if (index && pointOf(state_.critters()[*index].at) != level_.board().recursion)
        fail("that critter does not stand on the recursion");
      return play({Action::Kind::Recur});
    }
    if (!consistsOf(fields.back(), "LRUDlrud"))
      reject(fmt::format("'{}' is not a run of U, D, L and R", fields.back()));
    if (fields.size() > 1) selected_ = find(fields.first(fields.size() - 1));
    if (!selected_) return fail("no critter has been selected");
    for (const char letter : fields.back()) {
      play({Action::Kind::Slide, static_cast<std::uint8_t>(*selected_),
            static_cast<Direction>(kSlideLetters.find(toUpper(letter)))});
    }
  }

  void readImport(Fields fields) {
    const auto hue = fields.size() == 3 ? hueNamed(fields[1]) : std::nullopt;
    const auto item = fields.size() == 3 ? itemNamed(fields[2]) : std::nullopt;
    if (!hue || !item) reject("expected Import, a colour and an item");
    const std::vector<Board::Import>& offers = level_.board().imports;
    std::uint8_t index = 0;
    while (index < offers.size() && (offers[index].hue != hue || offers[index].item != item ||
                                     (state_.offers.chosenImports >> index & 1) != 0))
      ++index;
    play({Action::Kind::Import, index});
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

  const Level& level_;
  State state_;
  std::optional<std::size_t> selected_;
  int line_ = 0;
  ParsedMoves parsed_;
};

}  // namespace

ParsedMoves readActions(const Level& level, State state, std::optional<std::size_t> selected,
                        std::string_view text) {
  return ActionReader(level, state, selected).read(text);
}

std::string writeActions(const Level& level, State state, MoveSpan moves) {
  const Board& board = level.board();
  std::string text;
  std::optional<std::size_t> selected;
  for (const Move move : moves) {
    const Action action = Action::of(move);
    const State before = state;
    attempt(level, state, action);
    if (action.kind == Action::Kind::Slide) {
      if (selected != action.index)
        appendLine(text, fmt::format("{:29} ", descriptionOf(before.critters()[action.index])));
      selected = action.index;
      text += kSlideLetters[indexOf(action.direction)];
      continue;
    }
    selected.reset();
    if (action.kind == Action::Kind::Import) {
      appendLine(text,
                 fmt::format("Import {} {}", capitalised(nameOf(board.imports[action.index].hue)),
                             capitalised(nameOf(board.imports[action.index].item))));
    } else if (action.kind == Action::Kind::Recur) {
      appendLine(text, "Recur " + descriptionOf(*before.critterAt(placeOf(*board.recursion))));
    } else {
      const Place place = placeOf(board.swaps[action.index].critter.at);
      appendLine(text, fmt::format("Swap {} ({} -> {})", action.index,
                                   descriptionOf(*before.critterAt(place)),
                                   descriptionOf(*state.critterAt(place))));
    }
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
    case Action::Kind::Recur:
      break;
  }
  return "Recur";
}

}  // namespace nudge::ice
