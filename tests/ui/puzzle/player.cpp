#include "tests/ui/puzzle/player.h"

#include "core/puzzle/notation.h"
#include "core/puzzle/solver/solver.h"
#include "ui/common/notice.h"
#include "ui/puzzle/entry.h"

#include <QTest>

namespace triada::puzzle {

Player::Player() {
    gameEntry().open(context);
}

void Player::start(const QString& board) {
    click("origin4");
    type("typed", board);
    click("play");
    QTRY_VERIFY(!text("par").isEmpty() && text("par") != "…");
}

void Player::killAndContinue() {
    window.popToFirst();
    gameEntry().resume(context, store.unfinished(Game::Puzzle).value());
}

void Player::pressArrows(const QString& letters) {
    for (const QChar letter : letters) {
        press(
            std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}.at(moveLetters.find(letter.toLatin1())));
    }
}

void Player::clickCell(Cell cell) {
    QTest::mouseClick(&view(), Qt::LeftButton, {}, view().cellRect(cell).center());
}

void Player::solve() {
    pressArrows(QString::fromStdString(toText(Solver().solve(view().board())->moves)));
    QTRY_VERIFY(!store.unfinished(Game::Puzzle));
}

QString Player::board() {
    return QString::fromStdString(toText(view().board()));
}

QString Player::keyInAdvice() {
    QString letters;
    for (const Direction key : directions) {
        if (text("advice").contains(QStringView(u"↑↓←→")[indexOf(key)])) {
            letters += moveLetters[indexOf(key)];
        }
    }
    return letters;
}

QString Player::text(const QString& name) {
    if (const auto* notice = find<Notice>(name)) {
        return notice->text();
    }
    const auto* label = find<QLabel>(name);
    return label != nullptr ? label->text() : QString();
}

} // namespace triada::puzzle
