#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "ui/trivia/chooser/bank_chooser.h"

#include <QListView>
#include <QMenu>
#include <QProgressBar>
#include <QSignalSpy>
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
        QCOMPARE(menu->actions().size(), 4);
        QVERIFY(menu->actions().last()->text().startsWith("Older ("));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().last()).center());
        scene.wait();
        QCOMPARE(scene.name(), "Older");
    }

    void showsProgressAndCancelsBackToTheLastBank() {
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
        QVERIFY(scene.stage.screenText().contains("Line 3: The type “essay” is unknown."));
        scene.stage.press(Qt::Key_Down);
        scene.stage.press(Qt::Key_Return);
        QCOMPARE(scene.edits.size(), 1);
        QCOMPARE(scene.edits.front().line, 4);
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

    void asksWhichColumnIsRightOnce() {
        ChooserScene scene;
        scene.open(scene.write("sheet.csv", undecidedSheet));
        QVERIFY(scene.stage.screenText().contains("Capital of Italy?"));
        QVERIFY(!scene.stage.find("useColumn")->isEnabled());
        scene.stage.press(Qt::Key_Escape);
        QVERIFY(scene.chooser->bank() == nullptr);
        scene.stage.click("chooseColumn");
        scene.stage.click("column1");
        scene.stage.click("useColumn");
        scene.wait();
        scene.restart();
        QCOMPARE(scene.chooser->bank()->bank->questions.front()->rightAnswer(), "Lima");
        QCOMPARE(scene.stage.noticeText("bankColumn"), "Right answers: “Answer 2”");

        scene.write("sheet.csv", "Question,Answer 1,Answer 2,Answer 3\nCapital of Peru?,Lima,Quito,Cusco\n");
        scene.restart();
        QVERIFY(scene.stage.find("useColumn") != nullptr);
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
        QVERIFY(scene.stage.find<QListView>("problemList")->model()->rowCount() > 0);
        scene.open(scene.stage.folder.filePath("copy.gift"));
        QCOMPARE(scene.chooser->bank()->format, "GIFT");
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
            look({"chooseColumn"});
            const testing::SilentPipe pipe(scene.stage.folder.filePath("pipe"));
            scene.chooser->open(pipe.path());
            look({});
        }
    }
};

TRIADA_TEST(BankChooserTest)

} // namespace triada::trivia

#include "bank_chooser_test.moc"
