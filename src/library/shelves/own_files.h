#pragma once

#include "files/catalogue.h"

// The files of pasted and of generated levels, in the data folder.
namespace nudge {

struct OwnFile {
  std::string name;
  std::string title;
};
OwnFile pastedFileOf(const Puzzle& puzzle);
OwnFile generatedFileOf(const Puzzle& puzzle);

// The files of pasted and of generated levels, as far as they exist.
std::vector<CatalogueEntry> ownCollections(const std::filesystem::path& dataFolder);

// Adds the pasted or generated levels of another data folder, with their games. Returns whether any
// was new. Throws InputError.
bool mergeOwnFile(const std::filesystem::path& dataFolder, const std::string& name,
                  const std::string& bytes);

}  // namespace nudge
