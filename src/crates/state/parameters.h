#pragma once

#include <cstddef>
#include <cstdint>

namespace nudge::crates {

// The numbers that were tuned by measuring, for the solver and the searches that share its parts.
// None of them can make an answer wrong. Changing one that the solver uses changes the signature of
// `nudge bench`; the planners' are covered by the benchmarks alone.
//
// Work is in the units of a WorkMeter, of which about a hundred million take a second. Three tables
// stay beside their code: the strategies with their shares in solve/portfolio.cpp, the weights in
// solve/relay.cpp, and those in optimise/shortener.cpp.
struct Parameters {
  // The work of a step that handles some number of items.
  struct Cost {
    std::uint64_t fixed = 0;
    std::uint64_t units = 0;  // For each `items` of them.
    std::uint64_t items = 1;

    constexpr std::uint64_t of(std::size_t count) const { return fixed + units * count / items; }
  };

  // What the meter is charged. These follow the time that each step takes, so that strategies with
  // equal shares of work get about equal time.
  struct {
    Cost reachableRegion{24, 1, 4};  // By the spots that the pusher reaches.
    Cost measuredWalks{24, 1};       // By the spots that the pusher reaches.
    Cost regionCount{8, 4};          // By the regions.
    Cost cutVertices{0, 3};          // By the spots of a region.
    Cost macroMoves{8, 6};           // By the destinations of a crate.
    Cost freezeTest{1, 4};           // By the crates that might be frozen.
    Cost corral{0, 2};               // By its floor.
    Cost movableCrates{2, 1};        // By the crates.
    Cost bipartiteMatching{0, 4};    // By the crates.
    Cost patternLookup{0, 1};        // By the patterns that are compared.
    Cost features{0, 1, 8};          // By crates times packing steps and floor.
    Cost minCostStep{2, 1, 16};      // By the targets.
    Cost minCostEstimate{1, 1, 64};  // By the targets.
    Cost shortestPlanCrates{0, 4};   // By the crates of a position that is stored.
    Cost subproblem{0, 32};          // By the cells of the board.
    Cost repertoire{1000, 20};       // By its runs.
    Cost zone{0, 8};                 // By the spots of the whole maze.
    Cost loadedPosition{6, 1, 8};    // By the crates.
    Cost exactNode{24, 1};           // By the crates.
    Cost beamWalk{0, 1};             // By the spots that the pusher walks to.
    Cost neighbourhood{1, 1, 8};     // By its spots.
    std::uint64_t beamNode = 8;
    std::uint64_t beamOffer = 4;
    std::uint64_t queuedPush = 2;  // In the greedy search, on the way in and on the way out.
    std::uint64_t routeStep = 6;
    std::uint64_t rankedMove = 10;    // In the feature-space search.
    std::uint64_t queuedMove = 4;     // In the planners' best-first search.
    std::uint64_t tableLookups = 30;  // For a breadth-first position; they miss the cache.
    std::uint64_t zonePosition = 80;
    std::uint64_t multiPusherNode = 64;
    std::uint64_t shortestPlanNode = 24;
  } cost;

  // How many positions a corral's search may try before it leaves the question open.
  struct {
    std::size_t forWarnings = 250;
    std::size_t forPlanners = 50;
    std::size_t forSolver = 14;  // More costs more than it saves, as patterns catch what it misses.
    std::size_t forPatterns = 8;
  } corralPositions;

  std::size_t mostCratesInBarrier = 14;  // A corral with more is not searched.
  // How much the distance left counts against the pushes made, with several pushers.
  std::uint32_t multiPusherGreed = 4;

  // Learning deadlock patterns.
  struct {
    // A search starts to learn after so many positions without progress.
    std::uint32_t stalledAfter = 30;
    // So many units of searching earn it one unit for learning.
    std::uint64_t searchWorkForEach = 2;
    std::uint64_t workForProof = 150'000;
    // For reducing a proof to the crates that are at fault.
    std::uint64_t workForShrinking = 2'000'000;
    // For following a lost branch up to the move that lost it.
    std::uint64_t workForProbe = 2'000'000;
    std::size_t most = 4000;  // In one table.
  } patterns;

