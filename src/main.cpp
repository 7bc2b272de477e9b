#include <iostream>

#include "base/memory.h"
#include "cli/command_line.h"
#include "system/console.h"

int main(int argc, char** argv) {
  nudge::keepFreedMemory();
  nudge::ui::Clock clock;
  return nudge::runWithConsole([&] {
    return static_cast<int>(nudge::cli::run({argv + 1, argv + argc}, std::cout, std::cerr, clock));
  });
}
