#pragma once

#include "search/budget.h"

namespace nudge::cli {

// While one exists, Ctrl-C and a plain kill cancel its budget instead of ending the program. The
// signal takes its usual course when the object goes, so that a calling script stops as well.
class Interruption {
 public:
  Interruption();
  ~Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  Budget& budget() { return budget_; }

 private:
  using Handler = void (*)(int);

  Budget budget_;
  Handler onInterrupt_;
  Handler onTerminate_;
};

}  // namespace nudge::cli
