#pragma once

namespace nudge::ui {

// How much larger than usual the desktop wants everything, where SDL does not already count that in
// the window's points. That is so on X11, where the setting is the resource Xft.dpi. Only once
// SDL's video has started.
float desktopScale();

}  // namespace nudge::ui
