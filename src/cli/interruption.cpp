#include "cli/interruption.h"

#include <atomic>
#include <csignal>

namespace nudge::cli {
namespace {

std::atomic<Budget*> budgetToCancel;
std::atomic<int> caughtSignal;

// It only stores to atomics, which is safe in a signal handler.
void cancelBudget(int signal) {
  caughtSignal = signal;
  budgetToCancel.load()->cancel();
}

}  // namespace

Interruption::Interruption() {
  budgetToCancel = &budget_;
  onInterrupt_ = std::signal(SIGINT, cancelBudget);
  onTerminate_ = std::signal(SIGTERM, cancelBudget);
}

Interruption::~Interruption() {
  std::signal(SIGINT, onInterrupt_);
  std::signal(SIGTERM, onTerminate_);
  if (const int signal = caughtSignal.exchange(0)) std::raise(signal);
}

}  // namespace nudge::cli
