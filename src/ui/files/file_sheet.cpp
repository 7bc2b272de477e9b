#include "ui/files/file_sheet.h"

#include <SDL_keycode.h>

#include <utility>

#include "base/archives.h"
#include "base/encoding.h"
#include "base/file_writing.h"
#include "base/text.h"
#include "files/catalogue.h"
#include "files/level_files.h"
#include "library/record_files.h"
#include "system/files.h"
#include "system/folders.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroll_list.h"

namespace nudge::ui {
namespace {

namespace fs = std::filesystem;

// A file of solutions is listed if it has no level file.
bool isUsual(const fs::path& file, Listed listed, const std::vector<fs::path>& withoutCompanions) {
  if (isArchiveName(file) || (listed != Listed::Levels && isPictureName(file))) return true;
  if (listed == Listed::Skins) return false;
  return isLevelFileName(file) || endsInNumber(file) || endingOf(file) == kRecordEnding ||
         (isPartOfCollection(file.filename()) &&
          std::ranges::binary_search(withoutCompanions, file));
}

// Windows puts quotes round a path that it copies, and there "D:" is short for the drive.
fs::path typedPath(std::string_view text) {
  if (text.size() > 2 && text.starts_with('"') && text.ends_with('"'))
    text = text.substr(1, text.size() - 2);
  if (text.starts_with("~/")) return homeFolder() / text.substr(2);
  fs::path path = asLocalPath(text);
  if (path.has_root_name() && path == path.root_name()) path += fs::path::preferred_separator;
  return path;
}

class FileSheet : public Sheet {
 public:
  FileSheet(Shell& shell, std::string title, std::string name, Listed listed)
      : shell_(shell), title_(std::move(title)), name_(std::move(name)), listed_(listed) {
    const fs::path open = shell.current().place().address;
    const bool isOwn = open.has_root_directory() && !isInstalled(open.string()) &&
                       open.parent_path() != shell.collections().dataFolder() &&
                       !shell.collections().added().holds(open.string());
    enter(isOwn ? open.parent_path() : homeFolder());
  }

  void draw(Gui& gui) override {
    Rect room = drawSheetFrame(gui, shell_, title_, {720, 620});
    const float row = gui.px(48);
    Rect bar = cutTop(room, row);
    if (iconButton(gui, cutLeft(bar, row), "Parent folder", "arrow-up", hasParent()))
      enter(folder_.has_relative_path() ? folder_.parent_path() : fs::path());
    if (iconButton(gui, cutLeft(bar, row), "Home", "home")) enter(homeFolder());
    if (button(gui, cutRight(bar, gui.px(96)), "All files", {.selected = showsAll_})) {
      showsAll_ = !showsAll_;
      enter(folder_);
    }
    gui.text(inset(bar, gui.px(8), 0),
             folder_.empty() ? "Drives"
                             : tailOf(gui, decodeText(folder_.string()), bar.width() - gui.px(20)),
             gui.quiet(Font::Body));

    Rect footer = cutBottom(room, row);
    const bool confirmed =
        button(gui, cutRight(footer, gui.px(140)), verbFor(name_), {Look::Primary});
    const Edit edit =
        textField(gui, footer, "Name or path", name_, std::exchange(takesFocus_, false));
    if (edit == Edit::Entered || confirmed) confirm();
    drawEntries(gui, inset(room, 0, gui.px(4)));
  }

  bool onKey(const KeyEvent& key) override {
    const bool isEnter = key.code == SDLK_RETURN || key.code == SDLK_KP_ENTER;
    if (!isEnter || key.isRepeat || name_.empty() || keysAreOnAControl()) return false;
    confirm();
    return true;
  }
  bool focusField() override { return takesFocus_ = true; }
  std::size_t page() const override { return foldersTapped_; }

 protected:
  virtual std::string verbFor(std::string_view name) const = 0;
  virtual void choose(const fs::path& path) = 0;
  // Returns whether tapping a file chooses it at once, rather than filling in its name.
  virtual bool choosesByTap() const = 0;

  Shell& shell() const { return shell_; }

 private:
  struct Entry {
    std::string name;
    bool isFolder;
  };

  // The end of a path says more than its start.
  static std::string tailOf(const Gui& gui, std::string path, float width) {
    constexpr char kSlash = fs::path::preferred_separator;
    for (auto slash = path.find(kSlash, 4);
         gui.measure(path).x > width && slash != std::string::npos; slash = path.find(kSlash, 4)) {
      path.replace(0, slash, "…");
    }
    return path;
  }

  bool hasParent() const {
    return folder_.has_relative_path() || (!folder_.empty() && !drives().empty());
  }

  void enter(fs::path folder) {
    folder_ = std::move(folder);
    entries_.clear();
    folder_.empty() ? listDrives() : listFolder();
    list_.reveal(0);
  }

  void listDrives() {
    for (const fs::path& drive : drives()) entries_.push_back({drive.string(), true});
  }

