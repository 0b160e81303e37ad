#include "tests/app/program/run.h"
#include "tests/services/web/support/phone.h"
#include "tests/support/registry.h"

#include <QTcpServer>
#include <QTest>

namespace triada::testing {

class ClassInTheWindowTest : public QObject {
    Q_OBJECT

    static quint16 freePort() {
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        return probe.serverPort();
    }

    static WindowOptions classOn(quint16 port, const QTemporaryDir& home) {
        return {.game = Game::Trivia,
                .bank = writeFile(home.filePath("sums.gift"), "Two and two {#4}\n\nThree and three {#6}\n"),
                .classPort = port};
    }

private slots:
    void goesOnAtTheNextStartAndEndsInItsReport() {
        const QTemporaryDir home;
        const quint16 port = freePort();
        {
            Run run(home.path(), classOn(port, home));
            QTRY_VERIFY(run.user.find("qrCode"));
            Phone ana(port, tokenNumber(1));
            QVERIFY(ana.joinsAs("Ana"));
            run.user.press(Qt::Key_PageDown);
            QVERIFY(ana.reaches("asked"));
            QVERIFY(ana.asks(ana.answer("4")));
        }
        Run run(home.path());
        run.user.click("resumeInterrupted");
        Phone ana(port, tokenNumber(1));
        QVERIFY(ana.reaches("revealed"));
        run.clock.advance(Millis(1'000));
        QVERIFY(run.user.noticeText("classNotice").contains("1 of 1 are here"));
        run.user.press(Qt::Key_Escape);
        run.user.click("endClass");
        QVERIFY(run.user.screenText().contains("Place 1: Ana, 1,000 points"));
        run.user.press(Qt::Key_PageDown);
        QVERIFY(run.desktop.window().currentPage()->inherits("triada::classroom::ReportPage"));
        QVERIFY(ana.isClosed());
    }

    void goesOnUnderTheHelp() {
        const QTemporaryDir home;
        const quint16 port = freePort();
        Run run(home.path(), classOn(port, home));
        QTRY_VERIFY(run.user.find("qrCode"));
        run.user.press(Qt::Key_F1);
        QCOMPARE(run.user.find("helpText")->accessibleName(), "If phones cannot connect");
        Phone ana(port, tokenNumber(1));
        QVERIFY(ana.joinsAs("Ana"));
        run.user.press(Qt::Key_F1);
        run.user.press(Qt::Key_PageDown);
        QVERIFY(ana.reaches("asked"));
        run.user.press(Qt::Key_F1);
        QCOMPARE(run.user.find("helpText")->accessibleName(), "Running a class");
        QVERIFY(ana.asks(ana.answer("4")));
        QVERIFY(ana.reaches("revealed"));
        run.clock.advance(Millis(1'000));
        QCOMPARE(run.desktop.window().focusWidget(), run.user.find("helpText"));
    }

    void asksTheTeacherBeforeASeatMoves() {
        const QTemporaryDir home;
        const quint16 port = freePort();
        Run run(home.path(), classOn(port, home));
        QTRY_VERIFY(run.user.find("qrCode"));
        Phone first(port, tokenNumber(1));
        QVERIFY(first.joinsAs("Ana"));
        Phone second(port, tokenNumber(2));
        QVERIFY(second.reaches("door"));
        const auto askAndHear = [&](const char* button) {
            QVERIFY(second.asks({{"type", "claim"}, {"name", "Ana"}}));
            run.clock.advance(Millis(200));
            QVERIFY(run.user.noticeText("seatRequest").endsWith("but Ana is still connected."));
            QCOMPARE(run.user.flaws(), QStringList());
            run.user.click(button);
            QVERIFY(!run.user.find("seatRequest"));
        };
        askAndHear("refuseSeat");
        QVERIFY(second.isRefused("denied"));
        askAndHear("allowSeat");
        QVERIFY(second.reaches("waiting"));
    }
};

TRIADA_TEST(ClassInTheWindowTest)

} // namespace triada::testing

#include "class_test.moc"
