#include "tests/support/files.h"
#include "tests/support/platform.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "ui/trivia/chooser/bank_chooser.h"

#include <QClipboard>
#include <QCryptographicHash>
#include <QGuiApplication>
#include <QHeaderView>
#include <QListWidget>
#include <QMenu>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTableView>
#include <QTest>

#include <thread>

namespace triada::trivia {

const QByteArray playableQuestion = "<question type='textual'><text>Q</text><answer>a</answer></question>\n";
const QByteArray undecidedSheet =
    "Question,Answer 1,Answer 2\nCapital of Peru?,Quito,Lima\nCapital of Italy?,Milan,Rome\n";

class ChooserHost final : public Page {
public:
    ChooserHost(const Context& context, BankChooser* chooser) : Page(context, "Trivia") {
        chooser->setFixedWidth(340);
        body().addLayout(makeRow({chooser, nullptr}));
        body().addStretch();
    }
};

struct ChooserScene {
    ChooserScene() { restart(); }

    // As the next run of the program would.
    void restart() {
        stage.window.popToFirst();
        chooser = new BankChooser(stage.context, shipped, [this](const EditRequest& request) { edits << request; });
        stage.window.push(new ChooserHost(stage.context, chooser));
        chooser->openRemembered();
        wait();
    }
    void wait() const {
        QVERIFY(QTest::qWaitFor([this] { return !chooser->busy(); }));
    }
    QString write(const QString& name, const QByteArray& bytes) const {
        return testing::writeFile(stage.folder.filePath(name), bytes);
    }
    QString writeBank(const QString& title, const QByteArray& questions = playableQuestion) const {
        return write(title + ".xml", "<trivia title='" + title.toUtf8() + "'>\n" + questions + "</trivia>");
    }
    void open(const QString& path) const {
        chooser->open(path);
        wait();
    }
    void pickReading(int row) {
        auto* list = stage.find<QListWidget>("readings");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(row)).center());
    }
    QString name() { return stage.find<QLabel>("bankName")->text(); }

    testing::Stage stage;
    QString shipped = writeBank("Shipped");
    BankChooser* chooser = nullptr;
    QList<EditRequest> edits;
};

class BankChooserTest : public QObject {
    Q_OBJECT

private slots:
    void remembersThePickedBankButNotOneGivenForARun() {
        ChooserScene scene;
        QCOMPARE(scene.name(), "Shipped");
        scene.stage.click("openBank");
        scene.stage.pickFile(scene.writeBank("Mine"));
        scene.wait();
        QCOMPARE(scene.name(), "Mine");
        scene.chooser->openOnce(scene.writeBank("Once"));
        scene.wait();
        scene.restart();
        QCOMPARE(scene.name(), "Mine");
    }

