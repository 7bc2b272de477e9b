#include "support/posix/touch_screen.h"

#include <fmt/core.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdint>
#include <thread>

namespace nudge::test {
namespace {

// Not /usr/bin/Xorg, which may lead to a wrapper that only admits users at the console.
constexpr const char* kXorg = "/usr/lib/xorg/Xorg";
constexpr Vec2 kTouchScreenSize{1280, 720};

// The server is to leave the machine's own devices and power management alone.
constexpr std::string_view kXorgConfiguration = R"(
Section "ServerLayout"
  Identifier "Test"
  Screen "Memory"
  InputDevice "Fingers" "CorePointer" "CoreKeyboard"
  Option "AutoAddDevices" "off"
  Option "AutoAddGPU" "off"
  Option "NoPM" "on"
EndSection
Section "InputDevice"
  Identifier "Fingers"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "SocketPath" "{}"
EndSection
Section "Screen"
  Identifier "Memory"
  Device "Dummy"
  Monitor "720p"
EndSection
Section "Monitor"
  Identifier "720p"
  HorizSync 45
  VertRefresh 60
  Modeline "1280x720" 74.25 1280 1390 1430 1650 720 725 730 750
  Option "PreferredMode" "1280x720"
EndSection
Section "Device"
  Identifier "Dummy"
  Driver "dummy"
EndSection
)";

// The messages of inputtestdrv(4), laid out as in Xorg's xf86-input-inputtest-protocol.h.
namespace inputtest {

struct Version {
  std::uint32_t length = sizeof(Version);
  std::uint32_t type = 0;
  std::uint16_t major = 1;
  std::uint16_t minor = 1;
};

struct Sync {
  std::uint32_t length = sizeof(Sync);
  std::uint32_t type = 1;
};

// XInput 2's numbers for these events.
enum class Phase : std::uint8_t { Begin = 18, Update = 19, End = 20 };

struct Touch {
  std::uint32_t length = sizeof(Touch);
  std::uint32_t type = 6;
  std::uint32_t finger = 0;
  std::uint32_t phase = 0;
  std::uint32_t hasUnaccelerated = 0;
  std::array<std::uint8_t, 12> axesInUse{0b11};  // Eight bytes of mask, and four of padding.
  std::array<double, 64> axes{};
  std::array<double, 64> unaccelerated{};
};

template <class Message>
std::string encode(const Message& message) {
  return {reinterpret_cast<const char*>(&message), sizeof message};
}

std::string touch(std::uint32_t finger, Phase phase, Vec2 at) {
  constexpr double kEndOfAxis = 0xFFFF;
  return encode(Touch{
      .finger = finger,
      .phase = static_cast<std::uint32_t>(phase),
      .axes = {kEndOfAxis * at.x / kTouchScreenSize.x, kEndOfAxis * at.y / kTouchScreenSize.y}});
}

}  // namespace inputtest

// Two lines come back: the server's process number, and once it is ready, its display's number.
// The address for D-Bus leads nowhere, which keeps the server away from the system's bus.
std::vector<std::string> shellArgumentsForXorg(const ScratchFolder& folder) {
  folder.write("xorg.conf", fmt::format(kXorgConfiguration, folder / "driver"));
  return {"-c",
          R"(echo $$; DBUS_SYSTEM_BUS_ADDRESS=unix:path=/dev/null exec "$0" -displayfd 3 -noreset \
             -nolisten tcp -config "$1/xorg.conf" -configdir "$1" -logfile "$1/log" \
             3>&1 2>"$1/errors")",
          kXorg, folder.path().string()};
}

}  // namespace

std::optional<std::string> TouchScreen::whyUnavailable() {
  for (const char* file : {kXorg, "/usr/lib/xorg/modules/input/inputtest_drv.so",
                           "/usr/lib/xorg/modules/drivers/dummy_drv.so"}) {
    if (access(file, file == kXorg ? X_OK : R_OK) != 0) {
      return fmt::format(
          "{} is missing or not permitted; see xserver-xorg-core and xserver-xorg-video-dummy",
          file);
    }
  }
  return std::nullopt;
}

TouchScreen::TouchScreen()
    : server_("/bin/sh", shellArgumentsForXorg(folder_)),
      serverId_(std::stoi(server_.readLine().value_or(""))) {
  // The server does not finish starting until its input driver has been greeted.
  connectToDriver();
  exchange(inputtest::encode(inputtest::Version{}), sizeof(inputtest::Version));
  const std::optional<std::string> number = server_.readLine();
  if (!number) throw std::runtime_error("Xorg ended early:\n" + bytesOf(folder_ / "errors"));
  display_ = ':' + *number;
}

// Unlike a kill, this lets the server remove its socket from /tmp/.X11-unix.
TouchScreen::~TouchScreen() {
  kill(serverId_, SIGTERM);
  server_.finish();
  close(driver_);
}

void TouchScreen::tap(Vec2 at) const {
  using inputtest::Phase;
  play(inputtest::touch(1, Phase::Begin, at) + inputtest::touch(1, Phase::End, at));
}

void TouchScreen::drag(const std::vector<Stroke>& strokes) const {
  using inputtest::Phase;
  constexpr int kSteps = 8;
  std::string touches;
  const auto addAll = [&](Phase phase, float share) {
    for (std::uint32_t finger = 1; const Stroke& stroke : strokes)
      touches += inputtest::touch(finger++, phase, lerp(stroke.from, stroke.to, share));
  };
  addAll(Phase::Begin, 0);
  for (int step = 1; step <= kSteps; ++step)
    addAll(Phase::Update, static_cast<float>(step) / kSteps);
  addAll(Phase::End, 1);
  play(touches);
}

void TouchScreen::connectToDriver() {
  sockaddr_un address{.sun_family = AF_UNIX};
  (folder_ / "driver").copy(address.sun_path, sizeof address.sun_path - 1);
  driver_ = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (connect(driver_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error("Xorg did not start:\n" + bytesOf(folder_ / "errors"));
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

void TouchScreen::exchange(const std::string& requests, std::size_t sizeOfAnswer) const {
  std::string answer(sizeOfAnswer, '\0');
  if (send(driver_, requests.data(), requests.size(), MSG_NOSIGNAL) != std::ssize(requests) ||
      recv(driver_, answer.data(), answer.size(), MSG_WAITALL) != std::ssize(answer))
    throw std::runtime_error("Xorg's input driver hung up:\n" + bytesOf(folder_ / "errors"));
}

// A gesture goes out in one piece, so that no delay of the test can make a long press of it.
void TouchScreen::play(const std::string& touches) const {
  exchange(touches + inputtest::encode(inputtest::Sync{}), sizeof(inputtest::Sync));
}

}  // namespace nudge::test
