#include "services/arena/match_files.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/ui/arena/arena_stage.h"

#include <QSlider>
#include <QStringEncoder>

namespace triada::arena::examples {

class ArenaReplayTest : public QObject {
    Q_OBJECT

    static Record siegeAfter(int turns) { return playedByBots(bots(4, BotLevel::Greedy, Rules::siege(), 2), turns); }

    static bool open(ArenaStage& stage, const QByteArray& bytes) {
        const bool taken =
            gameEntry().openFile(stage.context, testing::writeFile(stage.folder.filePath("a.arena"), bytes));
        QCoreApplication::processEvents();
        return taken;
    }

private slots:
    void playsPausesStepsAndSlides() {
        const testing::InLanguage spanish(Language::Spanish);
        const Record record = siegeAfter(1000);
        ArenaStage stage;
        QVERIFY(open(stage, MatchFiles::encode(record)));
        QCOMPARE(stage.flaws(), QStringList());
        stage.clock.advance(Millis(3000));
        QCOMPARE(stage.board().scene().match, record.matchAfter(3));
        stage.press(Qt::Key_Space);
        stage.clock.advance(Millis(5000));
        QVERIFY(!stage.clock.nextDeadline());
        stage.click("next");
        QCOMPARE(stage.board().scene().match, record.matchAfter(4));
        stage.click("previous");
        QCOMPARE(stage.board().scene().match, record.matchAfter(3));
        stage.find("turnSlider")->setFocus();
        stage.press(Qt::Key_End);
        QCOMPARE(stage.board().scene().match, record.match());
        QVERIFY(stage.label("heading").startsWith("Ganaste"));
    }

    void anUnfinishedFileCanBePlayedOn() {
        ArenaStage stage;
        QVERIFY(open(stage, MatchFiles::encode(siegeAfter(5))));
        stage.click("playOn");
        QVERIFY(stage.letBotPlay());
        QCOMPARE(stage.record(), siegeAfter(6));
    }

    void savesAndOpensThroughTheFileDialogs() {
        ArenaStage stage;
        stage.begin(threePeople());
        stage.clickCell({4, 5});
        stage.press(Qt::Key_2);
        const Record played = stage.record();
        stage.click("save");
        stage.pickFile(stage.folder.filePath("ours"));
        gameEntry().open(stage.context);
        stage.click("openMatch");
        stage.pickFile(stage.folder.filePath("ours.arena"));
        stage.click("playOn");
        QCOMPARE(stage.record(), played);
    }

    void aDamagedFileIsRefusedAtItsTurn() {
        ArenaStage stage;
        QVERIFY(open(stage, MatchFiles::encode(siegeAfter(5)).replace("turn 4 ", "turn 4 1")));
        QVERIFY(stage.screenText().contains("Turn 4 (line"));
        QVERIFY(stage.find("board") == nullptr);
        QVERIFY(!gameEntry().openFile(stage.context, "questions.xml"));
    }

    void aFileSavedAgainByAnEditorStillOpens() {
        const Record record = siegeAfter(5);
        const QString text = QString::fromUtf8(MatchFiles::encode(record));
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes :
             {utf16, text.toLatin1(), text.normalized(QString::NormalizationForm_D).toUtf8()}) {
            QCOMPARE(MatchFiles::decode(bytes).value(), record);
        }
    }
};

TRIADA_TEST(ArenaReplayTest)

} // namespace triada::arena::examples

#include "replay_test.moc"
