#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

// The first pass over a text collection: which lines are boards, and which are everything else.
namespace nudge::crates {

struct TextLine {
  enum class Kind : std::uint8_t {
    Blank,  // A run of them counts once.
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
};

// Lines that start with "::" go to `hiddenComments` instead.
std::vector<TextLine> scanLines(std::string_view text, std::string& hiddenComments);

struct Property {
  std::string_view key;
  std::string_view value;

  bool is(std::string_view name) const;
  // One that files commonly have, and that is therefore never a title.
  bool wellKnown() const;
};

// "Key: value", and the other spellings that the tiling and the tags have.
std::optional<Property> propertyOf(std::string_view line);

bool couldBeRow(std::string_view line);
bool couldBeMoves(std::string_view line);

}  // namespace nudge::crates
