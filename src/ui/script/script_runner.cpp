#include "ui/script/script_runner.h"

#include <SDL.h>
#include <fmt/core.h>

#include <map>
#include <ostream>
#include <set>

#include "base/text.h"
#include "ui/board/viewport.h"
#include "ui/script/state_report.h"
#include "ui/script/synthetic_input.h"
#include "ui/script/virtual_controller.h"

namespace nudge::ui {
namespace {

using Kind = PointerEvent::Kind;

constexpr int kStrokeSteps = 6;
constexpr float kLongPressSeconds = 0.6F;
constexpr float kPollSeconds = 0.005F;

class ScriptRunner {
 public:
  ScriptRunner(App& app, std::ostream& out) : app_(app), out_(out), input_(app.shell().display()) {}

  bool open() const { return open_; }

  void idle() { open_ = app_.runOnce(0); }

  void run(std::string_view line, int number) {
    lineNumber_ = number;
    line = trim(line);
    if (line.empty() || line.starts_with('#')) return;
    const std::string_view name = words(line).front();
    argument_ = trim(line.substr(name.size()));
    const auto found = commands_.find(name);
    if (found == commands_.end()) throw InputError(fmt::format("unknown command '{}'", name));
    found->second();
    runUntil([this] { return app_.inputHandled(); });
  }

 private:
  enum class Pointer : bool { Mouse, Finger };

  void runUntil(const std::function<bool()>& done) {
    for (idle(); open_ && !done();) open_ = app_.runOnce(kPollSeconds);
  }

  void runFor(float seconds) {
    Clock& clock = app_.clock();
    idle();
    for (const double end = clock.now() + seconds; open_ && clock.now() < end;) {
      const double until = std::min(end, clock.now() + kPollSeconds);
      clock.idleUntil(until);
      open_ = app_.runOnce(static_cast<float>(until - clock.now()));
    }
  }

  template <class Value>
  Value require(const std::optional<Value>& value, std::string_view expected) const {
    if (!value) throw InputError(fmt::format("expected {}, not '{}'", expected, argument_));
    return *value;
  }

  // Takes the last word off the argument.
  float takeNumber() {
    const auto parts = words(argument_);
    const auto number = parts.empty() ? std::nullopt : parseNumber<float>(parts.back());
    const float value =
        require(number && std::isfinite(*number) ? number : std::nullopt, "a number");
    argument_ = trim(argument_.substr(0, argument_.size() - parts.back().size()));
    return value;
  }

  std::vector<Vec2> path() { return cells(std::max<std::size_t>(2, words(argument_).size())); }

  std::vector<Vec2> cells(std::size_t count) {
    const std::string_view expected = count == 1 ? "X,Y" : "X,Y X,Y";
    std::vector<Point> points;
    for (const std::string_view word : words(argument_))
      points.push_back(require(parsePoint(word), expected));
    if (points.size() != count) require<Point>({}, expected);
    Viewport* viewport = app_.shell().screen()->viewport();
    if (viewport == nullptr) throw InputError("there is no playable board to point at");
    for (const Point p : points) {
      if (!viewport->camera().board().contains(p))
        throw InputError(fmt::format("{} is outside the board", toString(p)));
    }
    return viewport->reveal(points);
  }

  Vec2 control() {
    app_.drawFrame();
    // Some buttons only appear when an animation ends.
    runUntil([this] { return app_.gui().findControl(argument_) || app_.atRest(); });
    return require(app_.gui().findControl(argument_), "the label of a button in view");
  }

  void send(Pointer pointer, Kind kind, Vec2 at) const {
    if (pointer == Pointer::Finger) return input_.finger(kind, at);
    if (kind != Kind::Up) input_.moveMouse(at);
    if (kind != Kind::Move) input_.mouseButton(kind, at);
  }

  // A held button repeats at most once a frame. With a frame after each short while, a slow machine
  // makes the hold last longer instead of losing repeats.
  void keepStill(float seconds) {
    constexpr float kShortWhile = 0.1F;
    runUntil([this] { return app_.inputHandled(); });
    for (; open_ && seconds > 0; seconds -= kShortWhile) {
      runFor(std::min(seconds, kShortWhile));
      app_.drawFrame();
    }
  }

  void stroke(Pointer pointer, const std::vector<Vec2>& corners, float pause = 0) {
    send(pointer, Kind::Down, corners.front());
    if (pause > 0) keepStill(pause);
    for (std::size_t i = 1; i < corners.size(); ++i) {
      for (int step = 1; step <= kStrokeSteps; ++step) {
        send(pointer, Kind::Move,
             lerp(corners[i - 1], corners[i], static_cast<float>(step) / kStrokeSteps));
      }
    }
    send(pointer, Kind::Up, corners.back());
  }

  void strokeWithShift(const std::vector<Vec2>& corners) {
    SyntheticInput::holdShift(true);
    stroke(Pointer::Mouse, corners);
    runUntil([this] { return app_.inputHandled(); });
    SyntheticInput::holdShift(false);
  }

  void hold() {
    const float seconds = takeNumber();
    stroke(Pointer::Finger, {control()}, seconds);
  }

  void swipe() {
    const Vec2 by{0, takeNumber()};
    const Vec2 from = control();
    stroke(Pointer::Finger, {from, from + by});
  }

