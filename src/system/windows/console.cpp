// Nudge is a program with windows, so that a double click opens no console. Such a program has to
// find the terminal that it was started from for itself.
#include "system/console.h"

#include <array>
#include <condition_variable>
#include <iostream>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

#include "system/windows/win32.h"

namespace nudge {
namespace {

bool isConsole(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

bool leadsAnywhere(HANDLE handle) { return GetFileType(handle) != FILE_TYPE_UNKNOWN; }

// Streams that the caller has sent to a file or a pipe stay there.
void joinCallersConsole() {
  constexpr std::array kStreams{STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  std::array<HANDLE, kStreams.size()> given{};
  for (std::size_t i = 0; i < kStreams.size(); ++i) {
    HANDLE handle = GetStdHandle(kStreams[i]);
    given[i] = leadsAnywhere(handle) ? handle : nullptr;
  }
  AttachConsole(ATTACH_PARENT_PROCESS);
  for (std::size_t i = 0; i < kStreams.size(); ++i) {
    if (given[i] != nullptr) SetStdHandle(kStreams[i], given[i]);
  }
}

// Takes over a stream. A console gets UTF-16, which is right whatever its code page, and anything
// else the same bytes as on Linux.
class Output final : public std::streambuf {
 public:
  Output(std::ostream& stream, DWORD which)
      : stream_(stream),
        usual_(stream.rdbuf(this)),
        handle_(GetStdHandle(which)),
        isConsole_(isConsole(handle_)) {}
  ~Output() override {
    writeOut();
    stream_.rdbuf(usual_);
  }
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

 private:
  std::streamsize xsputn(const char* text, std::streamsize length) override {
    constexpr std::size_t kBufferBytes = 4096;
    unwritten_.append(text, length);
    const bool isDue = isConsole_ ? unwritten_.ends_with('\n') : unwritten_.size() >= kBufferBytes;
    return !isDue || writeOut() ? length : 0;
  }

  int_type overflow(int_type character) override {
    const char byte = traits_type::to_char_type(character);
    return xsputn(&byte, 1) == 1 ? character : traits_type::eof();
  }

  int sync() override { return writeOut() ? 0 : -1; }

  bool writeOut() {
    const std::string text = std::exchange(unwritten_, {});
    if (text.empty() || !leadsAnywhere(handle_)) return true;
    DWORD written = 0;
    if (!isConsole_) return WriteFile(handle_, text.data(), text.size(), &written, nullptr) != 0;
    const std::wstring wide = widened(text);
    return WriteConsoleW(handle_, wide.data(), wide.size(), &written, nullptr) != 0;
  }

  std::ostream& stream_;
  std::streambuf* usual_;
  HANDLE handle_;
  bool isConsole_;
  std::string unwritten_;
};

// Windows has no one way to wait for a pipe, a file or a console with a time limit, so a thread
// does the waiting. It may still be at it when the program ends.
struct Input {
  std::mutex mutex;
  std::condition_variable arrived;
  std::string unread;
  bool hasEnded = false;

  void readAll() {
    std::array<char, 4096> chunk{};
    for (DWORD got = 1; got > 0;) {
      if (ReadFile(GetStdHandle(STD_INPUT_HANDLE), chunk.data(), chunk.size(), &got, nullptr) == 0)
        got = 0;
      const std::scoped_lock lock(mutex);
      unread.append(chunk.data(), got);
      hasEnded = got == 0;
      arrived.notify_one();
    }
  }
};

}  // namespace

int runWithConsole(const std::function<int()>& program) {
  joinCallersConsole();
  const Output out(std::cout, STD_OUTPUT_HANDLE);
  const Output errors(std::cerr, STD_ERROR_HANDLE);
  return program();
}

bool errorsGoToTerminal() { return isConsole(GetStdHandle(STD_ERROR_HANDLE)); }

std::optional<std::string> readInput(std::chrono::milliseconds busyTimeout) {
  static const std::shared_ptr<Input> input = [] {
    auto shared = std::make_shared<Input>();
    std::thread(&Input::readAll, shared).detach();
    return shared;
  }();
  std::unique_lock lock(input->mutex);
  input->arrived.wait_for(lock, busyTimeout,
                          [] { return input->hasEnded || !input->unread.empty(); });
  if (input->hasEnded && input->unread.empty()) return std::nullopt;
  return std::exchange(input->unread, {});
}

// The libraries of Windows write nothing there.
void withErrorsHushed(const std::function<void()>& work) { work(); }

}  // namespace nudge
