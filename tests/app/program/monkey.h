#pragma once

#include "core/common/random.h"
#include "tests/support/fake_clock.h"

#include <QMimeData>
#include <QTcpServer>
#include <QTimer>
#include <QWidget>

namespace triada::testing {

// Clicks, types, drags, pastes, drops and resizes at random. Its input enters through the window, as a person's does,
// so it reaches whatever has the focus or lies under the pointer, hidden or not.
//
// It is kept to what is its own: it answers a file dialog with a file in its folder, and the only address that it ever
// joins is a loopback port that it holds itself.
class Monkey {
public:
    Monkey(QWidget& window, FakeClock& clock, QString folder, Seed seed);

    // Does one thing, and says what.
    QString act();

private:
    QString click();
    QString drag();
    QString scroll();
    QString pressKey();
    QString typeText();
    QString changeClipboard();
    QString drop();
    QString resize();
    QString wait();
    QString answerFileDialog(QWidget& dialog);

    // The open menu, or else the window.
    [[nodiscard]] QWidget& surface() const;
    [[nodiscard]] QWidget* pickWidget();
    [[nodiscard]] QPoint pointIn(const QWidget& widget);
    [[nodiscard]] QString pickFile();
    [[nodiscard]] QMimeData* makeMimeData();

    QWidget& window_;
    FakeClock& clock_;
    QString folder_;
    Random random_;
    QTcpServer ownPort_;
    QTimer rescue_;
};

} // namespace triada::testing
