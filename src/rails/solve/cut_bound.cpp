#include "rails/solve/cut_bound.h"

#include <algorithm>

#include "rails/solve/bits.h"

namespace nudge::rails {
namespace {

// How a flood follows the track: as cars do, against them, or whichever way one could go.
enum class Sense : std::uint8_t { Forward, Backward, Either };
constexpr std::array kSenses{Sense::Forward, Sense::Backward, Sense::Either};

constexpr PieceSet piecesLetting(Sense sense, Direction in, Direction out) {
  const PieceSet forward = piecesTurning(in, out);
  const PieceSet backward = piecesTurning(opposite(out), opposite(in));
  return sense == Sense::Forward    ? forward
         : sense == Sense::Backward ? backward
                                    : forward | backward;
}

template <std::size_t kWords>
class BitCutBound final : public CutBound {
 public:
  explicit BitCutBound(const Level& level)
      : level_(level),
        stride_(static_cast<unsigned>(level.board().size.width + 1)),
        bitOf_(level.grid().cellCount()) {
    for (const Cell cell : level.cells()) {
      const Point p = level.grid().pointOf(cell);
      bitOf_[cell] = static_cast<std::uint16_t>(p.y * stride_ + p.x);
      const Level::CellInfo& info = level[cell];
      laid_.put(bitOf_[cell], true);
      if (info.ground == Ground::Mouth) mouths_.push_back(cell);
      if (isStop(info.device)) stops_.push_back(cell);
      if (isEngine(info.ground)) engines_[info.ground == Ground::Engine ? 0 : 1] = cell;
      for (const Direction way : kWays) {
        for (Network& network : networks_)
          network.admits[indexOf(way)].put(bitOf_[cell], info.admits(way));
      }
    }
    floods_.resize(level.cars().size() + 2 * stops_.size() + engines_.size());
  }

  void allow(Cell cell, PieceSet pieces) override {
    const std::size_t bit = bitOf_[cell];
    laid_.put(bit, !pieces.has(Piece::None));
    for (const Sense sense : kSenses) {
      Network& network = networks_[static_cast<std::size_t>(sense)];
      for (const Direction in : kWays) {
        network.admits[indexOf(in)].put(bit,
                                        pieces.meets(piecesWith(opposite(in))) &&
                                            (sense != Sense::Backward || leadsOut(pieces, in)));
        for (const Direction out : kWays) {
          if (out == opposite(in)) continue;
          network.turns[indexOf(in)][indexOf(out)].put(bit,
                                                       pieces.meets(piecesLetting(sense, in, out)));
        }
      }
    }
  }

  std::optional<std::uint32_t> piecesNeeded(std::span<const RouteEnd> routeEnds,
                                            std::uint32_t enough) override {
    startFloods(routeEnds);
    Set open = laid_;
    std::uint32_t cuts = 0;
    while (floodCount_ > 0) {
      std::size_t kept = 0;
      for (std::size_t index = 0; index < floodCount_; ++index) {
        Flood& flood = floods_[index];
        const Set reached = spread(flood, open);
        if (flood.wantsAll ? !(flood.wanted - reached).any() : (flood.wanted & reached).any())
          continue;
        if (!(reached - open).any()) return std::nullopt;
        if (++cuts > enough) return cuts;
        open |= reached;
        if (kept++ != index) floods_[kept - 1] = flood;
      }
      floodCount_ = kept;
    }
    return cuts;
  }

 private:
  using Set = Bits<kWords>;
  using ByHeading = std::array<Set, 4>;

  struct Network {
    ByHeading admits;
    std::array<ByHeading, 4> turns;
  };
  struct Flood {
    ByHeading arrivals;
    Set wanted;
    const Network* network;
    bool wantsAll;
  };

  // Whether a flood that runs backward can come in so: no car leaves by a heel.
  static bool leadsOut(PieceSet pieces, Direction in) {
    return std::ranges::any_of(kWays, [&](Direction out) {
      return pieces.meets(piecesLetting(Sense::Backward, in, out));
    });
  }

  Set only(Cell cell) const { return Set::only(bitOf_[cell]); }

  Set shifted(const Set& cells, Direction way) const {
    const unsigned by = indexOf(way) < 2 ? 1 : stride_;
    return (indexOf(way) & 1) != 0 ? cells << by : cells >> by;
  }

  Flood& addFlood(Sense sense, const Set& wanted, bool wantsAll) {
    return floods_[floodCount_++] = {
               {}, wanted, &networks_[static_cast<std::size_t>(sense)], wantsAll};
  }

