#include "ui/trivia/table/table_setup_page.h"

#include "ui/common/segmented.h"
#include "ui/trivia/table/saved_rules.h"
#include "ui/trivia/table/table_page.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>
#include <utility>

namespace triada::trivia {
namespace {

QCheckBox* makeSwitch(const QString& name, const QString& text, bool& value) {
    QCheckBox* box = makeCheckBox(name, text, value);
    QObject::connect(box, &QCheckBox::toggled, box, [&value](bool on) { value = on; });
    return box;
}

bool hasLevels(const std::vector<QuestionPtr>& bank) {
    return std::ranges::any_of(bank, [](const QuestionPtr& question) { return question->prompt().level > 0; });
}

} // namespace

TableSetupPage::TableSetupPage(const Context& context, TablePlan plan)
    : TriviaPage(context, TablePage::nameOf(plan)),
      plan_(std::move(plan)),
      seats_(static_cast<int>(plan_.rules.seats.size())) {
    QPushButton* play = makeButton("playTable", tr("Play"), Icon::Play, ButtonRole::Primary);
    play->setFont(fontFor(TextRole::Title));
    connect(play, &QPushButton::clicked, this, &TableSetupPage::play);
    auto* card = new Card(plan_.title);
    card->column().addLayout(
        makeColumn({seats_ > 1 ? makeSeats() : makeLevel(), new Label(levelHint(), TextRole::Muted), makeOptions(),
                    notice_, makeRow({nullptr, play, nullptr})},
                   spacing::medium));
    centre(card, 720);
    setFirstFocus(play);
}

QWidget* TableSetupPage::makeSeats() {
    for (int seat = seats_; seat < table::maxSeats; ++seat) {
        plan_.rules.seats.push_back({standInName(seat), table::Level::Medium});
    }
    QVBoxLayout* column = makeColumn({});
    for (int seat = 0; seat < table::maxSeats; ++seat) {
        column->addWidget(seatRows_.emplace_back(makeSeatRow(seat)));
    }
    add_ = makeButton("addSeat", tr("Add a player or team"), Icon::Plus);
    remove_ = makeButton("removeSeat", tr("Remove the last"), Icon::Minus);
    for (QPushButton* button : {add_, remove_}) {
        connect(button, &QPushButton::clicked, this, [this, button] {
            seats_ += button == add_ ? 1 : -1;
            showSeats();
        });
    }
    column->addLayout(makeRow({add_, remove_, nullptr}));
    QWidget* box = makeBox(column);
    showSeats();
    return box;
}

QWidget* TableSetupPage::makeSeatRow(int seat) {
    table::Seat& player = plan_.rules.seats[seat];
    const QString number = QString::number(seat);
    auto* name = new QLineEdit(QString::fromStdString(player.name.text()));
    name->setObjectName("seatName" + number);
    name->setAccessibleName(QString::fromStdString(standInName(seat).text()));
    name->setMaxLength(Nickname::longest);
    connect(name, &QLineEdit::textEdited, this,
            [&player](const QString& text) { player.name = Nickname(text.toStdString()); });
    connect(name, &QLineEdit::returnPressed, this, &TableSetupPage::play);
    auto* level =
        new Segmented("seatLevel" + number, {tr("Easy"), tr("Medium"), tr("Hard")}, static_cast<int>(player.level) - 1);
    level->setAccessibleName(tr("Level"));
    connect(level, &Segmented::changed, this,
            [&player](int index) { player.level = static_cast<table::Level>(index + 1); });
    return makeBox(makeRow({name, level, makeSwitch("seatPhone" + number, tr("On a phone"), player.onPhone)}));
}

QWidget* TableSetupPage::makeLevel() {
    table::Level& chosen = plan_.rules.seats.front().level;
    auto* level = new Segmented("level", {tr("Any"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Automatic")},
                                static_cast<int>(chosen));
    level->setEnabled(hasLevels(plan_.bank));
    connect(level, &Segmented::changed, this, [&chosen](int index) { chosen = static_cast<table::Level>(index); });
    return makeField(tr("Level"), level);
}

QString TableSetupPage::levelHint() const {
    const QString none = hasLevels(plan_.bank) ? QString() : tr("These questions have no levels.");
    if (alone()) {
        return none.isEmpty() ? tr("The automatic level rises and falls with your answers.") : none;
    }
    if (plan_.rules.play == table::Play::Buzzers) {
        return tr("The lowest level gets a head start: each level above it waits %n second(s) longer to buzz.", nullptr,
                  static_cast<int>(table::waitPerLevel.count()));
    }
    return (none.isEmpty() ? tr("Everyone gets questions of their own level.") : none) + ' ' +
           tr("At the easy level a player has twice the time.");
}

QWidget* TableSetupPage::makeOptions() {
    table::Rules& rules = plan_.rules;
    QSpinBox* length = makeNumberBox("length", 1, static_cast<int>(plan_.bank.size()), rules.length);
    length->setAccessibleName(alone() || rules.play == table::Play::Buzzers ? tr("Questions") : tr("Questions each"));
    length->setDisabled(rules.inOrder);
    connect(length, &QSpinBox::valueChanged, this, [&rules](int value) { rules.length = value; });
    auto* caption = new Label(length->accessibleName());
    caption->setWordWrap(false);
    QHBoxLayout* row = makeRow({caption, length}, spacing::medium);
    if (alone()) {
        QCheckBox* whole = makeSwitch("wholeBank", tr("All of them, in order"), rules.inOrder);
        connect(whole, &QCheckBox::toggled, length, &QWidget::setDisabled);
        row->addWidget(whole);
    }
    if (rules.play == table::Play::Turns) {
        row->addWidget(makeSwitch("timed", tr("With a timer"), rules.timed));
    }
    row->addStretch();
    return makeBox(row);
}

void TableSetupPage::showSeats() {
    for (int seat = 0; seat < table::maxSeats; ++seat) {
        seatRows_[seat]->setVisible(seat < seats_);
    }
    add_->setEnabled(seats_ < table::maxSeats);
    remove_->setEnabled(seats_ > 2);
}

void TableSetupPage::play() {
    TablePlan plan = plan_;
    std::vector<table::Seat>& seats = plan.rules.seats;
    seats.resize(seats_);
    const auto isUnfit = [&seats](const table::Seat& seat) {
        return seat.name.empty() || std::ranges::count(seats, seat.name, &table::Seat::name) > 1;
    };
    if (std::ranges::any_of(seats, isUnfit)) {
        notice_->say(Notice::Kind::Warning, tr("Give each player a different name."));
    } else if (plan.bank.size() < seats.size()) {
        notice_->say(Notice::Kind::Warning, tr("There are fewer questions than players."));
    } else {
        notice_->clear();
        rememberRules(context().preferences, plan.rules);
        TablePage::open(context(), std::move(plan), true);
    }
}

} // namespace triada::trivia
