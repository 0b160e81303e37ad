#include "ui/arena/play/review_panel.h"

#include "services/wording/arena.h"
#include "ui/arena/text/review_text.h"
#include "ui/common/keys.h"

#include <QComboBox>
#include <QShortcut>

namespace triada::arena {
namespace {

constexpr int roundButtonWidth = 52;

} // namespace

ReviewPanel::ReviewPanel(const Record& record, std::optional<PlayerId> reviewed) : record_(record) {
    QHBoxLayout* row = makeRow({rounds_}, spacing::tiny);
    for (int index = 0; index < mostMistakes; ++index) {
        QPushButton* button = buttons_[index] = makeButton(QString("mistake%1").arg(index), {});
        const QKeySequence key(Qt::Key_1 + index);
        button->setMinimumWidth(roundButtonWidth);
        button->setCheckable(true);
        button->setToolTip(withKey(tr("Show a better move"), key));
        connect(new QShortcut(key, button), &QShortcut::activated, button, &QPushButton::click);
        connect(button, &QPushButton::clicked, this, [this, index] { emit turnPicked(mistakes_[index].turn); });
        row->addWidget(button);
    }
    row->addStretch();
    rounds_->setWordWrap(false);
    words_->setObjectName("review");
    QVBoxLayout* column = makeColumn({row, words_}, spacing::tiny);
    setLayout(column);
    column->insertWidget(0, makeHeading(reviewed));
}

QWidget* ReviewPanel::makeHeading(std::optional<PlayerId> reviewed) {
    auto* people = new QComboBox;
    people->setObjectName("reviewed");
    people->setAccessibleName(tr("Whose turns to review"));
    people->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const PlayerId person : record_.setup().people()) {
        people->addItem(Wording::heroOf(record_, person), person);
    }
    people->setCurrentIndex(std::max(0, people->findData(reviewed.value_or(-1))));
    connect(people, &QComboBox::currentIndexChanged, this, [this, people] { review(people->currentData().toInt()); });
    review(people->currentData().toInt());

    QWidget* heading =
        makeBox(makeColumn({new Label(tr("The costliest turns"), TextRole::Strong), people}, spacing::tiny));
    people->setVisible(people->count() > 1);
    return heading;
}

const Mistake* ReviewPanel::current() const {
    const auto found = std::ranges::find(mistakes_, shown_, &Mistake::turn);
    return found != mistakes_.end() ? &*found : nullptr;
}

void ReviewPanel::showTurns(int turns) {
    shown_ = turns;
    const Mistake* mistake = current();
    for (int index = 0; index < std::ssize(mistakes_); ++index) {
        buttons_[index]->setChecked(&mistakes_[index] == mistake);
    }
    words_->setText(mistake != nullptr ? ReviewText::of(record_, *mistake) : overview());
    words_->setHue(mistake != nullptr ? std::optional(Hue::Violet) : std::nullopt); // As a hint is.
}

QString ReviewPanel::overview() const {
    if (job_.running()) {
        return tr("Looking for better moves…");
    }
    if (mistakes_.empty()) {
        return tr("No turn was clearly a mistake.");
    }
    const QString invitation = tr("Pick a round to see a better move.");
    const auto count = static_cast<int>(mistakes_.size());
    return count < mostMistakes ? tr("Only %n turn(s) was clearly a mistake.", nullptr, count) + ' ' + invitation
                                : invitation;
}

void ReviewPanel::review(PlayerId player) {
    job_.start([record = record_,
                player](const BackgroundJob::Worker& worker) { return costliestTurns(record, player, worker.token()); },
               [this](std::vector<Mistake> mistakes) { adopt(std::move(mistakes)); });
    adopt({});
}

void ReviewPanel::adopt(std::vector<Mistake> mistakes) {
    mistakes_ = std::move(mistakes);
    for (int index = 0; index < mostMistakes; ++index) {
        const bool used = index < std::ssize(mistakes_);
        if (used) {
            const int round = record_.history()[mistakes_[index].turn].round;
            buttons_[index]->setText(QString::number(round));
            buttons_[index]->setAccessibleName(Wording::roundName(round));
        }
        buttons_[index]->setHidden(!used);
    }
    rounds_->setHidden(mistakes_.empty());
    showTurns(shown_);
    emit mistakesChanged();
}

} // namespace triada::arena
