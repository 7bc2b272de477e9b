#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace nudge::crates {

enum class Ground : std::uint8_t { Floor, Wall, Goal, Key, Door };
enum class Piece : std::uint8_t { None, Crate, Pusher };

// A crate belongs on a goal with the same tag. None is a class of its own, not a wildcard.
enum class Tag : std::uint16_t { None = 0 };

// A key opens the doors with the same lock. Each lock has a symbol and a colour of its own.
enum class Lock : std::uint8_t { None = 0 };
inline constexpr int kLockCount = 9;
// What players call each lock, from the first on. Its art has that colour.
inline constexpr std::array<std::string_view, kLockCount> kLockColours{
    "blue", "red", "green", "purple", "yellow", "teal", "orange", "pink", "gray"};
constexpr std::size_t indexOf(Lock lock) { return static_cast<std::size_t>(lock); }

// What is written in one cell of a board.
struct Tile {
  Ground ground = Ground::Floor;
  Piece piece = Piece::None;
  Tag goalTag = Tag::None;
  Tag crateTag = Tag::None;
  Lock lock = Lock::None;  // Of a key or a door, on which no piece starts.

  constexpr bool isWall() const { return ground == Ground::Wall; }
  constexpr bool isGoal() const { return ground == Ground::Goal; }
  constexpr bool isKey() const { return ground == Ground::Key; }
  constexpr bool isDoor() const { return ground == Ground::Door; }
  constexpr bool hasCrate() const { return piece == Piece::Crate; }
  constexpr bool hasPusher() const { return piece == Piece::Pusher; }
  constexpr bool isBareFloor() const { return ground == Ground::Floor && piece == Piece::None; }
  friend constexpr bool operator==(const Tile&, const Tile&) = default;
};

inline constexpr Tile kFloor{};
inline constexpr Tile kWall{Ground::Wall};

constexpr char symbolOf(Tile tile) {
  if (tile.isWall()) return '#';
  if (tile.hasCrate()) return tile.isGoal() ? '*' : '$';
  if (tile.hasPusher()) return tile.isGoal() ? '+' : '@';
  return tile.isGoal() ? '.' : ' ';
}

constexpr std::optional<Tile> tileOfSymbol(char symbol) {
  switch (symbol) {
    case ' ':
    case '-':
    case '_':
      return kFloor;
    case '#':
      return kWall;
    case '.':
    case 'o':
      return Tile{Ground::Goal};
    case '$':
    case 'b':
      return Tile{Ground::Floor, Piece::Crate};
    case '*':
    case 'B':
      return Tile{Ground::Goal, Piece::Crate};
    case '@':
    case 'p':
    case 'm':
      return Tile{Ground::Floor, Piece::Pusher};
    case '+':
    case 'P':
    case 'M':
      return Tile{Ground::Goal, Piece::Pusher};
    default:
      return std::nullopt;
  }
}

}  // namespace nudge::crates
