#include "library/campaign/chapters.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "files/catalogue.h"

namespace nudge {

std::string Chapter::picture() const { return "scenery/chapters/" + stemOf(file()); }

bool Chapter::isFinale() const { return this == &chapters().back(); }

const std::vector<Chapter>& chapters() {
  static const std::vector<Chapter> all = [] {
    std::vector<Chapter> loaded;
    for (const Address& address : builtInAddresses(kCampaignFolder))
      loaded.push_back({address, std::make_shared<const Collection>(loadCollection(address))});
    return loaded;
  }();
  return all;
}

const Chapter* chapterAt(const Address& address) {
  // Most collections are no chapter, and then the chapters need not be read.
  if (!address.starts_with(std::string(kBuiltInPrefix).append(kCampaignFolder))) return nullptr;
  const auto found = std::ranges::find(chapters(), address, &Chapter::address);
  return found != chapters().end() ? &*found : nullptr;
}

std::vector<std::string_view> taughtBy(const LevelRecord& level) {
  return words(noteOf(level, "Teaches").value_or(""));
}

}  // namespace nudge
