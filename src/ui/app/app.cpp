#include "ui/app/app.h"

#include <SDL.h>

#include <utility>

#include "ui/app/pad_hints.h"
#include "ui/app/picture_file.h"
#include "ui/board/chapter_look.h"
#include "ui/input/own_events.h"
#include "ui/input/waiting.h"
#include "ui/play/play_screen.h"

namespace nudge::ui {
namespace {

// ImGui takes a frame or two to show all that follows from an event.
constexpr int kFramesAfterEvent = 3;
constexpr float kShortestFrame = 1.0F / 125;
constexpr float kLongestAnimationStep = 0.25F;

}  // namespace

App::App(Workspace& workspace, Clock& clock, Display::Pacing pacing)
    : workspace_(workspace), clock_(clock), display_(pacing, workspace.settings().get().window) {
  shell_.enter(std::make_shared<PlayScreen>(shell_));
  workspace_.background().setWake([this] {
    SDL_Event event{.type = kWakeEvent};
    if (!isWoken_.exchange(true)) SDL_PushEvent(&event);
  });
}

App::~App() { workspace_.background().setWake({}); }

bool App::atRest() const {
  return inputHandled() && framesOwed_ == 0 && !gui_.gliding() && !shell_.screen()->busy() &&
         !(shell_.sheet() && shell_.sheet()->busy()) && workspace_.atRest() && !isWoken_;
}

bool App::runOnce(float longestWait) {
  const double until = std::min(nextFrame_.value_or(HUGE_VAL), clock_.now() + longestWait);
  const bool awaitsThread =
      !isWoken_ && (workspace_.background().busy() || workspace_.store().busy());
  if (gui_.wakeDelay() == 0.0F || !awaitsThread) clock_.idleUntil(until);
  const auto wait = static_cast<float>(std::max(0.0, until - clock_.now()));
  SDL_Event event;
  for (bool got = waitForEvent(event, wait); got; got = SDL_PollEvent(&event) != 0) handle(event);
  if (nextFrame_ && clock_.now() >= *nextFrame_) drawFrame();
  return !quitting_.isDone();
}

void App::handle(const SDL_Event& event) {
  if (event.type == kWakeEvent && isWoken_) nextFrame_ = lastFrame_ + kShortestFrame;
  if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE)
    quitting_.begin();
  // SDL follows the closing of its last window with this too, and sends it alone for a signal.
  if (event.type == SDL_QUIT && !quitting_.isUnderWay()) quitting_.atOnce();
  const bool lostPictures =
      event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET;
  if (lostPictures) {
    canvas_.forgetPictures();
    imgui_.fonts().forgetTexture();
  }
  const Size pixels = display_.pixels();
  const double time = clock_.timeOf(event);
  std::optional<InputEvent> input = controllers_.read(event, time);
  if (!input) input = translate(event, time, vec2(pixels.width, pixels.height), display_.density());
  const bool changesLayout =
      event.type == SDL_WINDOWEVENT || event.type == SDL_CONTROLLERDEVICEREMOVED;
  if (!input && !lostPictures && !changesLayout) return;
  if (input) router_.push(*input);
  framesOwed_ = kFramesAfterEvent;
  scheduleNextFrame();
}

float App::uiScale() const {
  const Size pixels = display_.pixels();
  const Vec2 size = vec2(pixels.width, pixels.height);
  const int percent = shell_.settings().scalePercent;
  const float roomy =
      std::floor(4 * std::min(std::max(size.x, size.y) / 1500, std::min(size.x, size.y) / 850)) / 4;
  const float wanted = percent == Settings::kAutomatic
                           ? std::max(display_.scale(), roomy)
                           : display_.scale() * static_cast<float>(percent) / 100;
  // However large the setting, the controls have to fit, or it could not be set back.
  const float largest = std::floor(8 * std::min(size.x, size.y) / 400) / 8;
  return std::max(0.75F, std::min(wanted, largest));
}

// The map shows every chapter's colours, and so starts from the plain theme, as an editor does.
Palette App::presentPalette() const {
  const Palette& theme = shell_.settings().lightTheme ? kLightPalette : kDarkPalette;
  const std::shared_ptr<Sheet> sheet = shell_.sheet();
  const Chapter* chapter = sheet && sheet->isHome()      ? sheet->chapter()
                           : shell_.screen()->isEditor() ? nullptr
                                                         : workspace_.current().chapter();
  return chapter != nullptr ? paletteOf(*chapter, theme) : theme;
}

