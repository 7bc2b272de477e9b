#include "support/monkey.h"

#include <SDL.h>
#include <fmt/core.h>

#include <future>
#include <typeinfo>

#include "base/resources.h"
#include "base/text.h"
#include "files/catalogue.h"
#include "play/history/history_record.h"
#include "support/boards.h"
#include "support/pictures.h"
#include "support/process.h"
#include "ui/board/viewport.h"

namespace nudge::test {
namespace {

// Runs `work`, and ends the program if that hangs.
void withWatchdog(const std::function<void()>& work) {
  std::future<void> watchdog;
  std::promise<void> done;  // Goes first, and so ends the wait, also after an exception.
  watchdog = std::async(std::launch::async, [ended = done.get_future()] {
    if (ended.wait_for(std::chrono::seconds(60)) == std::future_status::timeout) std::abort();
  });
  work();
}
constexpr std::string_view kPlayKeys =
    "Left Right Up Down Left Right Up Down Left Right Up Down "
    "q w a s Space Space Tab z y h h d , . 1 2 Escape Return";
constexpr std::string_view kOtherKeys =
    "r u c e t v l m n p i g b j k o f / 0 = - 3 4 Home End PageUp PageDown Backspace Delete "
    "F1 F2 F3 F3 F4 F5 F6 F8 shift+z shift+y shift+h shift+o shift+n shift+d shift+Space "
    "shift+Tab shift+Left shift+Up ctrl+Left ctrl+a ctrl+c ctrl+v ctrl+x ctrl+m ctrl+n "
    "ctrl+o ctrl+e ctrl+g ctrl+d ctrl+p ctrl+r ctrl+s ctrl+shift+c "
    "] [ ] \\ shift+\\ ctrl+0 shift+v F9 shift+F2 ctrl+Tab ctrl+shift+Tab ctrl+shift+Left "
    "ctrl+Space";
constexpr std::string_view kPadButtons =
    "dpleft dpright dpup dpdown dpleft dpright dpup dpdown a a a b b x y back start leftshoulder "
    "rightshoulder "
    "lefttrigger righttrigger leftstick rightstick -leftx +lefty +rightx -righty guide";
constexpr std::array kSwitches{&Settings::turnsToFit,      &Settings::coordinates,
                               &Settings::deadCells,       &Settings::timer,
                               &Settings::reducedMotion,   &Settings::wheelUndoes,
                               &Settings::sideButtonsUndo, &Settings::swipeSteps,
                               &Settings::tapPushes,       &Settings::arrowPad};
// None of them is a path.
constexpr std::array kTypings{"7", "x", "%s##", "Zoë", "-1", "99999999999999999999", "\"<'", "名"};

void pushEvent(SDL_Event event) { SDL_PushEvent(&event); }

void loseFocus() {
  pushEvent({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

std::string describe(const Game& game) {
  return fmt::format("{}\n{}{}\n", join(rowsOf(game), "\n"), game.scoring().describe(game.score()),
                     game.solved() ? ", solved" : "");
}

}  // namespace

Monkey::Monkey(std::uint64_t seed, Threads threads)
    : dice_(seed), window_({}, {}, {threads == Threads::None ? &jobs_ : nullptr}) {
  jobs_.workOnTheSpot = 5'000;
  ui::SyntheticInput::holdShift(false);
  const ScratchFolder& folder = window_.folder();
  for (const char* home : {"HOME", "USERPROFILE"}) setVariable(home, folder.path().string());
  for (const Address& address : builtInAddresses(kExtrasFolder)) {
    const std::string name = address.substr(kBuiltInPrefix.size());
    files_.push_back(folder.write(name, resource("levels/" + name)));
  }
  // Crates have most of the packs.
  for (const char* name :
       {"ice-lessons.txt", "ice-floes.txt", "rail-lessons.json", "rail-lines.json"})
    files_.insert(files_.end(), 2, folder / name);
  files_.insert(files_.end(), {folder.write("broken.sok", "#####\n#$$.#\n#####"),
                               folder.write("noise.json", "{\"cars\": ["), folder / "missing.sok"});
  files_.insert(files_.end(),
                {folder.write("skins/small.png", MadeUpSkin().file()),
                 folder.write("skins/odd.jpg", MadeUpSkin{25, {7, 8}}.file(PictureFormat::Jpeg)),
                 folder.write("skins/broken.bmp", "BM"), folder / "skins"});
  SDL_SetWindowSize(window_.app().shell().display().window(), 480, 600);
}

void Monkey::goTo(std::string_view pack, std::string_view keys) {
  // A press that was never let go could otherwise still end on a button.
  loseFocus();
  // A task that ended later could put its question over the sheet that the keys open.
  for (BackgroundTask& task : window_.workspace().tasks().all()) task.cancel();
  do {
    settle();
  } while (!window_.workspace().tasks().all().empty());
  window_.workspace().settings().set(&Settings::keys, {});
  window_.app().shell().open(fmt::format("{}{}", kBuiltInPrefix, pack));
  settle();
  for (const std::string_view key : words(keys)) {
    strike(key);
    settle();
  }
}

std::string Monkey::whereabouts() {
  const ui::Screen& screen = *window_.app().shell().screen();
  const ui::Sheet* sheet = window_.app().shell().sheet().get();
  return fmt::format("{} {}", window_.workspace().current().level().setup->puzzleName(),
                     sheet != nullptr ? typeid(*sheet).name() : typeid(screen).name());
}

void Monkey::sendEvents(std::size_t count) {
  for (const std::size_t end = sent_ + count; sent_ < end;) {
    withWatchdog([this] {
      isInFileSheet() ? actInFileSheet() : act();
      settle();
      check();
    });
  }
}

void Monkey::act() {
  ui::Shell& shell = window_.app().shell();
  const auto controls = window_.app().gui().controls();
  const std::size_t roll = dice_.below(100);
  if (!controls.empty() && roll < (shell.sheet() ? 55U : 14U))
    return tap(dice_.pick(controls).centre);
  if (roll < 34) return tap(onBoard());
  if (roll < 52) return drag(onBoard());
  if (roll < 60) return pressPad();
  if (roll < 64) return drag(anywhere());
  if (roll < 67) return tap(anywhere());
  if (roll < 70) return pinch();
  if (roll < 84) return strike(kPlayKeys);
  if (roll < 92) return strike(kOtherKeys);
  roll < 94 ? changeASetting() : upset();
}

// It never goes up, so it stays in the scratch folder.
void Monkey::actInFileSheet() {
  const auto& control = dice_.pick(window_.app().gui().controls());
  if (control.label != "Parent folder") tap(control.centre);
  settle();
  if (dice_.oneIn(2)) ui::SyntheticInput::text(dice_.pick(kTypings));
  ++sent_;
}

Vec2 Monkey::anywhere() {
  constexpr int kBeyond = 20;
  const Size size = window_.app().shell().display().pixels();
  const int x = dice_.between(-kBeyond, size.width + kBeyond);
  return vec2(x, dice_.between(-kBeyond, size.height + kBeyond));
}

Vec2 Monkey::onBoard() {
  ui::Viewport* viewport = window_.app().shell().screen()->viewport();
  if (viewport == nullptr || viewport->camera().board().area() == 0) return anywhere();
  const Size size = viewport->camera().board();
  const int x = dice_.between(0, size.width - 1);
  return viewport->projection().centreOf({x, dice_.between(0, size.height - 1)});
}

void Monkey::send(bool byFinger, Kind kind, Vec2 at) {
  ++sent_;
  if (byFinger) return input_.finger(kind, at);
  kind == Kind::Move ? input_.moveMouse(at) : input_.mouseButton(kind, at);
}

void Monkey::tap(Vec2 at) {
  const bool byFinger = dice_.oneIn(2);
  if (!byFinger) send(false, Kind::Move, at);
  for (const Kind kind : {Kind::Down, Kind::Up}) send(byFinger, kind, at);
}

// Now and then it never lets go.
void Monkey::drag(Vec2 from) {
  const bool byFinger = dice_.oneIn(2);
  send(byFinger, Kind::Down, from);
  for (int legs = dice_.between(1, 3); legs > 0; --legs) {
    const Vec2 to = dice_.oneIn(8) ? anywhere() : onBoard();
    for (const float part : {0.2F, 0.4F, 0.6F, 0.8F, 1.0F})
      send(byFinger, Kind::Move, lerp(from, to, part));
    from = to;
    if (dice_.oneIn(4)) settle();
  }
  if (!dice_.oneIn(30)) send(byFinger, Kind::Up, from);
}

void Monkey::pinch() {
  using Finger = ui::SyntheticInput::Finger;
  for (const Kind kind : {Kind::Down, Kind::Move, Kind::Move, Kind::Up}) {
    for (const Finger finger : {Finger::First, Finger::Second})
      input_.finger(kind, onBoard(), finger);
    sent_ += 2;
  }
}

void Monkey::strike(std::string_view names) {
  ui::SyntheticInput::key(ui::KeyEvent::named(dice_.pick(words(names))).value());
  sent_ += 2;
}

// In a file sheet it could go up, out of the scratch folder.
void Monkey::pressPad() {
  if (!controller_ || dice_.oneIn(40)) controller_.emplace();
  for (int presses = dice_.between(1, 6); presses > 0; --presses) {
    settle();
    if (!isInFileSheet()) controller_->press(std::string(dice_.pick(words(kPadButtons))));
    sent_ += 2;
  }
}

void Monkey::changeASetting() {
  Workspace& workspace = window_.workspace();
  const auto setting = dice_.pick(kSwitches);
  workspace.settings().set(setting, !(workspace.settings().get().*setting));
  if (dice_.oneIn(3))
    workspace.settings().set(
        &Settings::skin,
        dice_.oneIn(3) ? "" : dice_.pick(window_.app().shell().currentSkin().folder().names()));
  ++sent_;
}

void Monkey::upset() {
  ++sent_;
  const int width = dice_.between(360, 900);
  switch (dice_.below(13)) {
    case 0:
      return SDL_SetWindowSize(window_.app().shell().display().window(), width,
                               dice_.between(360, 600));
    case 1:
    case 2:
      return ui::SyntheticInput::dropFile(dice_.pick(files_));
    case 3:
      return ui::SyntheticInput::wheel(static_cast<float>(dice_.between(-9, 9)));
    case 4:
      return input_.rightClick(onBoard());
    case 5:
      return ui::SyntheticInput::holdShift(dice_.oneIn(4));
    case 6:
      return loseFocus();
    case 7:
      return pushEvent({.type = dice_.oneIn(6) ? SDL_RENDER_DEVICE_RESET : SDL_USEREVENT});
    case 8:
      return send(width % 2 == 0, Kind::Up, anywhere());
    case 9:
      return send(false, Kind::Move, onBoard());
    case 10:
      return input_.sideButton({width % 2 == 0});
    default:
      return ui::SyntheticInput::text(dice_.pick(kTypings));
  }
}

void Monkey::settle() {
  ui::App& app = window_.app();
  // Filling pixels is SDL's work and most of the cost, so most frames show only one.
  const SDL_Rect onePixel{0, 0, 1, 1};
  SDL_Renderer* renderer = app.shell().display().renderer();
  if (++settlings_ % 32 != 0) SDL_RenderSetViewport(renderer, &onePixel);
  while (window_.workspace().store().busy()) std::this_thread::yield();
  app.runOnce(0);
  do {
    drawFrame();
  } while (!app.inputHandled());
  // The editor could otherwise save over a collection of the system's.
  const Address& open = window_.workspace().current().place().address;
  if (!open.starts_with(kBuiltInPrefix) && !open.starts_with(window_.folder().path().string()))
    app.shell().open(files_.front());
  // Which controls there are has to be known before the next is chosen.
  if (app.shell().sheet()) drawFrame();
  SDL_RenderSetViewport(renderer, nullptr);
}

// Now and then enough time passes for a long press, or for a message to go.
void Monkey::drawFrame() {
  while (window_.workspace().store().busy()) std::this_thread::yield();
  while (jobs_.busy() && dice_.oneIn(2)) jobs_.runNext();
  ui::Clock& clock = window_.app().clock();
  clock.idleUntil(clock.now() + (dice_.oneIn(40) ? 0.7 : 0.016));
  window_.app().drawFrame();
}

void Monkey::check() {
  trail_ =
      fingerprintOf(whereabouts() + std::to_string(window_.app().gui().controls().size()), trail_);
  const auto& level = window_.workspace().current().inPlay();
  if (!level) return;
  const Timeline& timeline = level->timeline();
  const HistoryRecord record = recordOf(timeline);
  const Timeline restored = restoreTimeline(timeline.start().clone(), record);
  const std::string actual = describe(timeline.game());
  const std::string replayed = describe(restored.game());
  const std::string shown =
      timeline.playback().moving() ? actual : describe(timeline.playback().frame().game);
  trail_ = fingerprintOf(actual + shown, trail_);
  if (replayed == actual && shown == actual) return;
  throw std::logic_error(fmt::format(
      "after event {}, {} moves of\n{}\nlead from\n{}to\n{}but replay to\n{}and show as\n{}", sent_,
      record.cursor, timeline.start().notation().write(timeline.history().line().moves),
      describe(timeline.start()), actual, replayed, shown));
}

}  // namespace nudge::test
