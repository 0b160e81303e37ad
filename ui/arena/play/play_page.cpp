#include "ui/arena/play/play_page.h"

#include "services/wording/arena.h"
#include "ui/arena/play/replay_page.h"
#include "ui/arena/setup/setup_page.h"
#include "ui/arena/text/rules_text.h"
#include "ui/common/keys.h"

#include <QKeyEvent>

namespace triada::arena {

PlayPage::PlayPage(const Context& context, std::unique_ptr<Session> session)
    : Page(context, tr("Arena")),
      session_(std::move(session)),
      display_(new MatchDisplay(context, record())),
      turns_(new TurnControls(*session_, *display_, context.preferences)) {
    setRules(RulesText::markdown());
    setHelpTopic(HelpTopic::Arena);
    body().addWidget(display_, 1);
    setFirstFocus(&display_->board());
    const std::vector<PlayerId>& people = session_->peopleHere();
    // By name, since the given banner above it also says "you", to the winner.
    display_->setDefeat({people, people.size() == 1
                                     ? tr("You lost, %1").arg(Wording::nameOf(record().player(people.front())))
                                     : tr("Nobody here won")});
    const auto reviewed = people.empty() ? std::nullopt : std::optional(people.front());

    QPushButton* replay = makeButton("replay", tr("Replay"));
    QPushButton* newMatch = makeButton("newMatch", tr("New match"));
    connect(replay, &QPushButton::clicked, this,
            [this, &context, reviewed] { context.navigator.push(new ReplayPage(context, record(), reviewed)); });
    connect(newMatch, &QPushButton::clicked, this, &PlayPage::startAnew);
    ending_ = makeBox(makeColumn({again_, makeBox(makeRow({replay, newMatch}))}));
    display_->controls().addWidget(ending_);
    ending_->hide();
}

void PlayPage::addTools(std::initializer_list<QWidget*> tools) {
    QPushButton* save = asTool(makeIconButton("save", withKey(tr("Save the match"), QKeySequence::Save), Icon::Save),
                               QKeySequence::Save);
    connect(save, &QPushButton::clicked, display_, &MatchDisplay::saveAs);
    for (QWidget* tool : tools) {
        addHeaderTool(tool);
    }
    for (QWidget* tool : {resign_, save, makeMuteButton(context().preferences)}) {
        addHeaderTool(tool);
    }
}

void PlayPage::showEnding(bool ended) {
    const bool justEnded = ended && ending_->isHidden();
    ending_->setVisible(ended);
    if (justEnded) {
        again_->setFocus();
    }
}

void PlayPage::confirmResignation(PlayerId hero, const std::function<void()>& resign) {
    context().navigator.ask({tr("Resign?"),
                             tr("%1 will leave the match.").arg(Wording::nameOf(record().player(hero))),
                             {{"confirmResign", tr("Resign"), ButtonRole::Danger, resign}}});
}

void PlayPage::startAnew() {
    context().navigator.popToFirst();
    context().navigator.push(new SetupPage(context()));
}

void PlayPage::keyPressEvent(QKeyEvent* event) {
    if (!turns_->takeKey(*event)) {
        Page::keyPressEvent(event);
    }
}

} // namespace triada::arena