// The hints keep their room while a finger or the mouse takes a turn, or the board would move under
// it.
void App::drawLayers() {
  const std::shared_ptr<Sheet> sheet = shell_.sheet();
  PadFocus& focus = gui_.padFocus();
  if (!controllers_.hasOneAtHand()) focus.setInUse(false);
  const Rect hints =
      gui_.reserveStrip(controllers_.hasOneAtHand() ? gui_.px(kHeightOfPadHints) : 0);
  if (!sheet) imgui_.forgetCaret();
  focus.beginFrame(sheet.get(), shell_.sheetCount());
  gui_.inLayer(sheet ? Gui::Layer::BaseUnderSheet : Gui::Layer::Base,
               [&] { shell_.screen()->draw(gui_); });
  if (sheet) gui_.inLayer(Gui::Layer::Sheet, [&] { sheet->draw(gui_); });
  if (focus.endFrame()) gui_.keepAnimating();
  gui_.inLayer(Gui::Layer::Overlay, [&] {
    drawPadHints(gui_, hints, shell_, controllers_);
    shell_.drawToast(gui_);
  });
}

// All that changes without input changes here, before anything is drawn.
void App::advance(float seconds) {
  isWoken_ = false;
  // A repeat that had to queue up would go on after the button has been let go.
  if (const auto held = router_.idle() ? controllers_.repeat(clock_.now()) : std::nullopt)
    router_.push(*held);
  router_.dispatch();
  const Workspace::News news = workspace_.advance(clock_.now(), seconds);
  shell_.passOn(news.reports, news.hasNewData);
  if (shell_.takeRequestToQuit()) quitting_.begin();
  quitting_.update();
  if (const auto placement = display_.takeNewPlacement())
    workspace_.settings().set(&Settings::window, *placement);

  const Size pixels = display_.pixels();
  gui_.beginFrame(vec2(pixels.width, pixels.height), uiScale(), presentPalette(), seconds);
  gui_.reduceMotion(shell_.settings().reducedMotion);
  shell_.screen()->advance(gui_);
  if (const std::shared_ptr<Sheet> sheet = shell_.sheet()) sheet->advance(gui_);
}

void App::drawFrame(const std::filesystem::path& screenshot) {
  const double before = std::exchange(lastFrame_, clock_.now());
  const std::shared_ptr<Sheet> sheet = shell_.sheet();
  // After a rest, whatever starts to move starts from its beginning.
  advance(std::min(static_cast<float>(lastFrame_ - before),
                   animating_ ? kLongestAnimationStep : 1.0F / 60));
  canvas_.clear(gui_.palette().backdrop);
  if (screenshot.empty()) canvas_.allowDrafts();
  drawLayers();
  imgui_.render();

  const bool acted = shell_.runDeferred();
  framesOwed_ = acted || sheet != shell_.sheet() || imgui_.fonts().isStale()
                    ? kFramesAfterEvent
                    : std::max(framesOwed_ - 1, canvas_.showsDrafts() ? 1 : 0);
  if (!screenshot.empty()) writePicture(screenshot, canvas_.toPng(display_.pixels()));
  if (!display_.minimised()) SDL_RenderPresent(display_.renderer());
  canvas_.endFrame();
  const Settings& settings = shell_.settings();
  shell_.speaker().update(settings.muted ? 0 : static_cast<float>(settings.volumePercent) / 100,
                          clock_.now());
  scheduleNextFrame();
}

void App::scheduleNextFrame() {
  const double now = clock_.now();
  if (framesOwed_ > 0 || !router_.idle()) gui_.keepAnimating();
  for (const auto& due : {router_.holdDue(), controllers_.repeatDue(), shell_.speaker().updateDue(),
                          quitting_.asksAt()}) {
    if (due) gui_.wakeIn(std::max(0.0F, static_cast<float>(*due - now)));
  }
  // The desktop does not count a controller as a sign of life.
  const bool isPlayedByPad = gui_.padFocus().isInUse() && shell_.presence().isHere(now);
  holdOffScreenSaver(isPlayedByPad);
  if (isPlayedByPad) gui_.wakeIn(Presence::kSecondsUntilAway);
  if (workspace_.current().saving()) gui_.wakeIn(OpenCollection::kSaveInterval / 2);
  const std::optional<float> delay = gui_.wakeDelay();
  animating_ = delay == 0.0F && (animating_ || framesOwed_ < kFramesAfterEvent);
  nextFrame_.reset();
  if (delay) nextFrame_ = lastFrame_ + std::max(*delay, kShortestFrame);
}

}  // namespace nudge::ui