  void listFolder() {
    std::error_code error;
    std::vector<fs::path> paths;
    for (fs::directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
      std::error_code ignored;
      paths.push_back(entry->path());
      entries_.push_back({entry->path().filename().string(), entry->is_directory(ignored)});
    }
    dropCompanions(paths);
    std::ranges::sort(paths);
    std::erase_if(entries_, [&](const Entry& entry) {
      return !showsAll_ && (isHidden(entry.name) || isMarkedHidden(folder_ / entry.name) ||
                            !(entry.isFolder || isUsual(folder_ / entry.name, listed_, paths)));
    });
    emptyText_ = error                      ? "This folder can't be read: " + error.message()
                 : listed_ == Listed::Skins ? "No pictures here"
                                            : "No level files here";
    std::ranges::sort(entries_, [](const Entry& a, const Entry& b) {
      return a.isFolder != b.isFolder ? a.isFolder : naturalLess(a.name, b.name);
    });
  }

  void confirm() {
    const fs::path typed = typedPath(name_);
    if (folder_.empty() && !typed.has_root_directory()) return shell_.toast("Choose a drive first");
    const fs::path path = typed.has_root_directory() ? typed : folder_ / typed;
    std::error_code ignored;
    if (name_.empty() || !fs::is_directory(path, ignored))
      return choose(name_.empty() ? folder_ : path);
    name_.clear();
    enter(absoluteAddress(path.string()));
  }

  void drawEntries(Gui& gui, Rect room) {
    if (entries_.empty())
      return gui.paragraph(room, emptyText_, gui.quiet(Font::Body, Align::Centre));
    std::optional<Entry> tapped;
    list_.draw(gui, room, entries_.size(), gui.px(kTouchSize), [&](std::size_t index, Rect rect) {
      const Entry& entry = entries_[index];
      if (button(gui, rect, decodeText(entry.name),
                 {Look::Row, entry.isFolder ? "folder" : "file", {}, true, entry.name == name_}))
        tapped = entry;
    });
    if (!tapped) return;
    if (tapped->isFolder) {
      ++foldersTapped_;
      return enter(folder_ / tapped->name);
    }
    name_ = tapped->name;
    if (choosesByTap()) confirm();
  }

  Shell& shell_;
  std::string title_;
  std::string name_;
  Listed listed_;
  fs::path folder_;  // Empty for the list of drives.
  std::vector<Entry> entries_;
  std::string emptyText_;
  std::size_t foldersTapped_ = 0;
  bool showsAll_ = false;
  bool takesFocus_ = false;
  ScrollList list_;
};

class OpenSheet final : public FileSheet {
 public:
  OpenSheet(Shell& shell, std::string title, std::string verb,
            std::function<void(const fs::path&)> take, Listed listed)
      : FileSheet(shell, std::move(title), "", listed),
        verb_(std::move(verb)),
        take_(std::move(take)) {}

 private:
  std::string verbFor(std::string_view name) const override {
    return name.empty() ? verb_ + " folder" : verb_;
  }
  bool choosesByTap() const override { return true; }
  void choose(const fs::path& path) override {
    shell().later([&owner = shell(), take = take_, path, self = shell().sheet()] {
      take(path);
      owner.closeSheet(*self);
    });
  }

  std::string verb_;
  std::function<void(const fs::path&)> take_;
};

class SaveSheet final : public FileSheet {
 public:
  SaveSheet(Shell& shell, std::string title, const std::string& name, Overwriting overwriting,
            std::function<void(const fs::path&)> save)
      : FileSheet(shell, std::move(title), name, Listed::Levels),
        ending_(fs::path(name).extension()),
        overwriting_(overwriting),
        save_(std::move(save)) {}

 private:
  std::string verbFor(std::string_view /*name*/) const override { return "Save"; }
  bool choosesByTap() const override { return false; }

  void choose(const fs::path& chosen) override {
    std::error_code ignored;
    if (fs::is_directory(chosen, ignored)) return shell().toast("Give the file a name");
    const fs::path path =
        chosen.has_extension() ? chosen : fs::path(chosen).replace_extension(ending_);
    const auto save = [&owner = shell(), write = save_, path] {
      const std::shared_ptr<Sheet> self = owner.sheet();
      checkFileName(path);
      write(path);
      owner.closeSheet(*self);
    };
    if (overwriting_ == Overwriting::Harmless || !fs::exists(path, ignored))
      return shell().later(save);
    shell().show(makeQuestion(shell(), "Replace this file?", path.string(),
                              {{"Cancel"}, {"Replace", save}}));
  }

  fs::path ending_;  // For a name without one.
  Overwriting overwriting_;
  std::function<void(const fs::path&)> save_;
};

}  // namespace

std::shared_ptr<Sheet> makeOpenSheet(Shell& shell) {
  return makeChooseSheet(
      shell, "Open levels or a skin", "Open",
      [&shell](const fs::path& path) { shell.open(path.string()); }, Listed::Both);
}

std::shared_ptr<Sheet> makeChooseSheet(Shell& shell, std::string title, std::string verb,
                                       std::function<void(const fs::path&)> take, Listed listed) {
  return std::make_shared<OpenSheet>(shell, std::move(title), std::move(verb), std::move(take),
                                     listed);
}

std::shared_ptr<Sheet> makeSaveSheet(Shell& shell, std::string title, const std::string& name,
                                     Overwriting overwriting,
                                     std::function<void(const fs::path&)> save) {
  return std::make_shared<SaveSheet>(shell, std::move(title), name, overwriting, std::move(save));
}

}  // namespace nudge::ui
