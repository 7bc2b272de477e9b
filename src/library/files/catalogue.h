#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "library/files/collection_files.h"

// Where Nudge finds things without being told.
namespace nudge {

struct CatalogueEntry {
  Address address;
  std::string title;
  std::string credit;
  std::string author;
  std::string icon = "crates";
};

// In the order in which they are meant to be played.
std::vector<CatalogueEntry> builtInCollections();

// Those that other packages have put under `dataFolders`, such as /usr/share.
std::vector<CatalogueEntry> installedCollections(
    const std::vector<std::filesystem::path>& dataFolders);

// Whether it may be one of those.
bool isInstalled(const Address& address);

// loadCollection, with the title and author that an installed collection's files leave out.
Collection loadCatalogued(const Address& address, const ReadAs& as);

}  // namespace nudge
