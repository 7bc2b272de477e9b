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

// What a file is being chosen for.
struct Purpose {
  std::string title;
  std::string verb;
  Listed listed = Listed::Levels;
  bool isSaving = false;  // Then a tap on a file only fills in its name.
  std::function<void(const fs::path&)> choose;
};

class FileSheet final : public Dialog {
 public:
  FileSheet(Shell& shell, Purpose purpose, std::string name = {})
      : Dialog(shell), purpose_(std::move(purpose)), name_(std::move(name)) {
    const fs::path open = shell.current().place().address;
    const bool isOwn = open.has_root_directory() && !isInstalled(open.string()) &&
                       open.parent_path() != shell.collections().dataFolder() &&
                       !shell.collections().added().holds(open.string());
    enter(isOwn ? open.parent_path() : homeFolder());
  }

  void draw(Gui& gui) override {
    Rect room = drawFrame(gui, purpose_.title, {720, 620});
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
    const std::string verb = purpose_.verb + (name_.empty() && !purpose_.isSaving ? " folder" : "");
    const bool confirmed = confirmingButton(gui, cutRight(footer, gui.px(140)), verb);
    textField(gui, footer, "Name or path", name_, std::exchange(takesFocus_, false));
    if (confirmed) confirm();
    drawEntries(gui, inset(room, 0, gui.px(4)));
  }

  bool focusField() override { return takesFocus_ = true; }
  std::size_t page() const override { return foldersTapped_; }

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
      return !showsAll_ &&
             (isHidden(entry.name) || isMarkedHidden(folder_ / entry.name) ||
              !(entry.isFolder || isUsual(folder_ / entry.name, purpose_.listed, paths)));
    });
    emptyText_ = error ? "This folder can't be read: " + error.message()
                 : purpose_.listed == Listed::Skins ? "No pictures here"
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
      return purpose_.choose(name_.empty() ? folder_ : path);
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
    if (!purpose_.isSaving) confirm();
  }

  Purpose purpose_;
  std::string name_;
  fs::path folder_;  // Empty for the list of drives.
  std::vector<Entry> entries_;
  std::string emptyText_;
  std::size_t foldersTapped_ = 0;
  bool showsAll_ = false;
  bool takesFocus_ = false;
};

// Closes the sheet that asked for the name once `write` has succeeded.
void saveAs(Shell& shell, const fs::path& path, Overwriting overwriting,
            const std::function<void(const fs::path&)>& write) {
  const auto save = [&shell, write, path] {
    const std::shared_ptr<Sheet> asking = shell.sheet();
    checkFileName(path);
    write(path);
    shell.closeSheet(*asking);
  };
  std::error_code ignored;
  if (overwriting == Overwriting::Harmless || !fs::exists(path, ignored)) return shell.later(save);
  shell.ask("Replace this file?", path.string(), {{"Cancel"}, {"Replace", save}});
}

}  // namespace

void showOpenSheet(Shell& shell) {
  showChooseSheet(
      shell, "Open levels or a skin", "Open",
      [&shell](const fs::path& path) { shell.open(path.string()); }, Listed::Both);
}

void showChooseSheet(Shell& shell, std::string title, std::string verb,
                     std::function<void(const fs::path&)> take, Listed listed) {
  const auto choose = [&shell, take = std::move(take)](const fs::path& path) {
    shell.later([&shell, take, path, asking = shell.sheet()] {
      take(path);
      shell.closeSheet(*asking);
    });
  };
  shell.show<FileSheet>(Purpose{std::move(title), std::move(verb), listed, false, choose});
}

void showSaveSheet(Shell& shell, std::string title, const std::string& name,
                   Overwriting overwriting, std::function<void(const fs::path&)> save) {
  const auto choose = [&shell, overwriting, save = std::move(save),
                       ending = fs::path(name).extension()](fs::path path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) return shell.toast("Give the file a name");
    if (!path.has_extension()) path.replace_extension(ending);
    saveAs(shell, path, overwriting, save);
  };
  shell.show<FileSheet>(Purpose{std::move(title), "Save", Listed::Levels, true, choose}, name);
}

}  // namespace nudge::ui
