#include "ui/words/reasons.h"

#include <fmt/core.h>

#include <algorithm>

namespace nudge::ui {
namespace {

constexpr auto kSentences = std::to_array<std::pair<Why, std::string_view>>({
    {Why::None, ""},
    {Why::OutOfTime, "Nudge gave up for lack of time; there may still be a way"},
    {Why::OutOfMemory, "Nudge ran out of memory; there may still be a way"},
    {Why::TooLargeToSearch, "The level is too large for Nudge to search; there may still be a way"},
    {Why::Interrupted, "Nudge was stopped; there may still be a way"},
    {Why::NoSolution, "There is no solution from here"},
    {Why::NoSolutionFound, "No solution was found"},
    {Why::TargetIsPiece, "That cell is taken, so this one is selected instead"},
    {Why::LineHasEnded, "Solved already. Undo or Restart to try another way"},
    {Why::WrongKindOfStep, "Crates can't be moved that way"},
    {Why::PusherOnCrate, "A pusher has to jump off its crate first"},
    {Why::NoSuchDirection, "This tiling has no such direction"},
    {Why::NoSuchSide, "This cell has no side that way"},
    {Why::DoorLocked, "The door is locked"},
    {Why::WallInTheWay, "A wall is in the way"},
    {Why::PusherInTheWay, "Another pusher is in the way"},
    {Why::CrateInTheWay, "A crate is in the way"},
    {Why::NoCrate, "There is no crate to move"},
    {Why::CrateAgainstDoor, "The crate is against a locked door"},
    {Why::CrateOntoKey, "Crates can't be pushed onto a key"},
    {Why::CrateAgainstWall, "The crate is against a wall"},
    {Why::CrateAgainstCrate, "Only one crate can be pushed at a time"},
    {Why::CrateAgainstPusher, "Another pusher is behind the crate"},
    {Why::NoOtherPusher, "There is no other pusher there"},
    {Why::TooLateToJump, "Jumps are for reverse play, before the first pull"},
    {Why::JumpOnTheSpot, "The pusher is there already"},
    {Why::JumpOffFloor, "A jump has to land on free floor"},
    {Why::SeveralPushersInReverse, "Nudge can't search in reverse with several pushers"},
    {Why::OnlyNearCratesTried, "Nudge only tried the nearest crates; there may still be a way"},
    {Why::KnownMovesStalled, "Nudge gave up, as your known moves got it no nearer"},
    {Why::OnlySteps, "Tap a cell beside the pusher to take a step"},
    {Why::OnlyWalks, "Walk up to the crate, then tap it to push"},
    {Why::OnlyOneCrate, "Nudge takes one crate at a time"},
    {Why::HasToJump, "The pusher has to jump"},
    {Why::TargetIsWall, "That is a wall"},
    {Why::TargetHasCrate, "That cell is occupied by a crate"},
    {Why::TargetHasPusher, "That cell is occupied by another pusher"},
    {Why::TargetOutside, "That cell is outside the walls"},
    {Why::TargetsCoincide, "Each crate needs a cell of its own"},
    {Why::WalkOutside, "That is outside the walls"},
    {Why::WalkBlocked, "The way there is blocked"},
    {Why::CrateOutside, "The pusher can't get to this crate"},
    {Why::CrateHasNoRoom, "This crate has no room to move"},
    {Why::CannotGetBehind, "The pusher can't get behind this crate"},
    {Why::CannotGetHold, "The pusher can't get hold of this crate"},
    {Why::CannotPushThere, "The crate can't be pushed there"},
    {Why::CannotPullThere, "The crate can't be pulled there"},
    {Why::NoWay, "There is no way to get there"},
    {Why::NoWayForGroup, "These crates can't all get there"},
    {Why::KeyNeeded, "You need this key first"},
    {Why::CratesInTheWay, "{count} crates are in the way"},
    {Why::NothingToRepeat, "Take a crate to a goal first, and Again sends the next"},
    {Why::NoFreeGoal, "No goal is free"},
    {Why::NoCrateForGoals, "No crate is left for these goals"},
    {Why::NoCrateReachesGoal, "No crate can get to this goal"},
    {Why::NoNearCrateReachesGoal, "None of the nearest crates can get to this goal"},
    {Why::CrateBeforeNextGoal, "This goal is next, but a crate is in the way"},
    {Why::CratesBeforeNextGoal, "This goal is next, but crates are in the way"},
    {Why::MoreThanLegwork, "There is more than legwork left"},
    {Why::DisplacesCrate, "This leaves 1 other crate elsewhere"},
    {Why::DisplacesCrates, "This leaves {count} other crates elsewhere"},
    {Why::DeadCell, "This crate can never reach a goal"},
    {Why::FrozenCrate, "This crate can never move again"},
    {Why::FrozenCrates, "These crates block each other for good"},
    {Why::CrateCutOff, "This crate is cut off from every free goal"},
    {Why::TooFewGoals, "These crates can't all reach a goal"},
    {Why::PusherShutIn, "The pusher is shut in, with nothing to pull"},
    {Why::PullCorralOfOne, "This crate can never be pulled clear"},
    {Why::PullCorral, "These crates can never be pulled clear"},
    {Why::Corral, "The pusher can never get behind these crates"},
    {Why::CritterGone, "That critter is gone"},
    {Why::CritterGray, "Gray critters only move when others make them"},
    {Why::CritterInDust, "Dust holds this critter fast"},
    {Why::EndlessSlide, "That slide would never come to a proper end"},
    {Why::IdleSlide, "That would change nothing"},
    {Why::NoSuchSwap, "There is no such swap"},
    {Why::SwapUsed, "That swap has been used"},
    {Why::NobodyOnSwap, "Nobody stands on that swap"},
    {Why::CannotRecur, "There is no way further in"},
    {Why::NobodyOnRecursion, "Nobody stands on the recursion"},
    {Why::NoSuchImport, "There is no such import"},
    {Why::TooLateToImport, "Imports are chosen before the first move"},
    {Why::ImportChosen, "That import has been chosen"},
    {Why::NoSuchSublevel, "There is no such sublevel"},
    {Why::SublevelWon, "That sublevel has been won"},
    {Why::NobodyOnEntrance, "Nobody stands on that entrance"},
    {Why::NoOuterLevel, "There is no level above this one"},
    {Why::NoCritterChosen, "Choose a critter first"},
    {Why::NoSingleSlide, "No single slide stops there"},
    {Why::CannotRestThere, "This critter can't come to rest there"},
    {Why::LosesPenguin, "This loses the {subject} penguin"},
    {Why::LeftTooSoon, "The {subject} left too soon"},
    {Why::FellIn, "The {subject} fell in"},
    {Why::BlownUp, "The {subject} was blown up"},
    {Why::FlewAway, "The {subject} flew away"},
    {Why::KnockedOut, "The {subject} was knocked out"},
    {Why::StuckInDust, "The {subject} is stuck in the dust"},
    {Why::SwappedTooSoon, "The {subject} was still needed"},
    {Why::Stranded, "The {subject} can't get home from here"},
    {Why::Misplaced, "The {subject} should not have gone there"},
    {Why::OfferTooSoon, "That came too soon"},
    {Why::OnlyDrawing, "Drag along the cells to draw the track"},
    {Why::NotBuildable, "Track can only go on open ground"},
    {Why::NoLooseEnd, "There is no loose end to go on from"},
    {Why::CannotGoOn, "The track cannot go on that way"},
    {Why::NothingNew, "That lays nothing new"},
    {Why::NotOwnTrack, "Only your own track can be erased"},
    {Why::AlreadyConnected, "The track leads there already"},
    {Why::NoConnection, "No track can get there from here"},
    {Why::NoPiecesLeft, "There are no pieces left; erase some first"},
    {Why::OnePieceLeft, "That takes {count} pieces, and only 1 is left"},
    {Why::TooFewPieces, "That takes {count} pieces, and only {left} are left"},
    {Why::NoSemaphoreLeft, "There is no semaphore left; tap one to take it away"},
    {Why::SemaphoreOffPlainTrack, "A semaphore needs a straight or a curve"},
    {Why::SemaphoreAtStart, "A semaphore cannot go where a car starts"},
    {Why::SemaphoreOnDevice, "That cell has something on it already"},
    {Why::SemaphoreNotJoined, "A semaphore has to be joined to a junction"},
    {Why::NoLayoutWins, "No layout within the budget wins"},
});
static_assert(kSentences.size() == static_cast<std::size_t>(Why::NoLayoutWins) + 1 &&
              std::ranges::is_sorted(kSentences));

std::string labelOf(const Offer& offer) {
  switch (offer.kind) {
    case Offer::Kind::Swap:
      return offer.item.empty() ? fmt::format("Swap for {}", offer.subject)
                                : fmt::format("Swap for {} + {}", offer.subject, offer.item);
    case Offer::Kind::Import:
      return fmt::format("Give {} a {}", offer.subject, offer.item);
    case Offer::Kind::Enter:
      return fmt::format("Enter {}", offer.subject);
    default:
      return offer.kind == Offer::Kind::Leave ? "Leave" : "Recur";
  }
}

}  // namespace

std::string wordsFor(const Reason& reason) {
  const std::string sentence =
      fmt::format(fmt::runtime(kSentences[static_cast<std::size_t>(reason.why)].second),
                  fmt::arg("count", reason.count), fmt::arg("left", reason.left),
                  fmt::arg("subject", reason.subject));
  return reason.numberInGroup == 0
             ? sentence
             : fmt::format("Number {} can't get there yet. {}", reason.numberInGroup, sentence);
}

std::string wordsFor(const MoveError& error) { return error.text + wordsFor(error.reason); }

std::vector<std::string> labelsOf(const std::vector<Offer>& offers) {
  std::vector<std::string> labels;
  for (const Offer& offer : offers) {
    const std::string label = labelOf(offer);
    const bool isTaken = std::ranges::count(labels, label) > 0;
    labels.push_back(isTaken ? fmt::format("{} ({})", label, labels.size() + 1) : label);
  }
  return labels;
}

std::string_view nameOfLimit(Why limit) {
  if (limit == Why::OutOfTime) return "out of time";
  if (limit == Why::OutOfMemory) return "out of memory";
  if (limit == Why::SeveralPushersInReverse) return "no search in reverse with several pushers";
  return limit == Why::Interrupted ? "interrupted" : "too large to search";
}

}  // namespace nudge::ui
