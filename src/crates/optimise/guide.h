#pragma once

#include "crates/state/course.h"
#include "crates/state/potential.h"

namespace nudge::crates {

// A crate that is not where a course has it.
struct Stray {
  CrateIndex crate;
  Spot spot;
};

inline constexpr std::size_t kMostStrays = 4;

// It has room for one too many, so that a position can be made before it is dropped.
class Strays {
 public:
  std::size_t size() const { return size_; }
  std::span<const Stray> all() const { return std::span(strays_).first(size_); }
  bool has(CrateIndex crate) const { return std::ranges::count(all(), crate, &Stray::crate) > 0; }

  void add(Stray stray) { strays_[size_++] = stray; }
  // Takes out the first that passes the test.
  template <class Test>
  std::optional<Stray> take(Test test) {
    for (Stray& stray : std::span(strays_).first(size_)) {
      if (test(stray)) return std::exchange(stray, strays_[--size_]);
    }
    return std::nullopt;
  }

 private:
  std::array<Stray, kMostStrays + 1> strays_{};
  std::uint8_t size_ = 0;
};

// Goes along a course, and guesses what a whole solution would cost that leads through a position
// in its vicinity and rejoins it later.
class Guide {
 public:
  static constexpr int kStep = 8;  // What a move weighs.
  // What it keeps of the lengths of walks, at most.
  static constexpr std::size_t kBytesOfWalks = std::size_t{1} << 20;

  // None of them can make a result wrong.
  struct Weights {
    int perCount = 0;     // For each push, box line or box change, if that is the metric.
    int perPushLeft = 0;  // For each push by which a stray is further from the goals.
    int perStray = 0;
    int perStepAstray = 0;    // Between a stray and its home.
    std::uint32_t noise = 0;  // The most that is added at random for each stray.
    std::uint16_t seed = 0;
  };

  Guide(const SearchProblem& problem, const Objective& objective);

  // Goes to the start of the course, which has to outlive its use.
  void follow(const Course& course, const Weights& weights);
  void advance();

  std::span<const Act> actsLeft() const { return course_.subspan(next_); }
  Spot finish() const { return stops_.back().stance; }  // Wall for anywhere.
  const Footing& footing() const { return footing_; }
  // Where the course has the crate now.
  Spot homeOf(CrateIndex crate) const { return homes_[crate]; }
  // A run is the pushes of one crate in a row. These are about that of the next act.
  bool beginsRun() const { return next_ == 0 || stops_[next_ - 1].endOfRun == next_; }
  std::uint32_t nextWalk() const { return stops_[next_].walk; }
  // Whether the next act is sure to cost a position what it costs the course.
  bool isUndisturbed(const Footing& footing, const Strays& strays);
  CrateIndex nextCrate() const { return stops_[next_].crate; }
  std::size_t restOfRun() const { return stops_[next_].endOfRun - next_; }
  // Until the run is last on that spot. 0 if it does not come there.
  std::size_t pushesUntil(Spot spot) const { return std::max(passedAt_[spot], next_) - next_; }
  bool isNext(Act act, const Strays& strays) const {
    return next_ < course_.size() && act == course_[next_] &&
           (act.takesKey() || !strays.has(stops_[next_].crate));
  }

  // Moves a crate. Crates of one kind are alike, so one that comes to another's home stays there.
  void place(Strays& strays, CrateIndex crate, Spot spot) const;
  bool addsStray(const Strays& strays, CrateIndex crate, Spot spot) const {
    return std::ranges::none_of(strays.all(), [&](Stray stray) {
      return stray.crate == crate || homes_[stray.crate] == spot;
    });
  }
  // For a position that has left out the last acts, and so has their crate among its strays.
  void settle(Strays& strays) const;

  // For a position that it has cost `price` to get to.
  int guess(Objective::Price price, const Footing& footing, const Strays& strays);
  int weigh(Objective::Price price) const;
  int marginStep() const { return kStep + weights_.perCount / 8; }

  // The walk to the next act that a position can play.
  struct Onward {
    const SpotMap<Distance>&
        steps;        // From each spot, on the empty floor. Until the next advance().
    int usualDetour;  // What the crates add to the course's own walk there.
  };
  Onward onwardFrom(const Footing& footing, const Strays& strays);

 private:
  // There is one for each act, and one for the end.
  struct Stop {
    Spot stance = Spot::Wall;  // For a key, the key itself.
    CrateIndex crate = 0;
    std::uint32_t endOfRun = 0;
    int walk = 0;
    Spot cameFrom = Spot::Wall;
    int rest = 0;  // What all the later acts weigh.
  };
  using Homes = std::array<Spot, kMostStrays + 1>;

  std::size_t nextPlayable(const Footing& footing, const Strays& strays, Homes& homes) const;
  const SpotMap<Distance>& stepsTo(Spot spot);
  void noteRun();
  int remotenessOf(Kind kind, Spot spot) const;

  const SearchProblem& problem_;
  const Maze& maze_;
  Objective objective_;
  std::optional<Potential> potential_;
  SearchState empty_;
  SpotMap<SpotMap<Distance>> stepsTo_;
  std::size_t bytesOfWalks_ = 0;

  Weights weights_;
  std::span<const Act> course_;
  std::vector<Stop> stops_;
  std::size_t next_ = 0;
  Footing footing_;
  std::vector<Spot> homes_;
  SpotMap<std::size_t> passedAt_;
};

}  // namespace nudge::crates
