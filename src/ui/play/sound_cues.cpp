#include "ui/play/sound_cues.h"

#include <utility>

#include "base/changed.h"

namespace nudge::ui {

SoundCues::SoundCues(const Session& session)
    : revision_(session.timeline().revision()),
      cursor_(session.timeline().history().cursor()),
      pushes_(session.timeline().game().score().pushes) {}

void SoundCues::follow(const Session& session, Speaker& speaker) {
  const Timeline& timeline = session.timeline();
  if (changed(hadSelection_, session.selection().has_value()) && hadSelection_)
    speaker.ask(Sound::Select);
  if (!changed(revision_, timeline.revision())) return;
  const std::size_t before = std::exchange(cursor_, timeline.history().cursor());
  const bool pushed = changed(pushes_, timeline.game().score().pushes);
  if (cursor_ != before)
    speaker.ask(cursor_ < before ? Sound::Undo : pushed ? Sound::Push : Sound::Step);
}

}  // namespace nudge::ui
