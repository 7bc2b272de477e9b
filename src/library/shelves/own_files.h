#pragma once

#include "library/files/catalogue.h"

// The files of pasted and of generated levels, in the data folder. All throw InputError.
namespace nudge {

std::vector<CatalogueEntry> ownCollections(const std::filesystem::path& dataFolder);

// Adds the levels and games of such a file from another data folder. Returns whether any was new.
bool mergeOwnFile(const std::filesystem::path& dataFolder, const std::string& name,
                  const std::string& bytes);

}  // namespace nudge