    void readsItsOwnTemplateWithNoQuestionAsked() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const testing::InLanguage speaking(language);
            const bool spanish = language == Language::Spanish;
            ChooserScene scene;
            const QString path = scene.stage.folder.filePath("mine.xlsx");
            QVERIFY(!scene.stage.find("sheetTemplate")); // No room for it.
            scene.chooser->setFixedWidth(480);
            scene.stage.click("sheetTemplate");
            scene.stage.pickFile(path);
            QVERIFY(scene.stage.noticeText("templateOutcome").contains("mine.xlsx"));
            scene.open(path);
            QCOMPARE(scene.stage.noticeText("bankReading"), "");
            QVERIFY(scene.chooser->bank()->problems.empty());
            QList<QuestionType> types;
            for (const auto& question : scene.chooser->bank()->bank->questions) {
                types << question->type();
            }
            using enum QuestionType;
            QCOMPARE(types,
                     (QList{SingleChoice, MultipleChoice, SingleChoice, Numeric, Textual, Ordering, Matching, Gaps}));
            const Choice second = scene.chooser->bank()->bank->questions.front()->listedChoices().at(1);
            QVERIFY(second.correct);
            QCOMPARE(QString::fromStdString(second.text), spanish ? "Mercurio" : "Mercury");
        }
    }

    void putsNothingInPlaceOfABadBank() {
        ChooserScene scene;
        scene.open(scene.writeBank("Mine"));
        scene.write("Mine.xml", "<trivia>\n<question>\n</trivia>");
        scene.restart();
        QVERIFY(scene.chooser->bank() == nullptr);
        QVERIFY(scene.stage.noticeText("bankStatus").startsWith("Mine.xml, line 3: "));

        const QSignalSpy failures(scene.chooser, &BankChooser::failed);
        scene.stage.click("reloadBank");
        QTRY_COMPARE(failures.size(), 1);
        scene.stage.click("shippedBank");
        scene.wait();
        scene.restart();
        QCOMPARE(scene.name(), "Shipped");
    }

    void offersRecentBanks() {
        ChooserScene scene;
        scene.open(scene.writeBank("Older"));
        scene.open(scene.writeBank("Newer"));
        scene.stage.click("recentBanks");
        auto* menu = scene.chooser->findChild<QMenu*>();
        QCOMPARE(menu->actions().size(), 6);
        QVERIFY(menu->actions().last()->text().startsWith("Older ("));
        // A menu of Qt 6.8 ignores a click until the pointer has travelled, as it does under a hand.
        const QPoint older = menu->actionGeometry(menu->actions().last()).center();
        for (int distance = 8; distance >= 0; --distance) {
            QTest::mouseMove(menu->windowHandle(), older - QPoint(distance, 0));
        }
        QTest::mouseClick(menu, Qt::LeftButton, {}, older);
        scene.wait();
        QCOMPARE(scene.name(), "Older");
    }

    void showsProgressAndCancelsBackToTheLastBank() {
        SKIP_ON_WINDOWS("No file there takes for ever to read.");
        ChooserScene scene;
        const testing::SilentPipe pipe(scene.stage.folder.filePath("pipe"));
        scene.chooser->open(pipe.path());
        QVERIFY(scene.chooser->bank() == nullptr);
        QVERIFY(scene.chooser->findChild<QProgressBar*>()->isVisible());
        scene.stage.click("cancelLoading");
        QCOMPARE(scene.name(), "Shipped");
        QCOMPARE(scene.chooser->bank()->path, scene.shipped);
    }

    void fillsTheProgressBarAsItReads() {
        ChooserScene scene;
        QSignalSpy progressed(scene.chooser->findChild<QProgressBar*>(), &QProgressBar::valueChanged);
        scene.open(scene.write("many.gift", QByteArray("q{T}\n\n").repeated(500)));
        QVERIFY(progressed.contains(QVariantList{50}));
    }

    void listsWhatWasLeftOutAndOpensItInTheEditor() {
        ChooserScene scene;
        scene.open(scene.writeBank("Mine", playableQuestion + "<question type='essay'/>\n<question type='numeric'/>"));
        QCOMPARE(scene.stage.noticeText("bankStatus"), "2 questions were left out.");
        scene.stage.click("showProblems");
        scene.stage.press(Qt::Key_Down);
        QVERIFY(scene.stage.screenText().contains("Line 3: The type “essay” is unknown."));
        scene.stage.click("mendProblem");
        QCOMPARE(scene.edits.size(), 1);
        QCOMPARE(scene.edits.front().line, 3);
    }

    void opensWhatTheEditorSaved() {
        ChooserScene scene;
        scene.stage.click("newBank");
        QCOMPARE(scene.edits.front().path, "");
        scene.stage.window.push(new Page(scene.stage.context, "Editor"));
        scene.edits.front().saved(scene.writeBank("Written"));
        scene.stage.press(Qt::Key_Escape);
        scene.wait();
        QCOMPARE(scene.name(), "Written");
    }

    void keepsTheBankInUseWhenAnotherFails() {
        ChooserScene scene;
        scene.open(scene.write("Bad.xml", "<trivia>\n<question>\n</trivia>"));
        QVERIFY(scene.stage.noticeText("bankStatus").startsWith("Bad.xml, line 3: "));
        QCOMPARE(scene.name(), "Shipped");
        QCOMPARE(scene.chooser->bank()->path, scene.shipped);
        scene.stage.click("dismissFailure");
        QCOMPARE(scene.stage.noticeText("bankStatus"), "");
    }

    void offersToLoadAFileThatChanged() {
        ChooserScene scene;
        scene.open(scene.writeBank("Mine"));
        for (const std::size_t count : {2U, 3U}) {
            QVERIFY(QFile::remove(scene.chooser->bank()->path));
            scene.writeBank("Mine", playableQuestion.repeated(static_cast<qsizetype>(count)));
            QTRY_COMPARE(scene.stage.noticeText("bankStatus"), "The file has changed.");
            QCOMPARE(scene.chooser->bank()->bank->questions.size(), count - 1);
            scene.stage.click("loadChanges");
            scene.wait();
            QCOMPARE(scene.chooser->bank()->bank->questions.size(), count);
            QCOMPARE(scene.stage.noticeText("bankStatus"), "");
        }
    }

    void opensWhatIsPasted() {
        ChooserScene scene;
        QGuiApplication::clipboard()->setText("Question\tAnswer\nCapital of Peru?\tLima");
        scene.stage.press(Qt::Key_V, Qt::ControlModifier);
        scene.wait();
        QCOMPARE(scene.name(), "Pasted text");
        QCOMPARE(scene.chooser->bank()->bank->questions.front()->rightAnswer(), "Lima");
        scene.stage.click("editBank");
        QVERIFY(scene.edits.front().options.pasted.contains("Lima"));
        scene.restart();
        QCOMPARE(scene.name(), "Shipped");
    }

    void keepsAWholeGroupWithoutItsPictures() {
        ChooserScene scene;
        scene.open(scene.write("sheet.csv", "Question,Answer,Image\nOne?,a,\nTwo?,b,https://example.invalid/2.png\n"
                                            "Three?,c,https://example.invalid/3.png\nFour?,d,lost.png\n"));
        scene.stage.click("showProblems");
        QVERIFY(scene.stage.screenText().contains("The picture is on the internet (2)"));
        QVERIFY(scene.stage.screenText().contains("Three?"));
        scene.stage.click("keepQuestions");
        scene.wait();
        scene.restart();
        QCOMPARE(scene.chooser->bank()->bank->questions.size(), 3U);
        scene.stage.click("showProblems");
        scene.stage.press(Qt::Key_Down);
        scene.stage.click("leaveOutAgain");
        scene.wait();
        QCOMPARE(scene.chooser->bank()->bank->questions.size(), 1U);
    }

    void asksHowToReadALayoutOnce() {
        ChooserScene scene;
        scene.open(scene.write("sheet.csv", undecidedSheet));
        QVERIFY(scene.stage.screenText().contains("Capital of Italy?"));
        QVERIFY(!scene.stage.find("useReading")->isEnabled());
        const auto* rows = scene.stage.find<QTableView>("sheetRows");
        QTRY_COMPARE(rows->horizontalHeader()->length(), rows->viewport()->width());
        scene.stage.press(Qt::Key_Escape);
        QCOMPARE(scene.name(), "Shipped");
        scene.stage.click("chooseReading");
        scene.pickReading(1);
        QVERIFY(scene.stage.screenText().contains("Milan · ✓ Rome"));
        scene.stage.click("useReading");
        scene.wait();
        scene.restart();
        QCOMPARE(scene.chooser->bank()->bank->questions.front()->rightAnswer(), "Lima");

        scene.open(scene.write("alike.csv", "Question,Answer 1,Answer 2\nCapital of Cuba?,Lima,Havana\n"));
        QCOMPARE(scene.chooser->bank()->bank->questions.front()->rightAnswer(), "Havana");
        QCOMPARE(scene.stage.noticeText("bankReading"), "“Answer 2” is always right.");
        scene.open(
            scene.write("sheet.csv", "Question,Answer 1,Answer 2,Answer 3\nCapital of Peru?,Lima,Quito,Cusco\n"));
        QVERIFY(scene.stage.find("useReading") != nullptr);
    }

    void letsTheUserSayWhatEachColumnMeans() {
        ChooserScene scene;
        scene.open(scene.write("sheet.csv", "Frage;Gut;Schlecht\nCapital of Peru?;Lima;Quito\n"));
        QTest::keyClick(scene.stage.find("meaning1"), Qt::Key_Up);
        QTest::keyClick(scene.stage.find("meaning2"), Qt::Key_Down);
        QTest::keyClick(scene.stage.find("meaning2"), Qt::Key_Down);
        QVERIFY(scene.stage.screenText().contains("✓ Lima · Quito"));
        scene.stage.click("useReading");
        scene.wait();
        scene.restart();
        QCOMPARE(scene.chooser->bank()->bank->questions.front()->rightAnswer(), "Lima");
        QCOMPARE(scene.stage.noticeText("bankReading"), "The columns are read as you said.");
    }

    void opensAnExamWithNoMarksInTheEditor() {
        ChooserScene scene;
        scene.open(scene.write("sheet.csv", undecidedSheet));
        scene.pickReading(2);
        scene.stage.click("useReading");
        scene.wait();
        QCOMPARE(scene.edits.size(), 1);
        QCOMPARE(scene.edits.front().options.instructions.back().reading, "unmarked");
    }

    void keepsTheColumnThatRelease1WasTold() {
        ChooserScene scene;
        const QString path = scene.write("sheet.csv", undecidedSheet);
        const QByteArray digest =
            QCryptographicHash::hash(path.toUtf8() + "\nAnswer 1\nAnswer 2", QCryptographicHash::Sha256);
        scene.stage.preferences.remember("trivia/rightChoice/" + QString::fromLatin1(digest.toHex().left(16)), 1);
        scene.open(path);
        QCOMPARE(scene.chooser->bank()->bank->questions.front()->rightAnswer(), "Lima");
    }

    void exportsWithWarningsAndSparesTheOriginal() {
        ChooserScene scene;
        const QByteArray original = testing::readFile(scene.shipped);
        scene.stage.click("exportBank");
        scene.stage.click("export-trivia");
        scene.stage.pickFile(scene.shipped);
        QVERIFY(scene.stage.noticeText("exportOutcome").contains("own file"));
        QCOMPARE(testing::readFile(scene.shipped), original);

        scene.stage.click("export-gift");
        scene.stage.pickFile(scene.stage.folder.filePath("copy"));
        QTRY_VERIFY(scene.stage.noticeText("exportOutcome").contains("cannot hold"));
        QVERIFY(scene.stage.find<QListView>("exportWarnings")->model()->rowCount() > 0);
        scene.open(scene.stage.folder.filePath("copy.gift"));
        QCOMPARE(scene.chooser->bank()->format, "GIFT");
    }

    void printsAWorksheet() {
        for (const Language language : {Language::English, Language::Spanish}) {
            const testing::InLanguage speaking(language);
            ChooserScene scene;
            scene.open(scene.writeBank("Rivers", playableQuestion));
            scene.stage.click("exportBank");
            scene.stage.click("printWorksheet");
            scene.stage.type("worksheetVersions", "4");
            scene.stage.click("saveWorksheet");
            scene.stage.pickFile(scene.stage.folder.filePath("sheet"));
            QTRY_VERIFY(scene.stage.noticeText("worksheetOutcome").contains(" 5 p")); // The keys take one page.
            QVERIFY(testing::readFile(scene.stage.folder.filePath("sheet.pdf")).startsWith("%PDF"));
            QCOMPARE(scene.stage.flaws().join('\n'), "");
        }
    }

    void nothingIsClippedInEitherLanguage() {
        for (const Language language : {Language::English, Language::Spanish}) {
            const testing::InLanguage speaking(language);
            ChooserScene scene;
            const auto look = [&](const QStringList& clicks) {
                QCOMPARE(scene.stage.flaws().join('\n'), "");
                for (const QString& button : clicks) {
                    scene.stage.click(button);
                    QCOMPARE(scene.stage.flaws().join('\n'), "");
                    scene.stage.press(Qt::Key_Escape);
                }
            };
            scene.open(scene.writeBank(QString(120, 'W'), playableQuestion + "<question/>"));
            look({"showProblems", "exportBank"});
            scene.open(scene.writeBank(QString(120, 'W'), "<question/>"));
            look({"showProblems"});
            scene.open(scene.write("sheet.csv", undecidedSheet));
            scene.stage.press(Qt::Key_Escape);
            look({"chooseReading"});
#ifdef Q_OS_UNIX
            const testing::SilentPipe pipe(scene.stage.folder.filePath("pipe"));
            scene.chooser->open(pipe.path());
            look({});
#endif
        }
    }
};

TRIADA_TEST(BankChooserTest)

} // namespace triada::trivia

#include "bank_chooser_test.moc"
