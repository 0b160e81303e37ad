#include "ui/puzzle/deal_form.h"

#include "services/store/store_keys.h"
#include "services/wording/puzzle.h"

namespace triada::puzzle {
namespace {

constexpr auto dailyDateKey = "puzzle/dailyDate";
constexpr auto dailyPlayersKey = "puzzle/dailyPlayers";

QString preferenceKey(const QWidget& control) {
    return "puzzle/" + control.objectName();
}

QSpinBox* makeRecalledNumber(const Preferences& preferences, const QString& name, int low, int high, int fallback) {
    QSpinBox* box = makeNumberBox(name, low, high, fallback);
    box->setValue(preferences.recallInt(preferenceKey(*box), low, high, fallback));
    return box;
}

Segmented* makeRecalledChoice(const Preferences& preferences, const QString& name, const QStringList& choices,
                              int fallback) {
    auto* choice = new Segmented(name, choices);
    choice->choose(preferences.recallInt(preferenceKey(*choice), 0, static_cast<int>(choices.size()) - 1, fallback));
    return choice;
}

} // namespace

DealForm::DealForm(const Context& context)
    : context_(context),
      firstNumber_(makeRecalledNumber(context.preferences, "firstNumber", -largestFirstNumber, largestFirstNumber, 1)),
      origin_(makeRecalledChoice(context.preferences, "origin",
                                 {tr("Easy"), tr("Medium"), tr("Random"), tr("Today's"), tr("My own")},
                                 static_cast<int>(Origin::Random))),
      rows_(makeRecalledNumber(context.preferences, "rows", Size::shortestSide, Size::longestSide, Size().rows)),
      columns_(
          makeRecalledNumber(context.preferences, "columns", Size::shortestSide, Size::longestSide, Size().columns)),
      goal_(makeRecalledChoice(context.preferences, "goal", {tr("Horizontal"), tr("Vertical")}, 0)),
      sizeFields_(makeBox(makeRow({makeField(tr("Rows"), rows_), makeField(tr("Columns"), columns_)}))),
      goalField_(makeField(tr("Goal"), goal_)),
      typedField_(makeField(tr("Tiles, with 0 for the blank"), typed_)) {
    nickname_->setObjectName("nickname");
    nickname_->setMaxLength(Nickname::longest);
    nickname_->setText(context.preferences.nickname());
    typed_->setObjectName("typed");
    typed_->setPlaceholderText("1 2 3/4 5 6/0 7 8");
    typed_->setText(context.preferences.recall(preferenceKey(*typed_)).toString());

    column().setSpacing(spacing::small);
    column().addLayout(makeRow({makeField(tr("Nickname"), nickname_), makeField(tr("First number"), firstNumber_)}));
    column().addWidget(makeField(tr("Board"), origin_));
    column().addLayout(makeRow({sizeFields_, typedField_, goalField_}));
    column().addWidget(notice_);

    for (QSpinBox* box : {firstNumber_, rows_, columns_}) {
        connect(box, &QSpinBox::valueChanged, this, &DealForm::refresh);
    }
    for (Segmented* choice : {origin_, goal_}) {
        connect(choice, &Segmented::changed, this, &DealForm::refresh);
    }
    for (QLineEdit* field : {nickname_, typed_}) {
        connect(field, &QLineEdit::textChanged, this, &DealForm::refresh);
    }
    refresh();
}

void DealForm::paste(const QString& text) {
    origin_->choose(static_cast<int>(Origin::Typed));
    const auto board = parseBoard(text.toStdString(), goal());
    typed_->setText(board ? QString::fromStdString(toText(*board)) : text);
    typed_->setFocus();
}

Setup DealForm::setup() const {
    const QString nickname = nickname_->text().simplified();
    return {nickname.isEmpty() ? context_.preferences.nickname() : nickname, origin(), firstNumber_->value()};
}

Board DealForm::preview() const {
    if (origin() == Origin::Daily) {
        return Board(today().size(), today().goal());
    }
    const Board solved({rows_->value(), columns_->value()}, goal());
    return origin() == Origin::Typed ? parseBoard(typed_->text().toStdString(), goal()).value_or(solved) : solved;
}

std::optional<SavedGame> DealForm::submit() {
    remember();
    Setup chosen = setup();
    if (const auto difficulty = difficultyOf(origin())) {
        Random random(context_.seeds.next());
        return SavedGame{chosen, Attempt(deal(preview().size(), goal(), *difficulty, random))};
    }
    if (origin() == Origin::Daily) {
        chosen.origin = playedToday() ? Origin::Practice : Origin::Daily;
        noteDealtToday(chosen.nickname);
        return SavedGame{chosen, Attempt(today())};
    }
    const auto board = typedBoard();
    if (!board) {
        notice_->clear();
        notice_->say(Notice::Kind::Error, board.error());
        typed_->setFocus();
        return std::nullopt;
    }
    return SavedGame{chosen, Attempt(*board)};
}

void DealForm::refresh() {
    const bool typed = origin() == Origin::Typed;
    const bool daily = origin() == Origin::Daily;
    sizeFields_->setVisible(!typed && !daily);
    typedField_->setVisible(typed);
    goalField_->setVisible(!daily);
    if (daily) {
        notice_->say(Notice::Kind::Info, playedToday()
                                             ? tr("You have played today's puzzle. Another try counts as practice.")
                                             : tr("Everyone gets the same 4×4 board today."));
    } else if (const auto board = typedBoard(); typed && !board) {
        notice_->say(Notice::Kind::Info, board.error());
    } else {
        notice_->clear();
    }
    emit changed();
}

void DealForm::remember() {
    Preferences& preferences = context_.preferences;
    preferences.setNickname(setup().nickname);
    for (QSpinBox* box : {firstNumber_, rows_, columns_}) {
        box->interpretText();
        preferences.remember(preferenceKey(*box), box->value());
    }
    for (const Segmented* choice : {origin_, goal_}) {
        preferences.remember(preferenceKey(*choice), choice->chosen());
    }
    preferences.remember(preferenceKey(*typed_), typed_->text());
}

Board DealForm::today() const {
    const QDate date = context_.clock.dateTime().date();
    return dailyBoard(date.year(), date.month(), date.day());
}

// Told by the deal and not by the results: a try may be dropped, or finished on another day.
QStringList DealForm::dealtToday() const {
    const bool current = context_.preferences.recall(dailyDateKey) == todaysDate();
    return current ? context_.preferences.recall(dailyPlayersKey).toStringList() : QStringList();
}

void DealForm::noteDealtToday(const QString& nickname) {
    QStringList players = dealtToday() << playerOf(nickname);
    players.removeDuplicates();
    context_.preferences.remember(dailyPlayersKey, players);
    context_.preferences.remember(dailyDateKey, todaysDate());
}

bool DealForm::playedToday() const {
    return dealtToday().contains(playerOf(setup().nickname));
}

QString DealForm::todaysDate() const {
    return context_.clock.dateTime().date().toString(Qt::ISODate);
}

tl::expected<Board, QString> DealForm::typedBoard() const {
    const auto board = parseBoard(typed_->text().toStdString(), goal());
    if (!board) {
        return tl::unexpected(Wording::describe(board.error()));
    }
    if (!board->solvable()) {
        return tl::unexpected(Wording::whyUnsolvable(*board));
    }
    if (board->solved()) {
        return tl::unexpected(tr("This board is already solved."));
    }
    return *board;
}

} // namespace triada::puzzle
