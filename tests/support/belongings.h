#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "support/places.h"

// For tests that do harm to a player's files, and then look at what is left.
namespace nudge::test {

// Each names one thing, and begins with its kind: "solutions", "lines", "library" and so on.
using Belongings = std::set<std::string>;

// What a player has been told.
struct Told {
  bool success = true;
  std::string words;
};

// A folder with a data folder, "data", and other files in "files". It is filled from a seed.
class PlayersHome {
 public:
  enum class Release : bool { This, Earlier };

  PlayersHome(std::uint64_t seed, Release release);

  const ScratchFolder& folder() const { return folder_; }
  // Back to how it was made.
  void reset() const;
  // As a new launch finds them. It adds what it is told to `words`.
  Belongings belongings(std::string& words) const;
  // Those of the record that its automatic copy has too.
  const Belongings& copied() const { return copied_; }

  // Runs a command on the data folder. A name that begins with "files/" is within the home.
  Told run(std::vector<std::string> arguments) const;

 private:
  ScratchFolder folder_;
  ScratchFolder original_;
  Belongings copied_;
};

struct Activity {
  std::string name;
  std::function<Told(const PlayersHome&)> run;
  PlayersHome::Release release = PlayersHome::Release::This;
};
inline void PrintTo(const Activity& activity, std::ostream* out) { *out << activity.name; }

// Playing, importing, exporting, changing the library, saving files and migrating.
std::vector<Activity> activities();
Activity activityNamed(std::string_view name);

// Those of `wanted` that `found` lacks.
Belongings missingFrom(const Belongings& found, const Belongings& wanted);

}  // namespace nudge::test