  // What a macro move weighs if no advisor suggests it. The search plays the lightest first.
  struct {
    int least = 1;
    int notNew = 2;       // Added if it was possible before the last move too.
    int splitsFloor = 1;  // Added if it leaves more regions.
    int unpacks = 2;      // Added if it undoes some of the packing.
    int aside = 1;        // These two are only added by a search that keeps to its plan.
    int freezesEarly = 30;
  } moveWeight;

  struct {
    int pushesInCell = 4;             // The width of a feature cell along the axis of distance.
    std::uint32_t doorDetour = 8;     // A spot is a door if the walk round it is longer.
    std::uint32_t crateOnRoute = 16;  // In pushes, for finding the easiest route.
    int advisorTries = 6;             // At finding a move that does not lose.
    std::size_t firstBatch = 16;      // Moves that are kept for each position at first.
  } features;

  // Positions without progress, after which the search for a packing plan gives up a try.
  struct {
    std::uint32_t firstTry = 500;
    std::uint32_t lastTry = 2000;
  } packingStallLimit;

  struct {
    // Positions without progress that end a leg of the first race. Later races allow more.
    std::size_t stallLimit = 3000;
    std::uint32_t mostFailures = 4;  // Legs in a row that get no closer, before a race is given up.
    std::uint32_t mostLegs = 40;
    int nearby = 3;  // A crate within so many cells of the pusher is not far away.
    // More weight on regions when choosing the best position, as an open one is seldom lost.
    int regionsInBest = 20;
    int keyLeft = 60;
    int farAwayInDungeon = 24;
  } relay;

  struct {
    std::size_t leastCrates = 20;  // With fewer, a new race is the better bet.
    std::size_t leastStallLimit = 250;
    std::size_t mostFailures = 60;  // Repairs in a row that make the gap no narrower.
    std::size_t leastRadius = 2;    // In steps, of the area in which pushes are taken back.
    std::size_t radii = 5;
    std::size_t marginOfFocus = 2;
    int outOfFocus = 12;  // What a push beyond that margin weighs.
  } repair;

  struct {
    // A level has short hauls if its crates are on average fewer pushes than this from a goal.
    std::size_t shortHaul = 4;
    std::size_t largestTable = std::size_t{16} << 20;  // In bytes, for each direction.
    std::uint64_t shortestTurn = 20'000;
    std::uint64_t longestTurn = 400'000;
    std::uint64_t workBeforeRelay = 1'000'000;
    std::uint64_t workBeforeRestarts = 2'000'000;  // Easy levels are over by then.
    // Restart n gets min(n * workOfFirstRestart, (1 + n / 8) * workOfRestart).
    std::uint64_t workOfFirstRestart = 3'000'000;
    std::uint64_t workOfRestart = 8'000'000;
    std::uint64_t workBeforeStocking = 400'000'000;
    std::uint64_t workOfStocking = 200'000'000;
  } portfolio;

  // The passes of the optimiser.
  struct {
    std::size_t firstWidthForOne = 64;  // Stray.
    std::size_t firstWidthForMore = 16;
    std::uint64_t delayForStrayAndAct = 2000;  // The work before the first pass with more strays.
    std::size_t widening = 4;
    std::uint64_t delayOfWider = 3;      // In passes of the width before it.
    std::size_t wideForEachNarrow = 32;  // How the widths of a pass's layers compare.
  } shortening;

  struct {
    std::size_t bytes = std::size_t{8} << 20;
    // A solution gets this much work for each pair of an act and a spot, and a part of the
    // search's.
    std::uint64_t workForActAndSpot = 50;
    std::uint64_t searchWorkForEach = 16;
    std::uint64_t mostWork = 10'000'000;
  } tidying;

