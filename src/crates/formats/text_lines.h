#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

// The first pass over a text collection: which lines are boards, and which are everything else.
namespace nudge::crates {

struct TextLine {
  enum class Kind : std::uint8_t {
    Blank,  // Empty, where a run counts once, or a separator such as "~~~~".
    Text,
    Comment,  // Started with ';', which is not part of `text`.
    Quoted,   // Between "Comment:" and "Comment-End:", and so a note whatever it looks like.
    Row,
    Moves,  // The second pass promotes Text to this.
    Taken,  // Used up as a title or a property.
  };

  std::string_view text;
  int number = 0;
  Kind kind = Kind::Text;

  bool isProse() const { return kind == Kind::Text || kind == Kind::Comment; }
};

// Lines that start with "::" go to `hiddenComments` instead.
std::vector<TextLine> scanLines(std::string_view text, std::string& hiddenComments);

struct Property {
  std::string_view key;
  std::string_view value;

  bool is(std::string_view name) const;
  // A key that files commonly have, and that is therefore never a title.
  bool wellKnown() const;
  // A key that JSoko puts below a solution.
  bool isAboutSolution() const;
};

// "Key: value", and the other spellings that the tiling and the tags have.
std::optional<Property> propertyOf(std::string_view line);
bool isWellKnownProperty(std::string_view line);

bool couldBeRow(std::string_view line);
bool couldBeMoves(std::string_view line);
bool isSeparator(std::string_view line);

// Whether the line is a usual title for a saved game, such as "Solution 97/23".
bool announcesGame(std::string_view line);
// "RR" for the line "Solution (moves 2): RR".
std::optional<std::string_view> movesBesideHeading(std::string_view line);

// The lines that nothing has taken, as one text.
std::string notesOf(std::span<const TextLine> lines);

}  // namespace nudge::crates
