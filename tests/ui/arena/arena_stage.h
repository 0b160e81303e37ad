#pragma once

#include "tests/core/arena/examples.h"
#include "tests/support/stage.h"
#include "ui/arena/entry.h"
#include "ui/arena/play/match_page.h"

#include <QTest>

namespace triada::arena::examples {

// The test window, with the gestures of an arena player.
class ArenaStage : public testing::Stage {
public:
    void begin(const Setup& setup) {
        window.push(new MatchPage(context, {Record(setup)}));
        QCoreApplication::processEvents();
    }

    [[nodiscard]] const Record& record() { return qobject_cast<PlayPage*>(window.currentPage())->record(); }
    [[nodiscard]] BoardView& board() { return *find<BoardView>("board"); }
    [[nodiscard]] QString log() { return find<QTextEdit>("log")->toPlainText(); }
    [[nodiscard]] QString label(const QString& name) { return find<QLabel>(name)->text(); }

    void clickCell(Cell cell, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(&board(), button, {}, board().rectOf(cell).center());
    }

    // Lets time pass until a bot, which thinks on another thread, has played.
    [[nodiscard]] bool letBotPlay() {
        const int before = record().turnCount();
        clock.advance(Millis(2000));
        return QTest::qWaitFor([&] { return record().turnCount() > before; });
    }
};

// Ana's first strike on Caro is the example in the rules.
inline Setup threePeople() {
    return placed({{archer, {5, 7}}, {warrior, {15, 15}}, {mage, {12, 5}}});
}

inline Setup againstABot() {
    return placed({{archer, {5, 7}}, {mage, {12, 5}, BotLevel::Hard}});
}

} // namespace triada::arena::examples