  struct {
    // The work for proofs after a pass that has gained nothing, in hundredths of that pass's.
    std::uint64_t percentWhenShortening = 15;
    std::uint64_t percentWhenProving = 200;
    std::uint64_t percentForEachMiss = 25;  // When proving, for each such pass in a row.
    std::uint64_t firstTurn = 100'000;      // Before the first pass, which a tiny level then saves.
    std::uint64_t turn = 1'000'000;         // Of each of the searches for a bound on the pushes.
    // For finding which pushes the bound from the goals' end rests on, and for each trial in that.
    std::uint64_t workForSharing = 100'000'000;
    std::uint64_t workForTrial = 3'000'000;
    std::uint64_t workForFrugalSolution = 100'000'000;  // And as much again for shortening it.
  } proving;

  // The turns of the portfolio, for each thread, and of the search in which all pushers move.
  struct {
    std::uint64_t workOfSolo = 4'000'000;
    std::uint64_t workTogether = 1'000'000;
  } severalPushers;

  // Planning for several crates.
  struct {
    // What its best-first search adds up, in pushes.
    int priceOfMacroMove = 10;
    int worthOfMoreRoom = 8;
    int misplaced = 30;  // For each crate that is not where it has to end.
    int displaced = 15;  // For each that may stay elsewhere, and is.
    int inTheWay = 35;   // More than `misplaced`, so that stepping aside counts as progress.
    int keyLeft = 60;
    std::size_t mostTreeBytes = std::size_t{128} << 20;

    // The stages of finding a plan, in turn. The solver goes on from there, on all cores.
    std::uint64_t workOfFirstTry = 500'000;
    std::uint64_t workOfSmallZones = 1'000'000;
    std::uint64_t workBeforeSolver = 4'000'000;
    std::uint64_t workOfMiddlingZones = 6'000'000;
    std::uint64_t workOfSolverAlone = 15'000'000;
    std::uint64_t workOfLargeZones = 15'000'000;

    std::uint64_t workForTidying = 4'000'000;  // For finding a plainer plan than the solver's.
    std::uint64_t workForFewerDisplaced = 8'000'000;
    // Shortening: a search for the best plan, stretch after stretch, and the first search again.
    std::uint64_t workOfFirstSearch = 1'000'000;
    std::uint64_t workOfStretches = 5'000'000;
    std::uint64_t workOfSecondSearch = 10'000'000;
    std::uint64_t workForObstacles = 6'000'000;
    std::uint64_t workForFewestObstacles = 300'000;  // For proving that no fewer would do.
    std::uint64_t workForFinish = 20'000'000;
  } planner;

  // A request for known moves that finds nothing has to end within a frame.
  struct {
    // What its search adds up.
    struct {
      int displaced = 40;  // For each bystander.
      int distance = 3;    // For each push that the chosen crate has to go.
      int run = 4;
      int throughAbsent = 8;  // For a push over the cell of a crate that is off the board.
    } prices;

    std::uint64_t turn = 50'000;
    // The work without getting any nearer that ends a search, by how it carries manoeuvres over.
    struct {
      std::uint64_t mixed = 200'000;
      std::uint64_t oneAtATime = 300'000;
      std::uint64_t leftOut = 200'000;
      std::uint64_t withNoneToCarry = 4'000'000;
    } stallLimits;
    // With more floor than this in all, or for each crate that can move, the limits grow with it.
    std::size_t usualFloor = 600;
    std::size_t usualFloorForCrate = 10;

    std::uint64_t workForTargets = 2'000'000;
    std::uint64_t workForShortening = 200'000;  // For each of two searches.
    std::uint64_t workForFinish = 8'000'000;
    std::uint64_t workInFinish = 500'000;  // For each of its plans.
  } knownMoves;
};

inline constexpr Parameters kParameters;

}  // namespace nudge::crates
