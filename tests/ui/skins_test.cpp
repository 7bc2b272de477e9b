#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "support/archives.h"
#include "support/open_window.h"
#include "support/pictures.h"
#include "support/program.h"
#include "ui/board/viewport.h"

namespace nudge::test {
namespace {

using testing::HasSubstr;
using ui::Color;

// It has all sixteen ways in which a wall can join its neighbours, and corners where four meet.
constexpr std::string_view kEveryJoint =
    " ############\n"
    "## +        #\n"
    "# #  ##  #  #\n"
    "#       ### #\n"
    "# ###    #  #\n"
    "# ### #     #\n"
    "# ### # $*$ #\n"
    "#        .  #\n"
    "#############\n";

// What the format asks for at one pixel of one cell, straight from its description.
Color expectedAt(const MadeUpSkin& skin, Point cell, Point pixel) {
  static const std::vector<std::string_view> rows = split(kEveryJoint, '\n');
  const auto letterAt = [](Point p) {
    return Size{13, 9}.contains(p) && p != Point{} ? rows[p.y][p.x] : '_';
  };
  if (letterAt(cell) != '#') {
    const std::map<char, Point> tiles{{' ', {0, 0}}, {'$', {2, 0}}, {'.', {0, 1}},
                                      {'+', {1, 1}}, {'*', {2, 1}}, {'_', {3, 2}}};
    return skin.colorAt(tiles.at(letterAt(cell)), pixel);
  }
  const int half = skin.side / 2;
  const Point toward{pixel.x < half ? -1 : 1, pixel.y < half ? -1 : 1};
  const bool beside = letterAt(cell + Point{toward.x, 0}) == '#';
  const bool aboveOrBelow = letterAt(cell + Point{0, toward.y}) == '#';
  if (beside && aboveOrBelow && letterAt(cell + toward) == '#')
    return skin.colorAt({2, 2}, {(pixel.x + half) % skin.side, (pixel.y + half) % skin.side});
  if (beside) return skin.colorAt(aboveOrBelow ? Point{0, 2} : Point{1, 2}, pixel);
  return skin.colorAt(aboveOrBelow ? Point{0, 3} : Point{1, 3}, pixel);
}

class Skins : public testing::Test {
 protected:
  Outcome render(const std::string& skinFile, const std::string& size = "216x152") const {
    return runNudge(
        {"render", level, "--skin", skinFile, "-o", folder / "out.png", "--size", size});
  }
  Pixels rendered() const { return Pixels(bytesOf(folder / "out.png")); }

