// The requestor's side of "Peer-to-Peer Communication by Means of Selections", in the ICCCM.
#include "ui/platform/x11_clipboard.h"

#include <SDL.h>

#include <array>
#include <chrono>

#include "base/input_error.h"
#include "base/limits.h"
#include "ui/platform/x11_connection.h"

namespace nudge::ui {
namespace {

// The owner puts the text, or one part of it after another, into a property of a window that is
// made for this and never shown.
class SelectionRequest {
 public:
  explicit SelectionRequest(const X11Connection& server)
      : server_(server),
        window_(server.call<Id>("XCreateSimpleWindow", server.call<Id>("XDefaultRootWindow"), 0, 0,
                                1U, 1U, 0U, kNoId, kNoId)),
        property_(atom("NUDGE_CLIPBOARD")) {}

  std::optional<std::string> read() const {
    constexpr Id kCurrentTime = 0;
    server_.call("XConvertSelection", atom("CLIPBOARD"), atom("UTF8_STRING"), property_, window_,
                 kCurrentTime);
    waitUntil([this] { return isAnswered(); });
    std::optional<Part> part = takePart();
    if (!part) return std::nullopt;
    if (part->type != atom("INCR")) return part->bytes;

    std::string text;
    do {
      waitUntil([&] { return (part = takePart()).has_value(); });
      text += part->bytes;
    } while (!part->bytes.empty() && text.size() <= limits::kFileBytes);
    return text;
  }

 private:
  using Id = X11Connection::Id;
  static constexpr Id kNoId = 0;

  struct Part {
    Id type = kNoId;
    std::string bytes;
  };

  Id atom(const char* name) const { return server_.call<Id>("XInternAtom", name, 0); }

  // The owner may be this very program, which only answers while SDL looks for events.
  template <class Condition>
  static void waitUntil(const Condition& isMet) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point end = Clock::now() + std::chrono::seconds(2);
    while (!isMet()) {
      if (Clock::now() > end) {
        throw InputError(
            "The program that holds the clipboard does not answer. Copy the text again, or save "
            "it as a file and open that");
      }
      SDL_PumpEvents();
      SDL_Delay(1);
    }
  }

  bool isAnswered() const {
    constexpr int kSelectionNotify = 31;
    std::array<long, 24> event{};  // The size of an XEvent.
    return server_.call("XCheckTypedEvent", kSelectionNotify, event.data()) != 0;
  }

  // This deletes the property, which asks the owner for the next part.
  std::optional<Part> takePart() const {
    constexpr auto kMostWords = static_cast<long>(limits::kFileBytes / 4 + 1);
    constexpr int kDelete = 1;
    Part part;
    int bitsPerItem = 0;
    unsigned long items = 0;
    unsigned long bytesLeft = 0;
    unsigned char* data = nullptr;
    server_.call("XGetWindowProperty", window_, property_, 0L, kMostWords, kDelete, kNoId,
                 &part.type, &bitsPerItem, &items, &bytesLeft, &data);
    if (bitsPerItem == 8) part.bytes.assign(data, data + items);
    if (data != nullptr) server_.release(data);
    return part.type != kNoId ? std::optional(std::move(part)) : std::nullopt;
  }

  const X11Connection& server_;
  Id window_;  // It goes with the connection.
  Id property_;
};

}  // namespace

std::optional<std::string> x11ClipboardText() {
  SDL_PumpEvents();  // The server has to hear first of what this program has just copied.
  const X11Connection server;
  return server.isOpen() ? SelectionRequest(server).read() : std::nullopt;
}

}  // namespace nudge::ui
