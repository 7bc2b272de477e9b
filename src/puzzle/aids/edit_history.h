#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <utility>

namespace nudge {

// A level that is being edited, with undo and redo. A Draft can be compared, and says about how
// many bytes() it takes.
template <class Draft>
class EditHistory {
 public:
  using Change = std::function<void(Draft&)>;

  // Tens of thousands of steps on a board of usual size, and some sixty on the largest.
  static constexpr std::size_t kUsualBytes = std::size_t{128} << 20;

  // Beyond `mostBytes`, the oldest steps can no longer be undone.
  explicit EditHistory(Draft draft, std::size_t mostBytes = kUsualBytes)
      : draft_(std::move(draft)), mostBytes_(mostBytes) {}

  const Draft& draft() const { return draft_; }
  // Grows with every change, so that others can tell when to look again.
  std::uint64_t revision() const { return revision_; }

  // One undo entry, unless it changes nothing or throws.
  void change(const Change& change) {
    endGesture();
    Draft changed = draft_;
    change(changed);
    beforeGesture_ = std::exchange(draft_, std::move(changed));
    endGesture();
  }

  // A gesture changes the draft many times and is one entry, or none if it is rewound.
  void beginGesture() { beforeGesture_ = draft_; }
  void continueGesture(const Change& change) {
    if (!beforeGesture_) return;
    change(draft_);
    ++revision_;
  }
  void rewindGesture() {
    if (beforeGesture_ != draft_)
      continueGesture([this](Draft& draft) { draft = *beforeGesture_; });
  }
  void endGesture() {
    std::optional<Draft> before = std::exchange(beforeGesture_, std::nullopt);
    if (!before || *before == draft_) return;
    future_.clear();
    remember(std::move(*before));
  }

  bool canUndo() const { return !past_.empty(); }
  bool canRedo() const { return !future_.empty(); }
  void undo() {
    endGesture();
    if (!canUndo()) return;
    pastBytes_ -= past_.back().bytes();
    future_.push_back(std::exchange(draft_, std::move(past_.back())));
    past_.pop_back();
    ++revision_;
  }
  void redo() {
    endGesture();
    if (!canRedo()) return;
    remember(std::exchange(draft_, std::move(future_.back())));
    future_.pop_back();
  }

 private:
  void remember(Draft before) {
    pastBytes_ += past_.emplace_back(std::move(before)).bytes();
    for (; pastBytes_ > mostBytes_ && past_.size() > 1; past_.pop_front())
      pastBytes_ -= past_.front().bytes();
    ++revision_;
  }

  Draft draft_;
  std::size_t mostBytes_;
  std::optional<Draft> beforeGesture_;
  std::deque<Draft> past_;
  std::deque<Draft> future_;
  std::size_t pastBytes_ = 0;
  std::uint64_t revision_ = 0;
};

}  // namespace nudge
