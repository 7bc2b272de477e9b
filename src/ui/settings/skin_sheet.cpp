#include <fmt/core.h>

#include "base/changed.h"
#include "ui/actions/adding_skins.h"
#include "ui/files/file_sheet.h"
#include "ui/settings/settings_pages.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/thumbnails.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

constexpr std::string_view kPreviewLevel = R"(
 #######
## .  ##
#@$ #  #
#   * ##
#######
)";

class SkinSheet final : public Dialog {
 public:
  explicit SkinSheet(Shell& shell)
      : Dialog(shell), level_(parseCollection(kPreviewLevel, "preview", {}).levels.front().setup) {}

  bool busy() const override { return isBehind_ || thumbnails_.isBehind(); }

  void reload() override { listedFor_.reset(); }
  void advance(Gui& /*gui*/) override {
    if (changed(listedFor_, worn())) listSkins();
  }

  void draw(Gui& gui) override {
    thumbnails_.beginFrame(gui);
    hasLoaded_ = isBehind_ = false;
    // With few skins it is low, and lets the board be seen.
    const bool isShort = names_.size() <= (gui.narrow() ? 2 : 4);
    Rect room = drawFrame(gui, "Skin", {880, isShort ? 340.0F : 560.0F});
    gui.paragraph(inset(cutTop(room, gui.px(gui.narrow() ? 40 : 26)), gui.px(6), 0),
                  "For crate levels on squares. Drop a skin of Sokoban YASC or JSoko on the window "
                  "to add it.",
                  gui.quiet(Font::Small));
    drawFooter(gui, room);
    const auto columns =
        std::max<std::size_t>(2, static_cast<std::size_t>(room.width() / gui.px(210)));
    list_.drawGrid(gui, room, names_.size(), columns, gui.px(176),
                   [&](std::size_t index, Rect rect) { drawCard(gui, rect, names_[index]); });
  }

 private:
  struct Loaded {
    std::optional<SkinPicture> picture;
    std::string problem;
  };

  const std::string& worn() const { return shell_.settings().skin; }

  void listSkins() {
    names_ = {""};
    shell_.attempt([this] {
      std::ranges::move(shell_.currentSkin().folder().names(), std::back_inserter(names_));
    });
    list_.reveal(std::ranges::find(names_, worn()) - names_.begin());
  }

  // Loads one skin a frame, so that the list keeps scrolling. Null until this one has its turn.
  const Loaded* load(Gui& gui, const std::string& name) {
    constexpr std::size_t kMostLoaded = 60;
    if (const auto found = loaded_.find(name); found != loaded_.end()) return &found->second;
    if (std::exchange(hasLoaded_, true)) {
      isBehind_ = true;
      gui.keepAnimating();
      return nullptr;
    }
    if (loaded_.size() >= kMostLoaded) loaded_.clear();
    Loaded& loaded = loaded_[name];
    try {
      if (!name.empty()) loaded.picture = shell_.currentSkin().folder().load(name);
    } catch (const InputError& error) {
      loaded.problem = error.problem().cause;
    }
    return &loaded;
  }

  void drawCard(Gui& gui, Rect rect, const std::string& name) {
    const Palette& palette = gui.palette();
    const std::string title = titleOfSkin(name);
    const bool isWorn = name == worn();
    if (gridCard(gui, rect, title, isWorn)) shell_.set(&Settings::skin, name);
    Rect caption = cutBottom(rect, gui.px(28));
    if (isWorn) gui.icon("solved", cutRight(caption, gui.px(24)).centre(), palette.accent, 20);
    gui.fittedText(caption, title, {Font::Strong});
    const Loaded* loaded = load(gui, name);
    if (loaded == nullptr) return;
    if (!loaded->problem.empty())
      return gui.paragraph(rect, loaded->problem, {Font::Small, Align::Centre, palette.warning});
    thumbnails_.draw(gui, rect, shell_.uiOf(*level_), *level_, 0,
                     loaded->picture ? &*loaded->picture : nullptr);
  }

  void drawFooter(Gui& gui, Rect& room) {
    Rect row = cutBottom(room, gui.px(56));
    const Rect directions =
        gui.narrow() ? cutBottom(room, gui.px(56)) : cutLeft(row, row.width() * 0.55F);
    const SkinPicture* picture = shell_.currentSkin().worn();
    if (picture != nullptr && picture->mayHaveDirections()) {
      Settings::ByName<bool> said = shell_.settings().skinHasDirections;
      said[worn()] = picture->usesDirections();
      if (toggle(gui, inset(directions, gui.px(6), 0), "Turn the pusher", said[worn()],
                 "If this skin has pictures of it facing four ways"))
        shell_.set(&Settings::skinHasDirections, said);
    }
    row = inset(row, 0, gui.px(3));
    const bool isAdded = !worn().empty() && worn() != SkinFolder::kHighContrast;
    if (button(gui, columnOf(row, 0, 2), "Remove", {Look::Filled, "delete", {}, isAdded}))
      askToRemove();
    if (button(gui, columnOf(row, 1, 2), "Add skins…", {Look::Filled, "add"})) askWhatToAdd();
  }

  void askWhatToAdd() {
    const auto take = [&shell = shell_](const std::filesystem::path& path) {
      const auto report = addSkins(shell.tasks(), shell.settingsKeeper(), path);
      if (!report)
        throw InputError(path.string(), {0, "there is no PNG, BMP or JPEG picture here"});
      shell.toast(*report);
      shell.reloadSheets();
    };
    showChooseSheet(shell_, "Add skins", "Add", take, Listed::Skins);
  }

  void askToRemove() {
    const auto remove = [this, name = worn()] {
      shell_.currentSkin().folder().remove(name);
      loaded_.erase(name);
      Settings settings = shell_.settings();
      settings.skin.clear();
      settings.skinHasDirections.erase(name);
      shell_.settingsKeeper().set(settings);
    };
    shell_.ask("Remove this skin?",
               fmt::format("Nudge deletes its own copy of “{}”.", titleOfSkin(worn())),
               {{"Cancel"}, {"Remove", remove}});
  }

  std::shared_ptr<const Setup> level_;
  std::optional<std::string> listedFor_;  // The skin that was worn when the list was made.
  std::vector<std::string> names_;
  std::map<std::string, Loaded> loaded_;
  Thumbnails thumbnails_;
  bool hasLoaded_ = false;  // In the latest frame.
  bool isBehind_ = false;   // A skin had to wait in the latest frame.
};

}  // namespace

void showSkinSheet(Shell& shell) { shell.show<SkinSheet>(); }

}  // namespace nudge::ui
