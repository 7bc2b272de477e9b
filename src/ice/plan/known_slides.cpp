#include "ice/plan/known_slides.h"

#include <algorithm>
#include <set>

#include "grid/square_ways.h"
#include "ice/plan/slide_planner.h"
#include "ice/rules/actions.h"
#include "search/branch.h"
#include "search/trace.h"

namespace nudge::ice {
namespace {

// FNV-1a. It is stored with the player's progress, so it reads fields and not their layout.
class Fingerprint {
 public:
  explicit Fingerprint(const State& state) {
    for (const Critter& critter : state.critters()) {
      add(critter.at, critter.held, critter.hue, critter.species, critter.gone);
    }
    for (const LooseItem loose : state.items()) add(loose.at, loose.item);
    for (const std::uint8_t flips : state.flips) add(flips);
    add(state.offers.usedSwaps, state.offers.chosenImports);
  }

  template <class... Values>
  Fingerprint& add(Values... values) {
    ((value_ = (value_ ^ static_cast<std::uint64_t>(values)) * 0x100000001B3), ...);
    return *this;
  }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0xCBF29CE484222325;
};

struct Reached {
  State state;
  std::size_t parent = 0;
  Action slide;
  std::optional<Repetition> repetition;  // Nothing for the start, and for a slide that is new.
};

// The start, then what one slide of the critter leads to, then what known slides do, nearest first.
std::vector<Reached> positionsAround(const Position& position, std::uint8_t chosen,
                                     const KnownMoves& known) {
  std::vector<Reached> found{{position.state}};
  for (const Direction way : kWays) {
    Reached next{position.state, 0, {Action::Kind::Slide, chosen, way}};
    if (perform(*position.level, next.state, next.slide).accepted()) found.push_back(next);
  }
  std::set seen{Fingerprint(position.state).value()};
  for (std::size_t at = 0; at < found.size(); ++at) {
    if (at > 0 && !found[at].repetition) continue;
    for (std::uint8_t critter = 0; critter < position.state.critterCount; ++critter) {
      for (const Direction way : kWays) {
        Reached next{found[at].state, at, {Action::Kind::Slide, critter, way}};
        if (!perform(*position.level, next.state, next.slide).accepted()) continue;
        const KnownMove move = knownMoveOf(position, found[at].state, next.slide, next.state);
        const MoveNumber* original = known.find(move);
        if (original == nullptr || !seen.insert(Fingerprint(next.state).value()).second) continue;
        const std::size_t index = found[at].repetition ? found[at].repetition->end : 0;
        next.repetition = {index, index + 1, move.from, move.to, *original};
        found.push_back(next);
      }
    }
  }
  return found;
}

Cell cellOf(const Position& position, const State& state, std::uint8_t critter) {
  return state.critters()[critter].gone ? Cell::None
                                        : position.cellOf(state.critters()[critter].at);
}

void record(const Position& position, const std::vector<Reached>& found, std::size_t winner,
            Trace& trace) {
  trace.expand(trace.add({.subject = "Start"}));
  for (const Reached& reached : std::span(found).subspan(1)) {
    const Move move = reached.slide.move();
    const auto slides =
        static_cast<std::uint32_t>(reached.repetition ? reached.repetition->end : 1);
    trace.expand(trace.add({static_cast<Trace::NodeId>(reached.parent),
                            cellOf(position, reached.state, reached.slide.index),
                            "Critter",
                            reached.repetition ? "a known slide" : "one slide",
                            {slides},
                            slides},
                           {&move, 1}));
  }
  if (winner < found.size()) trace.win(static_cast<Trace::NodeId>(winner));
}

}  // namespace

KnownMove knownMoveOf(const Position& position, const State& before, Action slide,
                      const State& after) {
  const Cell from = cellOf(position, before, slide.index);
  const Cell to = cellOf(position, after, slide.index);
  Fingerprint context = Fingerprint(before).add(slide.direction);
  for (const char letter : position.level->path()) context.add(letter);
  return {from, to == Cell::None ? from : to, context.value()};
}

std::vector<Target> knownRestingPlaces(const Position& position, std::uint8_t critter,
                                       const KnownMoves& known) {
  std::vector<Target> places;
  std::set seen{Cell::None, cellOf(position, position.state, critter)};
  for (const Reached& reached : positionsAround(position, critter, known)) {
    const Cell cell = cellOf(position, reached.state, critter);
    if (seen.insert(cell).second)
      places.push_back({cell, reached.repetition ? OtherPieces::Known : OtherPieces::Stay});
  }
  return places;
}

Answer planKnownSlides(const Position& position, std::uint8_t critter, Cell target,
                       const KnownMoves& known, Trace* trace) {
  const std::vector<Reached> found = positionsAround(position, critter, known);
  const auto arrives = [&](const Reached& at) {
    return cellOf(position, at.state, critter) == target;
  };
  const auto last = static_cast<std::size_t>(std::ranges::find_if(found, arrives) - found.begin());
  if (trace != nullptr) record(position, found, last, *trace);
  if (last == found.size()) return Answer::impossible({Why::NoSingleSlide});

  Answer answer{.verdict = Verdict::Found, .optimal = true};
  for (const std::size_t at : branchOf(found, last)) {
    answer.moves.push_back(found[at].slide.move());
    if (found[at].repetition) answer.repetitions.push_back(*found[at].repetition);
  }
  answer.others = answer.repetitions.empty() ? OtherPieces::Stay : OtherPieces::Known;
  answer.caution = cautionAbout(position.state, found[last].state);
  return answer;
}

}  // namespace nudge::ice
