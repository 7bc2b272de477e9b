#pragma once

#include "base/fingerprint.h"
#include "files/collection_files.h"

namespace nudge {

// What the library knows of a collection that its files do not say.
struct Description {
  std::string title;
  std::string group;  // May be empty.
  ReadAs readAs;
  std::optional<Fingerprint> asAdded;  // Of its files, by which an edit shows.
};

// The files under names that every system takes and tells apart, without their folders.
ArchivedFiles withPortableNames(const ArchivedFiles& files);
// The files' names do not count.
Fingerprint fingerprintOf(const ArchivedFiles& files);

// The folder of one collection in the library, which has all that the index is made from. Every
// call may throw InputError.
class CopyFolder {
 public:
  CopyFolder(const std::filesystem::path& library, Fingerprint id);
  // Nothing if no copy could have that name.
  static std::optional<CopyFolder> named(const std::filesystem::path& library,
                                         const std::string& name);
  static std::vector<CopyFolder> allIn(const std::filesystem::path& library);

  Fingerprint id() const { return id_; }
  const std::filesystem::path& path() const { return path_; }
  // Its one file of levels, or the folder if it has several.
  Address address() const;
  std::vector<std::filesystem::path> files() const;
  ArchivedFiles read() const;

  // Nothing if that is damaged, or if the collection is as Nudge 0.2 added it.
  std::optional<Description> description() const;
  void describe(const Description& description) const;

  // The folder comes and goes in one step.
  void create(const ArchivedFiles& files, const Description& description) const;
  void remove() const;

 private:
  std::filesystem::path hiddenPath() const;

  Fingerprint id_;
  std::filesystem::path path_;
};

}  // namespace nudge