  void pinch() {
    using Finger = SyntheticInput::Finger;
    const float factor = takeNumber();
    const std::vector<Vec2> ends = cells(2);
    const Vec2 middle = (ends[0] + ends[1]) / 2;
    const auto both = [&](Kind kind, float spread) {
      input_.finger(kind, lerp(middle, ends[0], spread), Finger::First);
      input_.finger(kind, lerp(middle, ends[1], spread), Finger::Second);
    };
    both(Kind::Down, 1);
    for (int step = 1; step <= kStrokeSteps; ++step)
      both(Kind::Move, std::lerp(1.0F, factor, static_cast<float>(step) / kStrokeSteps));
    both(Kind::Up, factor);
  }

  void sideButton() {
    if (argument_ != "back" && argument_ != "forward") require<int>({}, "back or forward");
    input_.sideButton({argument_ == "forward"});
  }

  void pad() {
    if (!controller_) {
      controller_.emplace();
      idle();  // The window has to notice it first.
    }
    if (!controller_->press(std::string(argument_)))
      require<int>({}, "SDL's name for a controller's button");
  }

  void resize() {
    constexpr int kLargestSide = 8192;
    const auto wanted = parseSize(argument_);
    const bool fits = wanted && std::max(wanted->width, wanted->height) <= kLargestSide;
    const Size size = require(fits ? wanted : std::nullopt, "WxH, at most 8192 each");
    SDL_SetWindowSize(app_.shell().display().window(), size.width, size.height);
    runFor(0.05F);
    app_.drawFrame();
  }

  // A command that is greyed out does nothing, as with its key.
  void command() {
    Shell& shell = app_.shell();
    const Commands commands = shell.sheet() ? Commands() : shell.screen()->commands();
    const auto nameOf = [](const Command& one) { return specOf(one.id).name; };
    const auto found = std::ranges::find(commands, argument_, nameOf);
    if (found == commands.end()) {
      std::set<std::string> names;
      for (const Command& one : commands) names.emplace(nameOf(one));
      throw InputError(fmt::format(
          "'{}' is no command here; {}", argument_,
          names.empty() ? "a dialog is open"
                        : "there are " + join(std::vector(names.begin(), names.end()), ", ")));
    }
    if (found->enabled) shell.later(found->action);
    app_.drawFrame();
  }

  void checkVersion() const {
    if (argument_ != "2") {
      throw InputError(fmt::format(
          "there is no version '{}' of scripts; remove this line, and see \"Scripts\" in "
          "changelog.md for what a script of Nudge 0.1 has to change",
          argument_));
    }
    if (lineNumber_ != 1) throw InputError("'version' has to be the first line");
  }

  void state() {
    // The controls are those of the last frame, which may be from before a dialog opened.
    if (app_.owesFrame()) app_.drawFrame();
    out_ << reportState(app_.shell(), app_.gui()) << std::endl;
  }

  void screenshot() {
    if (argument_.empty()) require<int>({}, "a file name");
    app_.drawFrame();
    app_.drawFrame(argument_);
  }

  App& app_;
  std::ostream& out_;
  SyntheticInput input_;
  std::optional<VirtualController> controller_;
  std::string_view argument_;
  int lineNumber_ = 0;
  bool open_ = true;

  const std::map<std::string_view, std::function<void()>> commands_{
      {"version", [this] { checkVersion(); }},
      {"click", [this] { stroke(Pointer::Mouse, cells(1)); }},
      {"hover", [this] { input_.moveMouse(cells(1).front()); }},
      {"drag", [this] { stroke(Pointer::Mouse, path()); }},
      {"right-click", [this] { input_.rightClick(cells(1).front()); }},
      {"shift-click", [this] { strokeWithShift(cells(1)); }},
      {"shift-drag", [this] { strokeWithShift(path()); }},
      {"wheel", [this] { SyntheticInput::wheel(takeNumber()); }},
      {"side-button", [this] { sideButton(); }},
      {"touch", [this] { stroke(Pointer::Finger, cells(1)); }},
      {"touch-drag", [this] { stroke(Pointer::Finger, path()); }},
      {"long-press", [this] { stroke(Pointer::Finger, cells(1), kLongPressSeconds); }},
      {"lasso", [this] { stroke(Pointer::Finger, path(), kLongPressSeconds); }},
      {"pinch", [this] { pinch(); }},
      {"key",
       [this] { SyntheticInput::key(require(KeyEvent::named(argument_), "the name of a key")); }},
      {"pad", [this] { pad(); }},
      {"command", [this] { command(); }},
      {"type", [this] { SyntheticInput::text(std::string(argument_)); }},
      {"press", [this] { stroke(Pointer::Mouse, {control()}); }},
      {"double-press", [this] { input_.doubleClick(control()); }},
      {"touch-press", [this] { stroke(Pointer::Finger, {control()}); }},
      {"touch-hold", [this] { hold(); }},
      {"swipe", [this] { swipe(); }},
      {"drop", [this] { SyntheticInput::dropFile(std::string(argument_)); }},
      {"clipboard", [this] { setClipboardText(replaceAll(argument_, "\\n", "\n")); }},
      {"wait", [this] { runUntil([this] { return app_.atRest(); }); }},
      {"sleep", [this] { runFor(takeNumber()); }},
      {"state", [this] { state(); }},
      {"screenshot", [this] { screenshot(); }},
      {"resize", [this] { resize(); }},
  };
};

}  // namespace

void runScript(App& app, ScriptSource& source, std::ostream& out) {
  ScriptRunner runner(app, out);
  while (runner.open() && !source.ended()) {
    const std::optional<std::string> line = source.nextLine();
    try {
      line ? runner.run(*line, source.lineNumber()) : runner.idle();
    } catch (const InputError& error) {
      throw InputError(source.name(), {source.lineNumber(), error.what()});
    }
  }
}

}  // namespace nudge::ui
