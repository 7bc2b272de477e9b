#pragma once

#include <deque>
#include <functional>

#include "crates/edit/draft.h"

namespace nudge::crates {

// A draft with undo and redo.
class Editor {
 public:
  using Change = std::function<void(Draft&)>;

  explicit Editor(Draft draft) : draft_(std::move(draft)) {}

  const Draft& draft() const { return draft_; }
  // Grows with every change, so that others can tell when to look again.
  std::uint64_t revision() const { return revision_; }

  // One undo entry, unless it changes nothing or throws.
  void change(const Change& change);

  // A gesture changes the draft many times and is one entry, or none if it is abandoned.
  void beginGesture() { beforeGesture_ = draft_; }
  void continueGesture(const Change& change);
  void rewindGesture();
  void endGesture();

  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 private:
  void travel(std::deque<Draft>& from, std::deque<Draft>& to);

  Draft draft_;
  std::optional<Draft> beforeGesture_;
  std::deque<Draft> past_;
  std::deque<Draft> future_;
  std::uint64_t revision_ = 0;
};

}  // namespace nudge::crates
