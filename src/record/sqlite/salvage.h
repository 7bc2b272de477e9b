#pragma once

#include "record/sqlite/page_scan.h"

namespace nudge {

// Puts each row of a damaged file into the table of `empty` whose columns it fits, and returns how
// many did fit. No two of those tables may have the same types of columns.
std::size_t salvageRows(const PageScan& damaged, Sqlite& empty);

// Whether the two have the same tables, with the same columns.
bool haveSameTables(Sqlite& a, Sqlite& b);

}  // namespace nudge
