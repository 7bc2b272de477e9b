#include "library/store/progress.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "base/text.h"
#include "library/store/help_numbers.h"

namespace nudge {

struct StoredHistory {
  HistoryRecord record;
  std::int64_t writer = 0;  // 0 if there is no history.
  std::int64_t revision = 0;
};

namespace {

constexpr std::array kPreferences{Preference::FewestMoves, Preference::FewestPushes};

// Attempts are stored a line each.
constexpr std::string_view kLineEndInMoves = "\r";

std::string_view fewestOf(Preference preference) {
  return preference == Preference::FewestMoves ? "moves" : "pushes";
}

std::int64_t reversed(PlayMode mode) { return mode == PlayMode::Reverse; }

std::int64_t idOf(Sqlite& database, const LevelKey& level) {
  database.run("INSERT OR IGNORE INTO levels (identity) VALUES (?)", {level});
  return database.number("SELECT id FROM levels WHERE identity = ?", {level});
}

Score scoreIn(const Sqlite::Row& row) {
  return {static_cast<std::uint32_t>(row.number(0)), static_cast<std::uint32_t>(row.number(1))};
}

std::string encodeAttempts(const HistoryRecord& record) {
  std::string text;
  for (const HistoryRecord::Attempt& attempt : record.attempts) {
    text += replaceAll(attempt.moves, "\n", kLineEndInMoves) + '\t';
    for (const std::size_t length : attempt.planLengths) text += std::to_string(length) + ' ';
    text += '\t';
    for (const Help help : attempt.helps) text += static_cast<char>('0' + numberOf(help));
    text += attempt.hinted ? "h\n" : "\n";
  }
  return text;
}

std::vector<HistoryRecord::Attempt> decodeAttempts(std::string_view text) {
  std::vector<HistoryRecord::Attempt> attempts;
  for (const std::string_view line : split(text, '\n')) {
    const auto fields = split(line, '\t');
    if (fields.size() < 2) continue;
    attempts.push_back({replaceAll(fields[0], kLineEndInMoves, "\n")});
    for (const std::string_view length : words(fields[1])) {
      attempts.back().planLengths.push_back(parseNumber<std::size_t>(length).value_or(0));
    }
    for (const char mark : fields.size() > 2 ? fields[2] : "") {
      if (isDigit(mark)) attempts.back().helps.push_back(helpNumbered(mark - '0'));
      if (mark == 'h') attempts.back().hinted = true;
    }
  }
  return attempts;
}

std::string encodeKnown(const HistoryRecord& record) {
  std::string text;
  for (const HistoryRecord::Known& known : record.known) {
    text += fmt::format("{} {} {} {} {} {} {}\n", known.from.x, known.from.y, known.to.x,
                        known.to.y, known.context, known.number.line, known.number.move);
  }
  return text;
}

std::vector<HistoryRecord::Known> decodeKnown(std::string_view text) {
  std::vector<HistoryRecord::Known> all;
  for (const std::string_view line : split(text, '\n')) {
    const auto fields = words(line);
    if (fields.size() != 7) continue;
    const auto offset = [&](std::size_t i) {
      return parseNumber<std::int16_t>(fields[i]).value_or(0);
    };
    const auto count = [&](std::size_t i) {
      return parseNumber<std::uint32_t>(fields[i]).value_or(1);
    };
    all.push_back({{offset(0), offset(1)},
                   {offset(2), offset(3)},
                   parseNumber<std::uint64_t>(fields[4]).value_or(0),
                   {count(5), count(6)}});
  }
  return all;
}

StoredHistory readHistory(Sqlite& database, const LevelKey& level, PlayMode mode,
                          std::int64_t exceptWriter) {
  StoredHistory stored;
  database.run(
      "SELECT attempts, attempt, cursor, writer, revision, known_moves FROM histories "
      "JOIN levels ON id = level WHERE identity = ? AND reversed = ? AND writer <> ?",
      {level, reversed(mode), exceptWriter}, [&](const Sqlite::Row& row) {
        stored = {{decodeAttempts(row.text(0)), static_cast<std::size_t>(row.number(1)),
                   static_cast<std::size_t>(row.number(2)), decodeKnown(row.text(5))},
                  row.number(3),
                  row.number(4)};
      });
  return stored;
}

std::optional<Solution> readSolution(Sqlite& database, const LevelKey& level,
                                     Preference preference) {
  std::optional<Solution> found;
  database.run(
      "SELECT moves, pushes, text, help FROM solutions JOIN levels ON id = level WHERE identity = "
      "? AND "
      "fewest = ?",
      {level, fewestOf(preference)}, [&](const Sqlite::Row& row) {
        found = {scoreIn(row), row.text(2), helpNumbered(row.number(3))};
      });
  return found;
}

bool improvesOn(const std::optional<Solution>& best, const Solution& solution,
                Preference preference) {
  return !best || rankOf(solution.score, preference) < rankOf(best->score, preference);
}

bool replaces(const std::optional<Solution>& best, const Solution& solution,
              Preference preference) {
  return improvesOn(best, solution, preference) ||
         (best->score == solution.score && isWithoutHints(solution.help) &&
          solution.help < best->help);
}

void writeSnapshot(Sqlite& database, const LevelKey& level, std::string_view name,
                   std::string_view moves) {
  database.run("INSERT OR REPLACE INTO snapshots VALUES (?, ?, ?)",
               {idOf(database, level), name, moves});
}

void rescue(Sqlite& database, const LevelKey& level, const StoredHistory& other) {
  for (std::size_t i = 0; i < other.record.attempts.size(); ++i) {
    const std::string& moves = other.record.attempts[i].moves;
    if (moves.empty()) continue;
    writeSnapshot(database, level,
                  fmt::format("Other window {:04X}, attempt {}", other.writer & 0xFFFF, i + 1),
                  moves);
  }
}

HistoryRecord withAttemptsOf(const HistoryRecord& other, HistoryRecord record) {
  for (const HistoryRecord::Attempt& attempt : other.attempts) {
    if (!attempt.moves.empty() && std::ranges::count(record.attempts, attempt) == 0)
      record.attempts.push_back(attempt);
  }
  return record;
}

}  // namespace

Progress::Progress(Store& store) : store_(store) {
  std::random_device entropy;
  writer_ = std::uniform_int_distribution<std::int64_t>(1)(entropy);
}

HistoryRecord Progress::history(const LevelKey& level, PlayMode mode) {
  KnownHistory& known = histories_[{level, mode}];
  if (known.own) return *known.own;
  StoredHistory stored;
  known.wasRead =
      store_.read([&](Sqlite& database) { stored = readHistory(database, level, mode, writer_); });
  known.basis = std::make_shared<StoredHistory>(StoredHistory{{}, stored.writer, stored.revision});
  return stored.record;
}

void Progress::saveHistory(const LevelKey& level, PlayMode mode, HistoryRecord record) {
  KnownHistory& known = histories_[{level, mode}];
  known.own = std::make_shared<const HistoryRecord>(std::move(record));
  if (!known.basis) known.basis = std::make_shared<StoredHistory>();
  store_.write(
      fmt::format("history {} {}", reversed(mode), level),
      [level, mode, known, writer = writer_](Sqlite& database) {
        const StoredHistory other = readHistory(database, level, mode, writer);
        StoredHistory& basis = *known.basis;
        if (!known.wasRead && basis.writer == 0) basis = other;
        if (other.writer != basis.writer || other.revision != basis.revision)
          rescue(database, level, other);
        const HistoryRecord whole = withAttemptsOf(basis.record, *known.own);
        database.run(
            "INSERT OR REPLACE INTO histories VALUES (?1, ?2, ?3, ?4, ?5, ?6, "
            "1 + coalesce((SELECT revision FROM histories WHERE level = ?1 AND reversed = ?2), 0), "
            "?7)",
            {idOf(database, level), reversed(mode), encodeAttempts(whole),
             static_cast<std::int64_t>(whole.attemptIndex), static_cast<std::int64_t>(whole.cursor),
             writer, encodeKnown(whole)});
      });
}

bool Progress::offerSolution(const LevelKey& level, const Solution& solution) {
  Help& least = leastHelps_.try_emplace(level, solution.help).first->second;
  least = std::min(least, solution.help);
  store_.write("help " + level, [level, least](Sqlite& database) {
    const std::int64_t id = idOf(database, level);
    const Help before = helpNumbered(database.number(
        "SELECT coalesce(least_help, ?) FROM levels WHERE id = ?", {numberOf(least), id}));
    database.run("UPDATE levels SET least_help = ? WHERE id = ?",
                 {numberOf(std::min(before, least)), id});
  });

  bool improved = false;
  for (const Preference preference : kPreferences) {
    const std::optional<Solution> before = best(level, preference);
    if (!replaces(before, solution, preference)) continue;
    improved = improved || improvesOn(before, solution, preference);
    solutions_[{level, preference}] = solution;
    store_.write(fmt::format("solution {} {}", fewestOf(preference), level), [=](Sqlite& database) {
      if (!replaces(readSolution(database, level, preference), solution, preference)) return;
      database.run("INSERT OR REPLACE INTO solutions VALUES (?, ?, ?, ?, ?, ?)",
                   {idOf(database, level), fewestOf(preference), solution.score.moves,
                    solution.score.pushes, solution.moves, numberOf(solution.help)});
    });
  }
  return improved;
}

std::optional<Solution> Progress::best(const LevelKey& level, Preference preference) {
  std::optional<Solution> stored;
  store_.read([&](Sqlite& database) { stored = readSolution(database, level, preference); });
  const auto own = solutions_.find({level, preference});
  return own != solutions_.end() && replaces(stored, own->second, preference) ? own->second
                                                                              : stored;
}

std::unordered_map<LevelKey, BestScores> Progress::allBestScores() {
  std::unordered_map<LevelKey, BestScores> scores;
  const auto note = [&](const LevelKey& level, Score score, Help help) {
    BestScores& best = scores.try_emplace(level, BestScores{score, score, help}).first->second;
    best.leastHelp = std::min(best.leastHelp, help);
    const auto keepLower = [score](Score& kept, Preference preference) {
      if (rankOf(score, preference) < rankOf(kept, preference)) kept = score;
    };
    keepLower(best.byMoves, Preference::FewestMoves);
    keepLower(best.byPushes, Preference::FewestPushes);
  };
  store_.read([&](Sqlite& database) {
    database.run(
        "SELECT moves, pushes, identity, coalesce(least_help, help), early_star "
        "FROM solutions JOIN levels ON id = level",
        {}, [&](const Sqlite::Row& row) {
          note(row.text(2), scoreIn(row), helpNumbered(row.number(3)));
          scores[row.text(2)].hasEarlyStar = row.number(4) != 0;
        });
  });
  for (const auto& [key, solution] : solutions_) note(key.first, solution.score, solution.help);
  for (const auto& [level, help] : leastHelps_) {
    if (const auto known = scores.find(level); known != scores.end())
      known->second.leastHelp = std::min(known->second.leastHelp, help);
  }
  return scores;
}

Snapshots Progress::snapshots(const LevelKey& level) {
  Snapshots found;
  store_.read([&](Sqlite& database) {
    database.run("SELECT name, text FROM snapshots JOIN levels ON id = level WHERE identity = ?",
                 {level}, [&](const Sqlite::Row& row) { found[row.text(0)] = row.text(1); });
  });
  for (const auto& [name, moves] : snapshotChanges_[level]) {
    found.erase(name);
    if (moves) found[name] = *moves;
  }
  return found;
}

void Progress::setSnapshot(const LevelKey& level, const std::string& name,
                           const std::optional<std::string>& moves) {
  snapshotChanges_[level][name] = moves;
  store_.write(fmt::format("snapshot {}\n{}", name, level), [=](Sqlite& database) {
    if (moves) return writeSnapshot(database, level, name, *moves);
    database.run("DELETE FROM snapshots WHERE level = ? AND name = ?",
                 {idOf(database, level), name});
  });
}

}  // namespace nudge
