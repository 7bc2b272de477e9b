#pragma once

#include <optional>

#include "files/level_saving.h"
#include "record/store/store.h"
#include "system/files.h"

namespace nudge {

// An editor's unsaved work, kept in the progress database until it is saved or given up.
struct StoredDraft {
  std::int64_t id = 0;
  LevelRecord level;
  LevelOrigin origin;

  static std::int64_t newId();
};

// Marks a draft as open in an editor, so that no other window takes it over. The system lifts the
// mark if the program dies.
class DraftClaim {
 public:
  DraftClaim(const Store& store, std::int64_t id);
  bool granted() const { return granted_; }

 private:
  WritableFile locks_;
  bool granted_;
};

void storeDraft(Store& store, const StoredDraft& draft);
void dropDraft(Store& store, std::int64_t id);
// The latest draft that nobody has claimed. Throws RecordError.
std::optional<StoredDraft> latestDraft(Store& store);

}  // namespace nudge
