#include "ui/arena/lan/seat_editor.h"

#include "services/wording/arena.h"
#include "ui/arena/lan/lan_wording.h"
#include "ui/arena/setup/class_card.h"
#include "ui/arena/setup/lineup.h"
#include "ui/arena/setup/pickers.h"

#include <algorithm>

namespace triada::arena {

bool isSecretHere(const lan::Seat& seat, const lan::View& view) {
    return seat.hidden && std::ranges::count_if(view.seats, isPersonHere) > 1;
}

SeatEditor::SeatEditor(lan::Session& session, Preferences& preferences)
    : session_(session),
      hidden_(makeCheckBox("hideClass", tr("Hide it until the start"), Lineup::recall(preferences).secretClasses)) {
    heading_->setElided(true);
    level_->setObjectName("botLevel");
    level_->setAccessibleName(tr("The bot's level"));
    addBotLevels(*level_);
    QHBoxLayout* cards = makeRow({}, spacing::tiny);
    for (const HeroClass heroClass : heroClasses) {
        auto* button = new HeroButton("choose" + Wording::letterOf(heroClass));
        button->setMinimumHeight(button->minimumSizeHint().height() + spacing::small);
        connect(button, &QPushButton::clicked, this, [this, heroClass] { pick(heroClass); });
        cards->addWidget(button);
        classes_.push_back(button);
    }
    QHBoxLayout* top = makeRow({{heading_, 1}, hidden_, level_, remove_}, spacing::medium);
    top->setContentsMargins(spacing::tiny, 0, 0, 0);
    top->addStrut(std::max(level_->sizeHint().height(), remove_->sizeHint().height())); // So that it does not jump.
    column().setContentsMargins(QMargins() + spacing::small);
    column().setSpacing(spacing::tiny);
    column().addLayout(top);
    column().addLayout(cards, 1);

    connect(hidden_, &QCheckBox::clicked, this, [this] {
        if (seat_->heroClass) {
            sendPick(*seat_->heroClass);
        }
    });
    connect(level_, &QComboBox::currentIndexChanged, this,
            [this] { session_.request(lan::SetLevel{seat_->id, chosenLevel(*level_).value()}); });
    connect(remove_, &QPushButton::clicked, this, [this] { session_.request(lan::RemoveSeat{seat_->id}); });
}

void SeatEditor::showSeat(const lan::View& view, int index) {
    const lan::Seat& seat = view.seats[index];
    // Only on a change of seat: a guest's click must not be undone by a view that was already on its way.
    if (seat.picked && (!seat_ || seat_->id != seat.id)) {
        hidden_->setChecked(seat.hidden);
    }
    seat_ = seat;
    const QString name = LanWording::nameOf(seat);
    heading_->setText(isPersonHere(seat) ? tr("%1, choose your class").arg(name) : name);
    hidden_->setVisible(seat.yours);
    level_->setVisible(seat.bot.has_value());
    remove_->setVisible(session_.port() && index > 0);
    if (seat.bot) {
        const QSignalBlocker unasked(level_);
        chooseLevel(*level_, seat.bot);
    }
    for (const HeroClass heroClass : heroClasses) {
        HeroButton& button = *classes_[static_cast<int>(heroClass)];
        const bool chosen = seat.heroClass == heroClass && !isSecretHere(seat, view);
        button.setLook({index, heroClass, Wording::withLetter(heroClass), ClassCard::advantageOf(heroClass),
                        chosen ? Icon::Check : Icon::None});
        button.setChecked(chosen);
        button.setEnabled(seat.yours);
    }
}

void SeatEditor::pick(HeroClass heroClass) {
    if (seat_ && seat_->yours) {
        if (hidden_->isChecked()) {
            hidden_->setFocus(); // The ring round a button would give the class away.
        }
        sendPick(heroClass);
        emit picked();
    }
}

void SeatEditor::sendPick(HeroClass heroClass) {
    session_.request(lan::Pick{seat_->id, heroClass, hidden_->isChecked()});
}

} // namespace triada::arena
