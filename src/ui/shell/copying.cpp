#include "ui/shell/copying.h"

#include <fmt/core.h>

#include "base/text.h"

namespace nudge::ui {

void copyToClipboard(Shell& shell, std::string_view what, const std::string& text) {
  if (trim(text).empty()) return shell.toast(fmt::format("Nothing was copied: no {} yet", what));
  shell.toast(setClipboardText(text) ? fmt::format("Copied the {}", what)
                                     : "Nothing was copied: the clipboard can't be reached");
}

}  // namespace nudge::ui
