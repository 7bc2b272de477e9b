#include "ui/files/encoding_sheet.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "files/catalogue.h"
#include "ui/shell/dialogs.h"
#include "ui/widgets/controls.h"

namespace nudge::ui {
namespace {

struct NamedEncoding {
  std::string_view label;
  const char* name;  // iconv's. Where Windows has its own variant, files usually come in that.
};

constexpr std::array<NamedEncoding, 16> kEncodings{{
    {"Automatic", ""},
    {"Western European", "CP1252"},
    {"Central European", "CP1250"},
    {"Cyrillic", "CP1251"},
    {"Japanese", "CP932"},
    {"Chinese, simplified", "GB18030"},
    {"Chinese, traditional", "BIG5"},
    {"Korean", "CP949"},
    {"Greek", "CP1253"},
    {"Turkish", "CP1254"},
    {"Baltic", "CP1257"},
    {"Vietnamese", "CP1258"},
    {"Cyrillic, KOI8", "KOI8-R"},
    {"Cyrillic, DOS", "CP866"},
    {"Japanese, EUC", "EUC-JP"},
    {"Unicode", "UTF-8"},
}};

struct Sample {
  std::string text;
  bool fits = false;  // Whether all the file's bytes mean something in the encoding.
};

using Samples = std::vector<Sample>;

// The collection's titles first, then its authors and notes.
std::vector<std::string> textOf(const Collection& collection) {
  std::vector<std::string> lines{collection.title};
  const auto addNotes = [&lines](std::string_view notes) {
    for (const std::string_view line : split(notes, '\n')) lines.emplace_back(line);
  };
  for (const LevelRecord& level : collection.levels) lines.push_back(level.title);
  lines.push_back(collection.author);
  for (const LevelRecord& level : collection.levels) lines.push_back(level.author);
  addNotes(collection.notes);
  for (const LevelRecord& level : collection.levels) addNotes(level.notes);
  std::erase(lines, "");
  return lines;
}

// A line that reads the same in an unrelated encoding does not help the player to choose. It is
// plain ASCII, or comes from a file of the folder whose encoding is certain.
std::set<std::string> settledLinesOf(Place place) {
  place.readAs.encoding = "MACINTOSH";
  try {
    const std::vector<std::string> lines = textOf(loadCatalogued(place.address, place.readAs));
    return {lines.begin(), lines.end()};
  } catch (const InputError&) {
    return {};
  }
}

std::string sampleOf(const Collection& collection, const std::set<std::string>& settled) {
  constexpr std::size_t kMostLines = 4;
  std::vector<std::string> lines = textOf(collection);
  std::stable_partition(lines.begin(), lines.end(),
                        [&](const std::string& line) { return !settled.contains(line); });
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  lines.resize(std::min(lines.size(), kMostLines));
  return join(lines, "  ·  ");
}

Samples samplesOf(Place place, const Budget& budget) {
  const std::set<std::string> settled = settledLinesOf(place);
  Samples samples;
  for (const NamedEncoding& encoding : kEncodings) {
    if (budget.exhausted()) break;
    place.readAs.encoding = encoding.name;
    try {
      const Collection collection = loadCatalogued(place.address, place.readAs);
      samples.push_back({sampleOf(collection, settled), collection.encodingNotice.empty()});
    } catch (const InputError& error) {
      samples.push_back({error.problem().cause});
    }
  }
  return samples;
}

class EncodingSheet final : public Dialog {
 public:
  explicit EncodingSheet(Shell& shell) : Dialog(shell), samples_(shell.background()) {
    samples_.start(
        [place = shell.current().place()](Budget& budget) { return samplesOf(place, budget); });
  }

  void advance(Gui& /*gui*/) override { samples_.get(); }
  bool busy() const override { return samples_.busy(); }

  void draw(Gui& gui) override {
    constexpr float kRowHeight = 54;
    Rect room = drawFrame(gui, "Encoding", {560, 40 + 9.5F * kRowHeight});
    gui.text(inset(cutTop(room, gui.px(32)), gui.px(12), 0),
             "Choose the one in which the titles look right", gui.quiet(Font::Body));
    list_.draw(gui, room, kEncodings.size(), gui.px(kRowHeight),
               [&](std::size_t index, Rect row) { drawRow(gui, row, index); });
  }

 private:
  void drawRow(Gui& gui, Rect row, std::size_t index) {
    const NamedEncoding& encoding = kEncodings[index];
    const Palette& palette = gui.palette();
    const bool isChosen = shell_.current().place().readAs.encoding == encoding.name;
    const Touch touch = hotspot(gui, row, encoding.label);
    if (isChosen || touch.hovered)
      gui.box(row.grown(-gui.px(2)), isChosen ? palette.accent.faded(0.25F) : palette.control, 10);
    if (touch.pressed) choose(encoding);

    row = inset(row, gui.px(12), gui.px(4));
    const Rect heading = cutTop(row, gui.px(20));
    gui.note(heading, encoding.label);
    gui.note(heading, encoding.name, Align::Right);
    if (!samples_.peek() || index >= samples_.peek()->size()) return;
    const Sample& sample = (*samples_.peek())[index];
    gui.text(row, sample.text,
             {Font::Body, Align::Left, sample.fits ? palette.text : palette.quietText});
  }

  void choose(const NamedEncoding& encoding) {
    closeAnd([&current = shell_.current(), name = encoding.name] {
      Place place = current.place();
      place.readAs.encoding = name;
      current.open(place);
    });
  }

  Latest<Samples> samples_;
};

}  // namespace

void showEncodingSheet(Shell& shell) { shell.show<EncodingSheet>(); }

}  // namespace nudge::ui
