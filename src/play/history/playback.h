#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "puzzle/game.h"

namespace nudge {

// What to draw: a position, and how far the next move has got from it.
struct Frame {
  const Game& game;
  std::optional<Move> move;
  float progress = 0;
};

// The picture of a game, which follows the real one through a queue of moves.
class Playback {
 public:
  static constexpr float kInstant = 0;

  explicit Playback(const Game& game) : shown_(game.clone()) {}

  void forward(Move move) { enqueue({move, false}); }
  void backward(Move move) { enqueue({move, true}); }
  void jumpTo(const Game& game);

  // `speed` is 1 for the usual pace, or kInstant.
  void advance(float seconds, float speed);

  bool moving() const { return !queue_.empty(); }
  // How many moves the picture is behind the game, or ahead of it if negative.
  std::ptrdiff_t lag() const;
  Frame frame() const;

 private:
  struct QueuedMove {
    Move move;
    bool backward;
  };

  void enqueue(QueuedMove queued);
  void beginFront();
  void finishFront();
  float leftOfFront() const { return queue_.front().backward ? progress_ : 1 - progress_; }

  // Always the position before the front move, whichever way that is being played.
  std::unique_ptr<Game> shown_;
  std::deque<QueuedMove> queue_;
  float progress_ = 0;
  float frontDuration_ = 1;
  float cruisingRate_ = 0;
  float secondsMoving_ = 0;
};

}  // namespace nudge
