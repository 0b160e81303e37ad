#include "app/program/desktop.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"

#include <QOperatingSystemVersion>
#include <QProcess>
#include <QTest>

namespace triada {
namespace {

// Another copy of the program, where someone types without a pause.
class Typist {
public:
    Typist(const QString& folder, const QString& bank) {
        process_.start(QCoreApplication::applicationDirPath() + "/endless_typist", {folder, bank});
    }

    // False if it ended instead.
    [[nodiscard]] bool waitForKeys(int count) {
        while (typed_ < count && process_.waitForReadyRead(120'000)) {
            typed_ += static_cast<int>(process_.readAll().count('\n'));
        }
        return typed_ >= count;
    }

    void end(bool politely) {
        // On Windows the request goes to a program's windows, and this one has no display.
        const bool canAsk = QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows;
        politely&& canAsk ? process_.terminate() : process_.kill();
        process_.waitForFinished();
    }

private:
    QProcess process_;
    int typed_ = 0;
};

struct NextStart {
    explicit NextStart(const QString& folder)
        : settings(folder + "/settings.ini", QSettings::IniFormat),
          desktop({}, {.progress = folder}, preferences, sounds, clock) {}

    QSettings settings;
    Preferences preferences{settings};
    testing::RecordedSounds sounds;
    testing::FakeClock clock;
    Desktop desktop;
    testing::User user{desktop.window()};
};

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void whatWasTypedIsOfferedAtTheNextStart_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("politely");
        const QByteArray question = "<question type='textual'><text>Q</text><answer>a</answer></question>\n";
        QTest::newRow("new, killed") << QString() << QByteArray() << false;
        QTest::newRow("imported, terminated") << "quiz.gift" << QByteArray("Hay luz de día.{T}\n") << true;
        QTest::newRow("big, killed") << "big.xml" << "<trivia>" + question.repeated(5000) + "</trivia>" << false;
    }

    void whatWasTypedIsOfferedAtTheNextStart() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(bool, politely);
        constexpr int keysThatCount = 10;
        constexpr int keysInTwoSeconds = 66; // At least 30 ms apart.
        const QTemporaryDir folder;
        Typist typist(folder.path(), name.isEmpty() ? name : testing::writeFile(folder.filePath(name), bytes));
        QVERIFY(typist.waitForKeys(keysThatCount + keysInTwoSeconds));
        QVERIFY(NextStart(folder.path()).user.find("recoveryOffer") == nullptr); // Its owner still runs.
        typist.end(politely);

        NextStart(folder.path()).user.click("recoverLater");
        {
            NextStart next(folder.path());
            QVERIFY(next.user.noticeText("recoveryOffer").contains(name));
            QCOMPARE(next.user.flaws(), QStringList());
            next.user.click("recoverWork");
            QTRY_VERIFY_WITH_TIMEOUT(next.user.find("wording") != nullptr, 120'000);
            QVERIFY(
                next.user.find("wording")->property("plainText").toString().startsWith(QString(keysThatCount, 'x')));
            QVERIFY(next.desktop.window().currentPage()->title().endsWith("(not saved)"));
            next.user.click("back");
            next.user.click("discard");
        }
        QVERIFY(NextStart(folder.path()).user.find("recoveryOffer") == nullptr);
    }

    void twoCopiesEachGetTheirWorkBack() {
        const QTemporaryDir folder;
        Typist one(folder.path(), {});
        Typist other(folder.path(), {});
        QVERIFY(one.waitForKeys(66));
        QVERIFY(other.waitForKeys(66));
        one.end(false);
        other.end(true);
        NextStart next(folder.path());
        next.user.click("discardWork");
        next.user.click("discard");
        next.user.click("recoverWork");
        QTRY_VERIFY(next.user.find("wording") != nullptr);
        QVERIFY(next.user.find("recoveryOffer") == nullptr);
    }
};

TRIADA_TEST(RecoveryTest)

} // namespace triada

#include "recovery_test.moc"
