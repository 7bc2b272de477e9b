#include "support/process.h"

#include <array>

#include "system/windows/win32.h"

namespace nudge::test {
namespace {

using Handle = std::unique_ptr<void, BOOL (*)(HANDLE)>;

Handle own(HANDLE handle) { return {handle, CloseHandle}; }

HANDLE handedDown(const Handle& handle) {
  SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return handle.get();
}

}  // namespace

void setVariable(const std::string& name, const std::string& value) {
  _wputenv(widened(name + '=' + value).c_str());
}

struct Process::Running {
  struct Pipe {
    Handle reading = own(nullptr);
    Handle writing = own(nullptr);

    Pipe() {
      std::array<HANDLE, 2> ends{};
      CreatePipe(&ends.front(), &ends.back(), nullptr, 1 << 16);
      reading = own(ends.front());
      writing = own(ends.back());
    }
  };

  Pipe input;
  Pipe output;
  Handle process = own(nullptr);
};

Process::Process(const std::filesystem::path& program, const std::vector<std::string>& arguments)
    : running_(std::make_unique<Running>()) {
  // No test has an argument with a quotation mark in it, or a backslash at its end.
  std::wstring line = L'"' + program.native() + L'"';
  for (const std::string& argument : arguments) line += L" \"" + widened(argument) + L'"';
  STARTUPINFOW start{.cb = sizeof start,
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdInput = handedDown(running_->input.reading),
                     .hStdOutput = handedDown(running_->output.writing),
                     .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                     &start, &started) == 0)
    throw std::runtime_error("cannot start the program");
  CloseHandle(started.hThread);
  running_->process = own(started.hProcess);
  running_->input.reading.reset();
  running_->output.writing.reset();
}

Process::~Process() {
  TerminateProcess(running_->process.get(), 1);
  finish();
}

void Process::write(std::string_view text) const {
  DWORD written = 0;
  if (WriteFile(running_->input.writing.get(), text.data(), text.size(), &written, nullptr) == 0)
    throw std::runtime_error("the program has ended");
}

std::optional<std::string> Process::readLine() const {
  std::string line;
  DWORD got = 0;
  for (char c = 0; ReadFile(running_->output.reading.get(), &c, 1, &got, nullptr) != 0; line += c) {
    if (c == '\n') return line;
  }
  return std::nullopt;
}

int Process::finish() {
  running_->input.writing.reset();
  WaitForSingleObject(running_->process.get(), INFINITE);
  DWORD exit = 0;
  GetExitCodeProcess(running_->process.get(), &exit);
  return static_cast<int>(exit);
}

}  // namespace nudge::test
