#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/collection_files.h"

// Where Nudge finds things without being told.
namespace nudge {

struct CatalogueEntry {
  Address address;
  std::string title;
  std::string credit;
  std::string author;
  std::string icon = "crates";
  std::string shelf;  // Only for a collection that comes with Nudge: its heading in Levels.
};

inline constexpr std::string_view kIconOfUnreadable = "warning";

// The two folders of levels/ whose files come with Nudge. The file "order" in each lists them,
// in lines that may begin with a heading and a colon.
inline constexpr std::string_view kCampaignFolder = "campaign/";
inline constexpr std::string_view kExtrasFolder;

std::vector<Address> builtInAddresses(std::string_view folder);
std::vector<CatalogueEntry> builtInCollections(std::string_view folder);
// The campaign, and then the extras.
std::vector<CatalogueEntry> builtInCollections();

// The collections that other packages have put under `dataFolders`, such as /usr/share.
std::vector<CatalogueEntry> installedCollections(
    const std::vector<std::filesystem::path>& dataFolders);

// The collections that make up a folder, which has been read as `whole`: each file of several
// levels, and the files of one level each, by their folder or else by their series.
std::vector<CatalogueEntry> collectionsWithin(const Address& folder, const Collection& whole);
// Whether the collection may be one that another package has installed.
bool isInstalled(const Address& address);

// loadCollection, with the title and author that an installed collection's files leave out.
Collection loadCatalogued(const Address& address, const ReadAs& as);

}  // namespace nudge
