#include "ui/trivia/screens/play/intermission.h"

#include "ui/common/accessibility.h"
#include "ui/common/emblem.h"
#include "ui/trivia/questions/wrapped_text.h"
#include "ui/trivia/screens/play/wording.h"

namespace triada::trivia {

Intermission::Intermission(QWidget* parent)
    : Card({}, parent),
      emblem_(new Emblem(Icon::Pause, Hue::Violet, 92)),
      heading_(makeCentredText({}, TextRole::Display)),
      detail_(makeCentredText({}, TextRole::Muted)),
      resume_(makeButton("resume", tr("Resume"), Icon::Play, ButtonRole::Primary)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    heading_->setObjectName("intermission");
    column().addLayout(
        makeColumn({nullptr, emblem_, heading_, detail_, makeBox(makeRow({nullptr, resume_, nullptr})), nullptr},
                   spacing::medium));
    connect(resume_, &QPushButton::clicked, this, &Intermission::resumeRequested);
}

void Intermission::follow(const MatchView& view, std::optional<quint16> port) {
    const QString rival = MatchWording::rivalName(view);
    resume_->hide();
    if (view.phase == Phase::Paused) {
        showPause();
    } else if (view.phase == Phase::Interrupted) {
        say(Icon::Network, Hue::Amber, tr("Connection lost"),
            port ? tr("The match is paused while %1 reconnects. The scores are kept.").arg(rival)
                 : tr("The match is paused. Reconnecting to %1… The scores are kept.").arg(rival));
    } else if (view.phase == Phase::Waiting) {
        say(Icon::Network, Hue::Teal, tr("Waiting for a rival…"),
            tr("The other player left before the start. The game is still open on port %1.").arg(port.value_or(0)));
    } else if (view.asked > 0) {
        say(Icon::Check, Hue::Green, tr("Connected again"), tr("Get ready: the match goes on with a new question."));
    } else {
        say(Icon::People, Hue::Violet, tr("%1 against %2").arg(QString::fromStdString(view.you.name), rival),
            tr("Get ready: the first answer closes each question."));
    }
}

void Intermission::showPause() {
    resume_->show();
    say(Icon::Pause, Hue::Violet, tr("Paused"), tr("The clock has stopped."));
}

void Intermission::takeFocus() {
    (resume_->isHidden() ? static_cast<QWidget*>(this) : resume_)->setFocus();
}

void Intermission::say(Icon picture, Hue hue, const QString& heading, const QString& detail) {
    emblem_->setLook(picture, hue);
    heading_->setFont(fontFor(heading.size() > 30 ? TextRole::Title : TextRole::Display));
    heading_->setText(heading);
    detail_->setText(detail);
    announce(*this, heading + '\n' + detail);
}

} // namespace triada::trivia
