#pragma once

#include <vector>

#include "record/sqlite/sqlite.h"

namespace nudge {

// Pasted or generated levels that their file could not take. In the record they are saved, exported
// and asked about like any progress, until it can.
struct UnfiledLevels {
  std::string file;  // Its name in the data folder.
  std::string text;
};

std::vector<UnfiledLevels> unfiledLevelsIn(Sqlite& record);
void writeUnfiledLevels(Sqlite& record, const UnfiledLevels& levels);
void deleteUnfiledLevels(Sqlite& record, const UnfiledLevels& levels);

}  // namespace nudge
