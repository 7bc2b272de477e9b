#include "ui/play/announcer.h"

#include "base/changed.h"

namespace nudge::ui {

void Announcer::follow(const CardSource& source, bool showsNotice) {
  Shell& shell = source.shell;
  const Session& session = source.level.session();
  if (changed(hadSelection_, session.selection().has_value()) && hadSelection_)
    shell.speaker().ask(Sound::Select);
  const std::size_t before = std::exchange(cursor_, session.timeline().history().cursor());
  const bool pushed = changed(pushes_, source.level.game().score().pushes);
  if (cursor_ != before)
    shell.speaker().ask(cursor_ < before ? Sound::Undo : pushed ? Sound::Push : Sound::Step);

  if (changed(hadJustLearned_, session.hasJustLearned()) && hadJustLearned_)
    shell.noteMessage(std::string(kLearned));
  const std::optional<Card> prompt = promptCard(source);
  if (changed(prompt_, prompt ? prompt->title : "") && prompt && !showsNotice)
    shell.noteMessage(prompt_);
  std::optional<Card> advice = hintCard(source);
  if (!advice) advice = warningCard(source);
  if (!changed(advice_, advice ? advice->title : "") || !advice) return;
  shell.noteMessage(advice_);
  if (advice->tone == Card::Tone::Bad) shell.speaker().ask(Sound::Warn);
}

}  // namespace nudge::ui