  void leave(Flood& flood, Cell cell, Direction side) const {
    flood.arrivals[indexOf(side)] |=
        shifted(only(cell), side) & flood.network->admits[indexOf(side)];
  }

  void startFloods(std::span<const RouteEnd> routeEnds) {
    floodCount_ = 0;
    std::array<Set, 2> awaited{};
    for (const RouteEnd& routeEnd : routeEnds) {
      const auto kind = static_cast<std::size_t>(level_.cars()[routeEnd.car].kind);
      const Set engine = only(engines_[kind]);
      Flood& forward = addFlood(Sense::Forward, engine, true);
      forward.arrivals[indexOf(routeEnd.heading)] = only(routeEnd.cell);
      awaited[kind] |= only(routeEnd.cell);
      for (const Cell stop : stops_) {
        if ((level_[stop].flag & routeEnd.stops) == 0) continue;
        forward.wanted |= only(stop);
        awaited[kind] |= only(stop);
        // The car comes from one end and goes on from the other, but which is not known.
        const Piece piece = level_[stop].piece;
        const auto [toe, branch] = shapeOf(piece);
        leave(addFlood(Sense::Either, engine | only(routeEnd.cell), false), stop, toe);
        Flood& rest = addFlood(Sense::Either, engine | only(routeEnd.cell), false);
        leave(rest, stop, branch);
        if (isJunction(piece)) leave(rest, stop, opposite(toe));
      }
    }
    for (std::size_t kind = 0; kind < engines_.size(); ++kind) {
      if (!awaited[kind].any()) continue;
      Flood& backward = addFlood(Sense::Backward, awaited[kind], true);
      for (const Direction side : kWays) {
        if (level_[engines_[kind]].admits(opposite(side))) leave(backward, engines_[kind], side);
      }
    }
  }

  // Returns every cell that it has come to, those that it could not pass included.
  Set spread(Flood& flood, const Set& open) const {
    const Network& network = *flood.network;
    ByHeading arrivals = flood.arrivals;
    for (bool grew = true; grew;) {
      Set news;
      const auto flow = [&](Direction out) {
        Set leaving;
        for (const Direction in : kWays) {
          if (in != opposite(out))
            leaving |= arrivals[indexOf(in)] & network.turns[indexOf(in)][indexOf(out)];
        }
        const Set next = shifted(leaving & open, out) & network.admits[indexOf(out)];
        news |= next - arrivals[indexOf(out)];
        arrivals[indexOf(out)] |= next;
      };
      flow(Direction::Right);
      flow(Direction::Down);
      flow(Direction::Left);
      flow(Direction::Up);
      grew = (news & open).any() || passTunnels(arrivals, network);
    }
    flood.arrivals = arrivals;
    return arrivals[0] | arrivals[1] | arrivals[2] | arrivals[3];
  }

  bool passTunnels(ByHeading& arrivals, const Network& network) const {
    Set news;
    for (const Cell mouth : mouths_) {
      if (!arrivals[indexOf(opposite(level_[mouth].side))].has(bitOf_[mouth])) continue;
      const Cell twin = level_[mouth].twin;
      const Direction out = level_[twin].side;
      const Set next = shifted(only(twin), out) & network.admits[indexOf(out)];
      news |= next - arrivals[indexOf(out)];
      arrivals[indexOf(out)] |= next;
    }
    return news.any();
  }

  const Level& level_;
  unsigned stride_;  // With a spare column, so that nothing wraps from one row to the next.
  CellMap<std::uint16_t> bitOf_;
  std::vector<Cell> mouths_;
  std::vector<Cell> stops_;
  std::array<Cell, 2> engines_{};
  std::array<Network, kSenses.size()> networks_{};
  Set laid_;
  std::vector<Flood> floods_;
  std::size_t floodCount_ = 0;
};

}  // namespace

std::unique_ptr<CutBound> CutBound::make(const Level& level) {
  constexpr std::size_t kMostWords = ((Board::kLongestSide + 1) * Board::kLongestSide + 63) / 64;
  const Size size = level.board().size;
  const int bits = (size.width + 1) * size.height;
  if (bits <= 128) return std::make_unique<BitCutBound<2>>(level);
  if (bits <= 256) return std::make_unique<BitCutBound<4>>(level);
  return std::make_unique<BitCutBound<kMostWords>>(level);
}

}  // namespace nudge::rails
