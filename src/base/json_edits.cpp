#include "base/json_edits.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "base/input_error.h"
#include "base/json_text.h"
#include "base/text.h"

namespace nudge {
namespace {

using Ordered = nlohmann::ordered_json;

// What becomes of the items of one list or object.
struct ItemChanges {
  std::vector<bool> stays;
  std::vector<std::string> added;
};

TextEdit addition(std::string_view text, std::span<const std::string> added, bool needsComma) {
  const std::vector<std::string_view> items = itemsOf(text);
  const std::string_view last = items.empty() ? trim(text).substr(1, 0) : items.back();
  const std::string_view ahead = text.substr(0, offsetIn(text, last));
  TextEdit edit{endOf(last)};
  for (const std::string& item : added) {
    edit.replacement.append(std::exchange(needsComma, true) ? "," : "")
        .append(ahead.substr(trimEnd(ahead).size()))
        .append(item);
  }
  return edit;
}

void addItemEdits(std::string_view text, const ItemChanges& changes, TextEdits& edits) {
  const std::vector<std::string_view> items = itemsOf(text);
  bool anyStays = false;
  for (std::size_t i = 0; i < items.size(); ++i) {
    // An item goes with the comma before it, or with the one after if it has become the first.
    if (changes.stays[i]) {
      anyStays = true;
    } else if (anyStays) {
      edits.push_back({spanning(endOf(items[i - 1]), items[i])});
    } else {
      edits.push_back(
          {i + 1 < items.size() ? spanning(items[i], startOf(items[i + 1])) : items[i]});
    }
  }
  if (!changes.added.empty()) edits.push_back(addition(text, changes.added, anyStays));
}

void addValueEdits(std::string_view text, const Ordered& before, const Ordered& after,
                   TextEdits& edits);

ItemChanges changeMembers(std::string_view text, const Ordered& before, const Ordered& after,
                          TextEdits& edits) {
  const auto earlier = [&](const std::string& name) {
    return before.contains(name) ? before[name] : Ordered();
  };
  ItemChanges changes;
  const std::vector<JsonMember> members = membersOf(text);
  for (const JsonMember& member : members) {
    changes.stays.push_back(after.contains(member.name) || !before.contains(member.name));
    if (after.contains(member.name))
      addValueEdits(member.value, earlier(member.name), after[member.name], edits);
  }
  for (const auto& member : after.items()) {
    if (member.value() != earlier(member.key()) &&
        std::ranges::count(members, member.key(), &JsonMember::name) == 0)
      changes.added.push_back(compactJson(member.key()) + ": " + compactJson(member.value()));
  }
  return changes;
}

ItemChanges changeElements(std::string_view text, const Ordered& before, const Ordered& after,
                           TextEdits& edits) {
  ItemChanges changes;
  const std::vector<std::string_view> elements = itemsOf(text);
  for (std::size_t i = 0; i < elements.size(); ++i) {
    changes.stays.push_back(i < after.size());
    if (i < after.size())
      addValueEdits(elements[i], i < before.size() ? before[i] : Ordered(), after[i], edits);
  }
  for (std::size_t i = elements.size(); i < after.size(); ++i)
    changes.added.push_back(compactJson(after[i]));
  return changes;
}

void addValueEdits(std::string_view text, const Ordered& before, const Ordered& after,
                   TextEdits& edits) {
  if (before == after) return;
  if (!after.is_structured() || text == "null") return edits.push_back({text, compactJson(after)});
  if (text.front() != (after.is_object() ? '{' : '['))
    throw InputError(
        fmt::format("the file has something else in place of an {}", after.type_name()));
  addItemEdits(text,
               (after.is_object() ? changeMembers : changeElements)(text, before, after, edits),
               edits);
}

}  // namespace

std::string compactJson(const Ordered& value) {
  return value.dump(-1, ' ', false, Ordered::error_handler_t::replace);
}

TextEdits editsOfJson(std::string_view text, const Ordered& before, const Ordered& after) {
  TextEdits edits;
  addValueEdits(trim(text), before, after, edits);
  return edits;
}

TextEdit additionToJson(std::string_view text, std::span<const std::string> items) {
  return addition(text, items, !itemsOf(text).empty());
}

}  // namespace nudge
