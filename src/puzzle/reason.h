#pragma once

#include <cstdint>
#include <string>

namespace nudge {

// Why Nudge refuses, cautions or warns. ui/words/reasons.cpp has a sentence for each, in this
// order.
enum class Why : std::uint8_t {
  // Any puzzle.
  None,
  OutOfTime,
  OutOfMemory,
  TooLargeToSearch,
  Interrupted,
  NoSolution,
  NoSolutionFound,
  TargetIsPiece,
  LineHasEnded,
  // Crates: a step that the rules forbid.
  WrongKindOfStep,
  PusherOnCrate,
  NoSuchDirection,
  NoSuchSide,
  DoorLocked,
  WallInTheWay,
  PusherInTheWay,
  CrateInTheWay,
  NoCrate,
  CrateAgainstDoor,
  CrateOntoKey,
  CrateAgainstWall,
  CrateAgainstCrate,
  CrateAgainstPusher,
  NoOtherPusher,
  TooLateToJump,
  JumpOnTheSpot,
  JumpOffFloor,
  // Crates: a plan that cannot be made.
  SeveralPushersInReverse,
  OnlyNearCratesTried,
  KnownMovesStalled,
  OnlySteps,
  OnlyWalks,
  OnlyOneCrate,
  HasToJump,
  TargetIsWall,
  TargetHasCrate,
  TargetHasPusher,
  TargetOutside,
  TargetsCoincide,
  WalkOutside,
  WalkBlocked,
  CrateOutside,
  CrateHasNoRoom,
  CannotGetBehind,
  CannotGetHold,
  CannotPushThere,
  CannotPullThere,
  NoWay,
  NoWayForGroup,
  KeyNeeded,
  CratesInTheWay,
  NothingToRepeat,
  NoFreeGoal,
  NoCrateForGoals,
  NoCrateReachesGoal,
  NoNearCrateReachesGoal,
  CrateBeforeNextGoal,
  CratesBeforeNextGoal,
  MoreThanLegwork,
  // Crates: cautions and deadlocks.
  DisplacesCrate,
  DisplacesCrates,
  DeadCell,
  FrozenCrate,
  FrozenCrates,
  CrateCutOff,
  TooFewGoals,
  PusherShutIn,
  PullCorralOfOne,
  PullCorral,
  Corral,
  // Ice: an action that the rules forbid.
  CritterGone,
  CritterGray,
  CritterInDust,
  EndlessSlide,
  IdleSlide,
  NoSuchSwap,
  SwapUsed,
  NobodyOnSwap,
  CannotRecur,
  NobodyOnRecursion,
  NoSuchImport,
  TooLateToImport,
  ImportChosen,
  NoSuchSublevel,
  SublevelWon,
  NobodyOnEntrance,
  NoOuterLevel,
  // Ice: plans, cautions and deadlocks.
  NoCritterChosen,
  NoSingleSlide,
  CannotRestThere,
  LosesPenguin,
  LeftTooSoon,
  FellIn,
  BlownUp,
  FlewAway,
  KnockedOut,
  StuckInDust,
  SwappedTooSoon,
  Stranded,
  Misplaced,
  OfferTooSoon,
  // Rails.
  OnlyDrawing,
  NotBuildable,
  NoLooseEnd,
  CannotGoOn,
  NothingNew,
  NotOwnTrack,
  AlreadyConnected,
  NoConnection,
  NoPiecesLeft,
  OnePieceLeft,
  TooFewPieces,
  NoSemaphoreLeft,
  SemaphoreOffPlainTrack,
  SemaphoreAtStart,
  SemaphoreOnDevice,
  SemaphoreNotJoined,
  NoLayoutWins,
};

// A Why, with whatever its sentence has to name.
struct Reason {
  Why why = Why::None;
  std::size_t count = 0;
  std::size_t left = 0;
  std::string subject;
  std::size_t numberInGroup = 0;  // From 1, if it is about one piece of a group.

  bool isGiven() const { return why != Why::None; }
};

}  // namespace nudge
