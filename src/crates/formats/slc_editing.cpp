#include "crates/formats/slc_editing.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

#include "base/text.h"
#include "crates/formats/slc_elements.h"
#include "crates/game/crate_setup.h"

namespace nudge::crates {
namespace {

std::string printed(pugi::xml_node node, const char* indent = "") {
  std::ostringstream text;
  node.print(text, indent);
  return std::string(trimEnd(text.str()));
}

// The parsed file, with the text behind each of its nodes. Every byte of it is in some node, so
// that one ends where the next begins.
class XmlSource {
 public:
  explicit XmlSource(std::string_view text) : text_(text) {
    document_.load_buffer(text.data(), text.size(), pugi::parse_full | pugi::parse_ws_pcdata,
                          pugi::encoding_utf8);
  }

  std::vector<pugi::xml_node> levels() const { return levelElementsOf(document_); }

  std::string_view textOf(pugi::xml_node node) const {
    return text_.substr(beginOf(node), endOf(node) - beginOf(node));
  }

  // The line end and indent before an element.
  std::string_view spaceBefore(pugi::xml_node element) const {
    const std::string_view ahead = text_.substr(0, beginOf(element));
    const std::string_view space = ahead.substr(trimEnd(ahead).size());
    return contains(space, '\n') ? space.substr(space.rfind('\n')) : space;
  }

  // Without its quotation marks. Values are parsed in place, beside the name of their element.
  std::string_view textOf(pugi::xml_node element, pugi::xml_attribute attribute) const {
    const std::size_t begin = element.offset_debug() + (attribute.value() - element.name());
    return text_.substr(begin, text_.find(text_[begin - 1], begin) - begin);
  }

 private:
  std::size_t beginOf(pugi::xml_node node) const {
    const auto inside = static_cast<std::size_t>(node.offset_debug());
    return node.type() == pugi::node_pcdata ? inside : text_.rfind('<', inside - 1);
  }

  std::size_t endOf(pugi::xml_node node) const {
    if (!node.parent()) return text_.size();
    if (node.next_sibling()) return beginOf(node.next_sibling());
    const std::size_t outside = endOf(node.parent());
    return node.parent().parent() ? text_.rfind("</", outside - 1) : outside;
  }

  std::string_view text_;
  pugi::xml_document document_;
};

std::string escapedForAttribute(std::string_view value) {
  std::string text(value);
  for (const auto& [character, entity] :
       {std::pair("&", "&amp;"), {"<", "&lt;"}, {"\"", "&quot;"}, {"'", "&apos;"}})
    text = replaceAll(text, character, entity);
  return text;
}

pugi::xml_node addWholeLevel(pugi::xml_node parent, const LevelRecord& record) {
  const CrateSetup& setup = asCrates(*record.setup);
  if (setup.tiling() != Tiling::Square) throw InputError(".slc holds only square levels");
  if (setup.board().hasTags()) throw InputError(".slc cannot hold tags on crates and goals");
  if (setup.board().hasLocks()) throw InputError(".slc cannot hold keys and doors");
  return addLevelElement(parent, record);
}

class ElementEditor {
 public:
  ElementEditor(const XmlSource& source, pugi::xml_node old, pugi::xml_node wanted)
      : source_(source), old_(old), wanted_(wanted) {}

  void copyAttribute(const char* name) {
    const std::string value = escapedForAttribute(wanted_.attribute(name).value());
    if (const pugi::xml_attribute attribute = old_.attribute(name))
      return edits_.push_back({source_.textOf(old_, attribute), value});
    edits_.push_back({source_.textOf(old_).substr(1 + std::string_view(old_.name()).size(), 0),
                      fmt::format(" {}=\"{}\"", name, value)});
  }

  // New children go after the last of their kind, or else after the last row.
  void copyChildren(const char* name) {
    pugi::xml_node last;
    for (const pugi::xml_node row : old_.children(kRowElement)) last = row;
    if (!last) throw InputError("the level in the file has no rows");
    pugi::xml_node wanted = wanted_.child(name);
    for (const pugi::xml_node old : old_.children(name)) {
      if (name != std::string_view(kRowElement) && trim(old.child_value()).empty()) continue;
      last = old;
      if (!wanted) {
        edits_.push_back({spanning(source_.spaceBefore(old), source_.textOf(old))});
      } else if (trimEnd(old.child_value()) != wanted.child_value()) {
        edits_.push_back(
            old.text() ? TextEdit{source_.textOf(old.text().data()), printed(wanted.first_child())}
                       : TextEdit{source_.textOf(old), printed(wanted)});
      }
      wanted = wanted.next_sibling(name);
    }
    for (; wanted; wanted = wanted.next_sibling(name)) {
      edits_.push_back({endOf(source_.textOf(last)),
                        fmt::format("{}{}", source_.spaceBefore(last), printed(wanted))});
    }
  }

  TextEdits edits() && { return std::move(edits_); }

 private:
  const XmlSource& source_;
  pugi::xml_node old_;
  pugi::xml_node wanted_;
  TextEdits edits_;
};

}  // namespace

std::vector<TextEdits> waysToChangeSlc(std::string_view text, LevelChanges changes) {
  const XmlSource source(text);
  const std::vector<pugi::xml_node> levels = source.levels();
  return waysForAll(changes, [&](const LevelChange& change) -> std::vector<TextEdits> {
    const pugi::xml_node old = levels[change.index];
    pugi::xml_document scratch;
    ElementEditor editor(source, old, addWholeLevel(scratch.root(), change.after));
    if (change.after.title != change.before.title) editor.copyAttribute("Id");
    if (change.after.author != change.before.author) editor.copyAttribute("Copyright");
    if (change.after.setup != change.before.setup) {
      for (const char* name : {"Width", "Height"}) {
        if (old.attribute(name)) editor.copyAttribute(name);
      }
      editor.copyChildren(kRowElement);
    }
    if (change.after.games != change.before.games) editor.copyChildren(kSolutionElement);
    return {std::move(editor).edits()};
  });
}

TextEdits appendToSlc(std::string_view text, std::span<const LevelRecord> levels) {
  const XmlSource source(text);
  if (source.levels().empty()) throw InputError("this file has no level to put one after");
  const pugi::xml_node last = source.levels().back();
  const std::string_view space = source.spaceBefore(last);
  TextEdit edit{endOf(source.textOf(last))};
  for (const LevelRecord& level : levels) {
    pugi::xml_document scratch;
    const std::string element = printed(addWholeLevel(scratch.root(), level), "  ");
    edit.replacement.append(space).append(replaceAll(element, ">\n", fmt::format(">{}", space)));
  }
  return {edit};
}

}  // namespace nudge::crates