  ScratchFolder folder;
  std::string level = folder.write("joints.xsb", kEveryJoint);
  MadeUpSkin skin;
};

TEST_F(Skins, AreDrawnTileForTileAndStayCrisp) {
  for (const auto& [format, times] : {std::pair(PictureFormat::Png, 1), {PictureFormat::Bmp, 3}}) {
    // The board has a margin of a quarter of a cell.
    const int cell = skin.side * times;
    ASSERT_EQ(render(folder.write("skin", skin.file(format)),
                     fmt::format("{}x{}", 216 * times, 152 * times))
                  .errors,
              "");
    const Pixels picture = rendered();
    for (const Point p : pointsOf({13 * cell, 9 * cell})) {
      ASSERT_EQ(
          (picture[p + Point{cell / 4, cell / 4}]),
          expectedAt(skin, {p.x / cell, p.y / cell}, {p.x % cell / times, p.y % cell / times}))
          << toString(p);
    }
  }
}

TEST_F(Skins, AreFoundInEveryUsualGrid) {
  for (const Size tiles : {Size{4, 4}, {4, 10}, {6, 8}, {7, 8}}) {
    const MadeUpSkin other{25, tiles};
    ASSERT_EQ(render(folder.write("skin.png", other.file())).errors, "");
    EXPECT_LE(ui::differenceOf(rendered()[{4 + 8 * 16 + 8, 4 + 6 * 16 + 8}],
                               other.colorAt({2, 0}, {12, 12})),
              9);
  }
}

TEST_F(Skins, LoseTheirFloorEvenAfterJpeg) {
  const MadeUpSkin large{48};
  const ui::Tile crate = ui::SkinPicture::decode(large.file(PictureFormat::Jpeg)).crate(false);
  EXPECT_EQ((crate[{24, 24}].a), 0xFF);
  // The piece is a quarter of its tile, and JPEG blurs its edge a little.
  EXPECT_THAT(crate.meanColor().a, testing::AllOf(testing::Ge(63), testing::Lt(90)));
}

TEST_F(Skins, KeepTheirOwnTransparency) {
  const std::string file = pictureFile({64, 64}, [&](Point p) {
    const Color color = skin.colorAt({p.x / 16, p.y / 16}, {p.x % 16, p.y % 16});
    return p.y < 16 && p.x >= 16 ? color.faded(0.5F) : color;
  });
  EXPECT_EQ(ui::SkinPicture::decode(file).crate(false).meanColor().a, 127);
}

TEST_F(Skins, AreRefusedWithTheReason) {
  const auto gradient = [](Point p) {
    return Color{static_cast<std::uint8_t>(2 * p.x), static_cast<std::uint8_t>(p.y), 0};
  };
  std::string huge = skin.file();
  huge.replace(16, 8, std::string("\0\1\0\0\0\1\0\0", 8));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"#####", "not a PNG, BMP or JPEG"},
      {pictureFile({101, 67}, gradient), "101x67 pixels do not divide"},
      {pictureFile({101, 67}, gradient, PictureFormat::Jpeg), "101x67 pixels do not divide"},
      {pictureFile({64, 64}, [](Point) { return ui::kWhite; }), "just like the floor"},
      {pictureFile({128, 128}, gradient), "one scene"},
      {huge, "65536x65536 pixels, and a skin may have at most 4096"},
      {skin.file().substr(0, 90), "cannot be read"},
      {"\xFF\xD8\xFF", "damaged or cut short"}};
  for (const auto& [bytes, reason] : cases) {
    const Outcome outcome = render(folder.write("bad.png", bytes));
    EXPECT_EQ(outcome.exit, cli::Exit::BadInput);
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("bad.png: "), HasSubstr(reason)));
  }
}

TEST_F(Skins, AreToldFromPicturesOfTheGame) {
  EXPECT_THAT(render(folder.write("shot.png", OpenWindow().picture())).errors,
              HasSubstr("no skin"));
  for (const char* size : {"800x600", "1000x1000"}) {
    runNudge({"render", level, "--size", size, "-o", folder / "level.png"});
    EXPECT_THAT(render(folder / "level.png").errors, HasSubstr("no skin")) << size;
  }
}

TEST_F(Skins, NeedNoEdgeBetweenFloorAndWalls) {
  const std::string file = pictureFile({64, 64}, [&](Point p) {
    const bool isInside = pointsOf({16, 16}).grownBy(-2).contains({p.x % 16, p.y % 16});
    return isInside ? skin.colorAt({p.x / 16, p.y / 32 * 2}, {8, 8}) : ui::kBlack;
  });
  EXPECT_EQ(render(folder.write("framed.png", file)).errors, "");
}

TEST_F(Skins, MayHaveAFrameRoundEachTile) {
  ASSERT_EQ(render(reportFile("framed-tiles.png"), "320x224").errors, "");
  const Pixels tiles(bytesOf(reportFile("framed-tiles.png")));
  const Color pusherOnGoal = tiles[{36, 36}];
  const Color crate = tiles[{60, 12}];
  EXPECT_FALSE(rendered().boundsOf(pusherOnGoal).empty());
  EXPECT_FALSE(rendered().boundsOf(crate).empty());
}

