#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/ui/trivia/editor/editor_scene.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

namespace triada::trivia {
namespace {

const QByteArray unmarkedExam = "Question,A,B,C,Correct answer\nCapital of Peru?,Quito,Lima,Cuzco,\n"
                                "Capital of Chile?,Santiago,Talca,Arica,\n";

void selectFirstTwo(EditorScene& scene) {
    scene.stage.find("questionList")->setFocus();
    scene.stage.press(Qt::Key_Home);
    scene.stage.press(Qt::Key_Down, Qt::ShiftModifier);
}

} // namespace

// Several questions at once: selected, pasted, or waiting for their key.
class SeveralTest : public QObject {
    Q_OBJECT

private slots:
    void setsWhatTheyHaveInCommonAndUndoesIt() {
        EditorScene scene;
        selectFirstTwo(scene);
        QCOMPARE(scene.text("questionHeading"), "2 questions selected");
        QCOMPARE(scene.text("duration"), "Various");
        QCOMPARE(scene.stage.flaws(), QStringList());
        scene.stage.type("duration", "15");
        scene.stage.type("category", "Both");
        scene.stage.type("points", "2,5");
        scene.choose("level", "Hard");
        const QByteArray saved = scene.save();
        QCOMPARE(saved.count("duration=\"15\" category=\"Both\" level=\"3\" points=\"2.5\""), 2);
        scene.control(Qt::Key_PageDown);
        scene.control(Qt::Key_PageDown);
        scene.control(Qt::Key_Z);
        QCOMPARE(scene.text("questionHeading"), "2 questions selected");
        QCOMPARE(scene.save().count("level"), 0);
        while (scene.stage.find("undo")->isEnabled()) {
            scene.control(Qt::Key_Z);
        }
        QCOMPARE(scene.save(), sampleBank());
    }

    void movesCopiesAndDeletesThem() {
        EditorScene scene;
        selectFirstTwo(scene);
        scene.stage.click("moveDown");
        const QStringList moved{"1. Author of Quixote?", "2. River of Cairo?", "3. Marathon?"};
        QCOMPARE(scene.rows(), moved);
        scene.control(Qt::Key_D);
        QCOMPARE(scene.rows().size(), 5);
        scene.stage.click("deleteQuestion");
        QCOMPARE(scene.rows(), moved);
    }

    void cutsThemAndPastesThemInAnotherBank() {
        {
            EditorScene source;
            selectFirstTwo(source);
            source.control(Qt::Key_X);
            QCOMPARE(source.rows().size(), 1);
        }
        EditorScene scene({}, {});
        scene.control(Qt::Key_V);
        QTRY_COMPARE(scene.rows(), QStringList({"1. River of Cairo?", "2. Marathon?"}));
        QCOMPARE(scene.news(), "2 questions added.");
        scene.control(Qt::Key_Z);
        QCOMPARE(scene.rows().size(), 1);
    }

    void printsThem() {
        EditorScene scene;
        selectFirstTwo(scene);
        scene.stage.click("printSelected");
        QVERIFY(scene.stage.window.currentPage()->inherits("triada::trivia::WorksheetPage"));
    }

    void pastesAnExamAfterTheSelectedQuestion() {
        EditorScene scene;
        QApplication::clipboard()->setText("Two and two?\nA. 4\nB. 5\nANSWER: A\n");
        scene.control(Qt::Key_V);
        QTRY_COMPARE(scene.rows().value(1), "2. Two and two?");
        QApplication::clipboard()->setText("Hello");
        scene.control(Qt::Key_V);
        QTRY_VERIFY(scene.news().startsWith("No questions were found"));
        QCOMPARE(scene.rows().size(), 4);
    }

    void linesThatAreNoExamAreTheQuestionsText() {
        EditorScene scene({}, {});
        QApplication::clipboard()->setText("Read this.\nWhat does it say?");
        scene.control(Qt::Key_V);
        QTRY_COMPARE(scene.text("wording"), "Read this.\nWhat does it say?");
    }

    void oneClickAQuestionSuppliesTheKey_data() {
        QTest::addColumn<bool>("pasted");
        QTest::newRow("opened") << false;
        QTest::newRow("pasted") << true;
    }

    void oneClickAQuestionSuppliesTheKey() {
        QFETCH(bool, pasted);
        EditorScene scene(unmarkedExam, pasted ? "" : "exam.csv");
        if (pasted) {
            QApplication::clipboard()->setText(unmarkedExam);
            scene.control(Qt::Key_V);
        }
        QTRY_COMPARE(scene.text("keyHint"), "Pick the right answer. 2 questions to go.");
        QCOMPARE(scene.stage.flaws(), QStringList());
        scene.stage.click("choice2");
        scene.control(Qt::Key_Z);
        scene.stage.click("choice1");
        scene.stage.press(Qt::Key_1);
        QCOMPARE(scene.news(), "Every question has its right answer now.");
        scene.stage.type("bankTitle", "Capitals: 1/2");
        scene.control(Qt::Key_S);
        QVERIFY(scene.stage.window.findChild<QFileDialog*>()->selectedFiles().value(0).endsWith("/Capitals 1 2.xml"));
        scene.stage.pickFile(scene.stage.folder.filePath("saved.xml"));
        QTRY_COMPARE(scene.savedPaths.size(), 1);
        const QByteArray saved = testing::readFile(scene.savedPaths.front());
        QCOMPARE(saved.count("correct"), 2);
        QVERIFY(saved.contains("correct=\"true\">Lima"));
        QVERIFY(saved.contains("correct=\"true\">Santiago"));
    }

    void afterMarkingStopsThePreviewSuppliesNoKey() {
        EditorScene scene(unmarkedExam, "exam.csv");
        scene.stage.window.resize(1400, 800);
        scene.stage.click("stopMarking");
        QVERIFY(scene.stage.find("keyHint") == nullptr);
        scene.stage.click("choice1");
        QCOMPARE(scene.text("revealAnswer"), "Ask again");
        QVERIFY(!scene.stage.find("undo")->isEnabled());
    }
};

TRIADA_TEST(SeveralTest)

} // namespace triada::trivia

#include "several_test.moc"
