#pragma once

#include "cli/commands.h"
#include "record/store/store.h"

namespace nudge::cli {

// The record, for one command. At its end it tells of any repair.
class OpenStore {
 public:
  explicit OpenStore(const Invocation& call);
  ~OpenStore();
  OpenStore(const OpenStore&) = delete;
  OpenStore& operator=(const OpenStore&) = delete;

  Store& get() { return store_; }

 private:
  const Invocation& call_;
  Store store_;
};

}  // namespace nudge::cli