// Its pusher has another colour on a goal, so only the frames tell it from a scene.
TEST_F(Skins, MayHaveFramesOfAnyWidthAndInAnyFormat) {
  const MadeUpSkin large{32, {4, 4}};
  for (const Area inside :
       {Area{{1, 1}, {30, 30}}, Area{{4, 4}, {24, 24}}, Area{{2, 2}, {30, 30}}}) {
    const auto colorAt = [&](Point p) {
      const Point tile{p.x / 32, p.y / 32};
      const Point pixel{p.x % 32, p.y % 32};
      if (!inside.contains(pixel)) return ui::kBlack;
      if (tile.y >= 2) return Color{90, 110, 90};
      const bool isPiece = tile != Point{} && pointsOf({32, 32}).grownBy(-9).contains(pixel);
      return isPiece ? large.colorAt(tile, {16, 16}) : Color{120, 120, 100};
    };
    for (const PictureFormat format : {PictureFormat::Png, PictureFormat::Jpeg})
      EXPECT_EQ(render(folder.write("framed", pictureFile({128, 128}, colorAt, format))).errors,
                "");
  }
}

TEST_F(Skins, AreToldFromPhotosInFrames) {
  for (const int side : {128, 32}) {
    const std::string file = pictureFile({128, 128}, [side](Point p) {
      const bool isPhoto = pointsOf({side, side}).grownBy(-2).contains({p.x % side, p.y % side});
      return isPhoto ? Color{static_cast<std::uint8_t>(p.x), static_cast<std::uint8_t>(p.y), 80}
                     : ui::kWhite;
    });
    EXPECT_THAT(render(folder.write("photos.png", file)).errors, HasSubstr("one scene")) << side;
  }
}

TEST_F(Skins, OfOtherProgramsAreAllRead) {
  SKIP_WITHOUT_CORPUS();
  std::size_t read = 0;
  for (const auto& entry : std::filesystem::directory_iterator(inCorpus("skins"))) {
    if (!ui::isPictureName(entry.path())) continue;
    EXPECT_EQ(render(entry.path().string()).errors, "");
    ++read;
  }
  EXPECT_GE(read, 6);
}

TEST_F(Skins, AreNeverDrawnOver) {
  const std::string file = folder.write("out.png", skin.file());
  EXPECT_THAT(render(file).errors, HasSubstr("this is the input"));
  EXPECT_EQ(bytesOf(file), skin.file());
}

class SkinsInTheWindow : public testing::Test {
 protected:
  SkinsInTheWindow() {
    window.run("resize 640x480;drop " + window.folder().write("made up.png", skin.file()));
  }

  Color colorOf(Point tile) const { return skin.colorAt(tile, {7, 7}); }
  bool shows(Point tile) { return !Pixels(window.picture()).boundsOf(colorOf(tile)).empty(); }

  MadeUpSkin skin;
  OpenWindow window{"#######\n#     #\n#@ $. #\n#######\n"};
};

TEST_F(SkinsInTheWindow, MovePiecesWithoutTheirFloor) {
  window.run("key Right;wait");
  LevelInPlay& level = window.inPlay();
  const Area atRest = Pixels(window.picture()).boundsOf(colorOf({2, 0}));
  const Area goal = Pixels(window.picture()).boundsOf(colorOf({0, 1}));
  level.submit(intent::Step{Direction::Right});
  while (level.timeline().playback().frame().progress < 0.3F) level.advance(0.001F);

  ui::Shell& shell = window.app().shell();
  const auto& setup = *window.workspace().current().level().setup;
  ui::Canvas& canvas = window.app().gui().canvas();
  const ui::Projection projection = shell.screen()->viewport()->projection();
  const ui::Scene scene = ui::Scene{canvas, ui::kDarkPalette, projection, {{}, {640, 480}}}.wearing(
      shell.skinFor(setup));
  const auto view = shell.uiOf(setup).makeView(level.timeline().start());
  view->drawGround(scene, level.timeline().playback().frame());
  view->drawPieces(scene, level.timeline().playback().frame(), {});
  const Pixels midway(canvas.toPng({640, 480}));

  EXPECT_NEAR(midway.boundsOf(colorOf({2, 0})).origin.x - atRest.origin.x, 0.3 * projection.unit(),
              2);
  EXPECT_EQ(midway[goal.origin], colorOf({0, 1}));
}

