#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

// The standard streams.
namespace nudge {

// Runs the program with std::cout and std::cerr taking UTF-8, and returns its exit code.
int runWithConsole(const std::function<int()>& program);

bool errorsGoToTerminal();

// Whatever arrives on standard input within that time. Nothing once the input has ended.
std::optional<std::string> readInput(std::chrono::milliseconds busyTimeout);

// Runs `work`, and discards what libraries write to standard error meanwhile.
void withErrorsHushed(const std::function<void()>& work);

}  // namespace nudge
