#include "ui/shell/dialogs.h"

#include <utility>

#include "base/encoding.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

constexpr float kDialogWidth = 480;
constexpr float kDialogRow = 52;
constexpr float kSheetPadding = 14;

class Question final : public Dialog {
 public:
  Question(Shell& shell, std::string title, std::string_view text, std::vector<Reply> replies)
      : Dialog(shell),
        title_(std::move(title)),
        text_(decodeText(text.substr(0, 800))),
        replies_(std::move(replies)) {}

  void draw(Gui& gui) override {
    const float width =
        std::min(gui.px(kDialogWidth), gui.screen().width() - gui.px(3 * kSheetPadding)) -
        gui.px(12);
    const float textHeight = gui.measure(text_, Font::Body, width).y / gui.scale();
    Rect room = drawFrame(gui, title_, {kDialogWidth, textHeight + kDialogRow + 20});
    const Rect row = cutBottom(room, gui.px(kDialogRow));
    gui.paragraph(noWiderThan(Rect{room.min, room.max - Vec2{0, gui.px(12)}}, width), text_);
    for (std::size_t i = 0; i < replies_.size(); ++i) {
      const bool suggested = i + 1 == replies_.size();
      const Rect rect = columnOf(row, i, replies_.size());
      if (suggested ? confirmingButton(gui, rect, replies_[i].label)
                    : button(gui, rect, replies_[i].label))
        closeAnd(replies_[i].action);
    }
    takeFocusByDefault(gui);
  }

 private:
  std::string title_;
  std::string text_;
  std::vector<Reply> replies_;
};

class Form final : public Dialog {
 public:
  Form(Shell& shell, std::string title, std::vector<Field> fields,
       std::function<void(const std::vector<Field>&)> accept)
      : Dialog(shell),
        title_(std::move(title)),
        fields_(std::move(fields)),
        accept_(std::move(accept)) {}

  bool focusField() override { return fresh_ = true; }

  // Elsewhere Escape first leaves a field, but here that is all there is.
  bool onKey(const KeyEvent& key) override {
    if (key.code == SDLK_ESCAPE) closeAnd({});
    return key.code == SDLK_ESCAPE;
  }

  void draw(Gui& gui) override {
    constexpr float kCaption = 24;
    const float height =
        static_cast<float>(fields_.size()) * (kCaption + kDialogRow) + kDialogRow + 8;
    Rect room = drawFrame(gui, title_, {kDialogWidth, height});
    for (Field& field : fields_) {
      gui.note(inset(cutTop(room, gui.px(kCaption)), gui.px(6), 0), field.label);
      const bool takeFocus = std::exchange(fresh_, false);
      textField(gui, cutTop(room, gui.px(kDialogRow)), field.label, field.text, takeFocus);
    }
    if (confirmingButton(gui, cutBottom(room, gui.px(kDialogRow)), "OK"))
      closeAnd([accept = accept_, fields = fields_] { accept(fields); });
  }

 private:
  std::string title_;
  std::vector<Field> fields_;
  std::function<void(const std::vector<Field>&)> accept_;
  bool fresh_ = true;
};

}  // namespace

Rect Dialog::drawFrame(Gui& gui, std::string_view title, Vec2 size) {
  const float padding = gui.px(kSheetPadding);
  const float titleHeight = gui.px(48);
  const Rect screen = gui.screen();
  const Vec2 wanted = size * gui.scale() + Vec2{2 * padding, 2 * padding + titleHeight};
  const Vec2 most = screen.size() - Vec2{padding, padding};
  const bool fillsScreen = wanted.x >= most.x && wanted.y >= most.y;
  const Vec2 fitted = fillsScreen
                          ? screen.size()
                          : rounded({std::min(wanted.x, most.x), std::min(wanted.y, most.y)});
  const Rect card = Rect::at(rounded(screen.centre() - fitted / 2), fitted);
  if (!fillsScreen) gui.box(screen, kBlack.faded(0.5F));
  gui.box(card, gui.palette().panel, fillsScreen ? 0 : 16);

  Rect room = card.grown(-padding);
  Rect header = cutTop(room, titleHeight);
  header.max.y -= gui.px(4);
  const bool closed = iconButton(gui, cutRight(header, gui.px(kTouchSize)), kCloseLabel, "close");
  if (closed || tappedOutside(card)) shell_.later([&shell = shell_] { shell.closeSheet(); });
  gui.text(inset(header, gui.px(6), 0), title, {Font::Title});
  return room;
}

void Dialog::closeAnd(Shell::Action action) {
  if (action) shell_.later(std::move(action));
  shell_.closeSheet();
}

void Shell::ask(std::string title, std::string_view text, std::vector<Reply> replies) {
  show<Question>(std::move(title), text, std::move(replies));
}

void showForm(Shell& shell, std::string title, std::vector<Field> fields,
              std::function<void(const std::vector<Field>&)> accept) {
  shell.show<Form>(std::move(title), std::move(fields), std::move(accept));
}

}  // namespace nudge::ui