TEST(OpaquePictures, CanStillBeDrawnFaintly) {
  OpenWindow window;
  ui::Canvas& canvas = window.app().gui().canvas();
  const ui::Picture& white = canvas.painted({"white", {4, 4}, ui::kWhite, [](ui::Canvas&) {}});
  canvas.clear(ui::kBlack);
  canvas.draw(white, {2, 2}, ui::kWhite.faded(0.5F));
  canvas.draw(white, {6, 2});
  const Pixels picture(canvas.toPng({8, 4}));
  EXPECT_NEAR((picture[{2, 2}].r), 127, 2);
  EXPECT_EQ((picture[{6, 2}]), ui::kWhite);
}

TEST_F(SkinsInTheWindow, TurnThePusherOnlyOnceThePlayerSaysThatTheyCan) {
  window.workspace().settings().set(&Settings::speedPercent, Settings::kInstant);
  window.run("key Up;wait");
  EXPECT_TRUE(shows({1, 0}));
  window.run("key F9;press Turn the pusher;key Escape;wait");
  EXPECT_TRUE(shows({0, 4}));
  window.run("key ];wait");
  EXPECT_TRUE(shows({3, 4}));
}

TEST_F(SkinsInTheWindow, AreWornByThumbnailsButNotByOtherTilings) {
  window.run("drop nudge:hexagons.sok;wait");
  EXPECT_FALSE(shows({3, 2}));
  window.run("key shift+m;wait;press The Orchard;wait");
  EXPECT_TRUE(shows({3, 2}));
}

TEST(SkinFiles, AreKeptChosenAndRemoved) {
  ScriptedWindow window;
  const ScratchFolder& folder = window.folder();
  const MadeUpSkin skin;
  folder.write("pack/Read me.txt", "Two skins.\n\n#####\n");
  folder.write("pack/wood/skin.png", skin.file());
  folder.write("pack/more/wood.png", MadeUpSkin{20}.file());
  folder.write("pack/photo.jpg", "no");
  const Json added = window.after("drop " + folder / "pack");
  EXPECT_THAT(added["message"], testing::AllOf(HasSubstr("2 skins added"),
                                               HasSubstr("1 picture left out: photo.jpg")));
  EXPECT_EQ(added["skin"], "wood.png");
  EXPECT_EQ(bytesOf(folder / "data/skins/wood 2.png"), skin.file());

  std::filesystem::remove_all(folder / "pack");
  folder.write("pack.zip", zipOf({{"wood/skin.png", skin.file()}}));
  EXPECT_EQ(window.after("drop " + folder / "pack.zip")["skin"], "wood 2.png");
  EXPECT_EQ(window.after("key F2;press Skin;wait;press High contrast")["skin"],
            "nudge:high-contrast");
  EXPECT_EQ(window.after("key F9;press wood;press Remove;press Remove")["skin"], "");
  EXPECT_FALSE(std::filesystem::exists(folder / "data/skins/wood.png"));

  window.after("key F9;press wood 2");
  folder.write("data/skins/wood 2.png", "spoilt");
  EXPECT_THAT(window.after("screenshot " + folder / "a.png")["message"],
              HasSubstr("The skin can't be worn"));
  const Json refused =
      window.after("screenshot " + folder / "a.png" + ";drop " + folder.write("notes.png", "text"));
  EXPECT_THAT(refused["message"], HasSubstr("notes.png: this is no skin"));
  EXPECT_EQ(refused["skin"], "wood 2.png");
}

TEST(SkinFiles, AreOpenedFromTheCommandLine) {
  ScriptedWindow window;
  window.useArguments({window.folder().write("a/one.bmp", MadeUpSkin().file(PictureFormat::Bmp))});
  EXPECT_EQ(window.after("")["skin"], "one.bmp");
  window.folder().write("b/two.png", MadeUpSkin().file());
  window.useArguments({window.folder() / "b"});
  EXPECT_EQ(window.after("")["skin"], "two.png");
}

TEST(SkinFiles, DoNotHideTheLevelsBesideThem) {
  ScriptedWindow window;
  window.folder().write("set/a.xsb", "#####\n#@$.#\n#####");
  window.folder().write("set/a.png", MadeUpSkin().file());
  const Json opened = window.after("drop " + window.folder() / "set");
  EXPECT_EQ(opened["board"][1], "#@$.#");
  EXPECT_EQ(opened["skin"], "");
}

}  // namespace
}  // namespace nudge::test
