#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/ui/trivia/editor/editor_scene.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace triada::trivia {
namespace {

const QByteArray essayQuestion = "<question type='essay' duration='900'><text>Clouds?</text></question>\n";
const QByteArray repeatedQuestion =
    "<question type='textual'><text>river of  cairo</text><answer>x</answer></question>\n";

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void writesANewBankByKeyboardAlone() {
        EditorScene scene({}, {});
        QCOMPARE(scene.problems(), "");
        scene.write("Two and two?");
        QVERIFY(scene.problems().startsWith("Choice 1 is empty."));
        scene.stage.press(Qt::Key_Tab);
        scene.stage.press(Qt::Key_Space);
        scene.stage.press(Qt::Key_Tab);
        for (const char* choice : {"4", "5", "6", "7"}) {
            scene.write(choice);
            scene.stage.press(Qt::Key_Return);
        }
        QCOMPARE(scene.problems(), "Choice 5 is empty.");
        scene.stage.press(Qt::Key_Tab);
        scene.stage.press(Qt::Key_Space);
        QCOMPARE(scene.problems(), "");

        scene.control(Qt::Key_S);
        scene.stage.pickFile(scene.stage.folder.filePath("sums"));
        QTRY_COMPARE(scene.title(), "sums.xml");
        QTRY_COMPARE(scene.savedPaths.size(), 1);
        QCOMPARE(QString(testing::readFile(scene.savedPaths.front())), R"(<?xml version="1.0" encoding="UTF-8"?>
<trivia version="1" lang="en">
  <question type="single_choice" duration="20">
    <text>Two and two?</text>
    <choice correct="true">4</choice>
    <choice>5</choice>
    <choice>6</choice>
    <choice>7</choice>
  </question>
</trivia>
)");
    }

    void everyFieldReachesTheFile() {
        EditorScene scene;
        scene.stage.type("bankTitle", "Mine");
        scene.stage.click("shuffle");
        scene.stage.click("right1");
        scene.stage.type("category", "Rivers");
        scene.stage.type("duration", "45");
        scene.stage.type("explanation", "Because");
        scene.control(Qt::Key_PageDown);
        scene.stage.type("tolerance0", "1");
        scene.stage.type("unit", "miles");
        scene.control(Qt::Key_PageDown);
        scene.stage.click("exact");
        scene.stage.click("addAnswer");
        scene.write("Miguel ");
        const QByteArray saved = scene.save();
        for (const char* expected : {"title=\"Mine\"", "duration=\"45\" category=\"Rivers\" shuffle=\"false\"",
                                     "<choice>Nile", "correct=\"true\">Níger", "<explanation>Because<",
                                     "tolerance=\"1\" unit=\"miles\"", "exact=\"true\"", "<answer>Miguel<"}) {
            QVERIFY2(saved.contains(expected), expected);
        }
    }

    void changingTheTypeLosesNothing() {
        EditorScene scene;
        scene.choose("type", "Type a number");
        QCOMPARE(scene.text("answerText0"), "Nile");
        QCOMPARE(scene.problems(), "Answer 1 is not a number.");
        scene.choose("type", "One right choice");
        QCOMPARE(scene.text("answerText1"), "Níger");
        QCOMPARE(scene.save(), sampleBank());
    }

    void undoesTypingAndErasingApartAndGoesToTheQuestion() {
        EditorScene scene;
        scene.stage.type("answerText0", "Congo river");
        QCOMPARE(scene.title(), "bank.xml (not saved)");
        scene.control(Qt::Key_PageDown);
        scene.control(Qt::Key_Z);
        QCOMPARE(scene.text("wording"), "River of Cairo?");
        QCOMPARE(scene.text("answerText0"), "");
        scene.control(Qt::Key_Z);
        QCOMPARE(scene.text("answerText0"), "Nile");
        QCOMPARE(scene.title(), "bank.xml");
        scene.control(Qt::Key_Y);
        scene.stage.click("redo");
        QCOMPARE(scene.text("answerText0"), "Congo river");
    }

    void addsDuplicatesMovesAndDeletes() {
        EditorScene scene;
        scene.stage.press(Qt::Key_Down, Qt::AltModifier);
        scene.stage.press(Qt::Key_Home);
        scene.stage.press(Qt::Key_Delete);
        scene.control(Qt::Key_N);
        QCOMPARE(scene.text("category"), "Geography");
        scene.write("New");
        scene.control(Qt::Key_D);
        scene.write(" too");
        scene.stage.click("moveDown");
        QCOMPARE(scene.rows(), QStringList({"1. River of Cairo?", "2. New It has problems.", "3. Author of Quixote?",
                                            "4. New too It has problems."}));
        for (int left = 4; left > 0; --left) {
            scene.stage.click("deleteQuestion");
        }
        QVERIFY(scene.stage.screenText().contains("no questions yet"));
        while (scene.stage.find("undo")->isEnabled()) {
            scene.control(Qt::Key_Z);
        }
        QCOMPARE(scene.save(), sampleBank());
    }

    void movesAQuestionThatIsDropped() {
        EditorScene scene;
        QAbstractItemModel& model = *scene.stage.find<QAbstractItemView>("questionList")->model();
        const std::unique_ptr<QMimeData> dragged(model.mimeData({model.index(0, 0)}));
        model.dropMimeData(dragged.get(), Qt::MoveAction, 2, 0, {});
        QCOMPARE(scene.rows(), QStringList({"1. Marathon?", "2. River of Cairo?", "3. Author of Quixote?"}));
    }

    void searchesEveryTextWhateverItsAccents() {
        EditorScene scene;
        scene.control(Qt::Key_F);
        scene.write("SPORT");
        QCOMPARE(scene.text("wording"), "Marathon?");
        scene.stage.type("search", "delta niger");
        QCOMPARE(scene.rows(), QStringList("1. River of Cairo?"));
        scene.stage.type("answerText1", "Congo");
        QCOMPARE(scene.rows().size(), 1);
        scene.stage.type("search", "nothing");
        QVERIFY(scene.stage.screenText().contains("No question matches"));
        scene.stage.press(Qt::Key_Escape);
        QCOMPARE(scene.rows().size(), 3);
    }

    void addsWhileSearching() {
        EditorScene scene;
        scene.stage.type("search", "marathon");
        scene.control(Qt::Key_N);
        QCOMPARE(scene.text("questionHeading"), "Question 3 of 4");
        QCOMPARE(scene.focusName(), "wording");
    }

    void flagsDuplicatesWhileTyping() {
        EditorScene scene(sampleBank(repeatedQuestion));
        scene.stage.click("onlyDuplicates");
        QCOMPARE(scene.rows(),
                 QStringList({"1. River of Cairo? It is a duplicate.", "4. river of cairo It is a duplicate."}));
        QCOMPARE(scene.stage.noticeText("questionAdvice"), "Question 4 asks the same.");
        scene.stage.click("seeDuplicate");
        scene.stage.type("wording", "Other");
        QCOMPARE(scene.rows(), QStringList({"1. River of Cairo?", "4. Other"}));
    }

    void mendsAFaultyQuestion() {
        EditorScene scene(sampleBank(essayQuestion), "bank.xml", 10);
        QVERIFY(scene.problems().contains("“essay”"));
        QCOMPARE(scene.text("duration"), "900 s");
        QCOMPARE(scene.save(), sampleBank(essayQuestion));
        QVERIFY(scene.news().contains("1 question will not be played"));
        scene.choose("type", "Type a text");
        scene.stage.type("answerText0", "White");
        scene.stage.type("duration", "30");
        QCOMPARE(scene.problems(), "");
        QVERIFY(scene.stage.find("onlyFaulty") == nullptr);
    }

    void pastingNothingDoesNothing() {
        EditorScene scene;
        QApplication::clipboard()->setMimeData(new QMimeData);
        for (const char* field : {"wording", "explanation", "answerText0", "category", "duration", "bankTitle"}) {
            QTest::mouseClick(scene.stage.find(field), Qt::MiddleButton);
            QTest::keyClick(scene.stage.find(field), Qt::Key_V, Qt::ControlModifier);
        }
        QCOMPARE(scene.title(), "bank.xml");
    }

    void aHiddenFormTakesNoKeys_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"deleteQuestion", "search", "showPreview"}) {
            QTest::newRow(way) << way;
        }
    }

    void aHiddenFormTakesNoKeys() {
        QFETCH(QString, way);
        EditorScene scene({}, {});
        way == "search" ? scene.stage.type(way, "qqq") : scene.stage.click(way);
        for (int stop = 0; stop < 30; ++stop) {
            QVERIFY2(scene.stage.window.focusWidget()->isVisible(), qPrintable(scene.focusName()));
            scene.write("a");
            scene.stage.press(Qt::Key_Tab);
        }
        QCOMPARE(scene.stage.flaws().filter("hidden"), QStringList());
    }

    void previewsAndJudges() {
        EditorScene scene;
        scene.control(Qt::Key_P);
        scene.stage.click("choice0");
        QCOMPARE(scene.text("previewExplanation"), "It is by the delta.");
        scene.control(Qt::Key_PageDown);
        scene.stage.type("answer", "42,4");
        scene.stage.press(Qt::Key_Return);
        QVERIFY(scene.stage.find("givenAnswer")->accessibleName().contains("right", Qt::CaseInsensitive));
        scene.stage.press(Qt::Key_Escape);
        QCOMPARE(scene.focusName(), "wording");

        scene.stage.window.resize(1400, 800);
        scene.stage.type("wording", "Live");
        QCOMPARE(scene.stage.screenText().split('\n').count("Live"), 1);
        QCOMPARE(scene.focusName(), "wording");
    }

    void takesADroppedPicture() {
        EditorScene scene;
        QVERIFY(scene.stage.drop(testing::writeFile(scene.stage.folder.filePath("bad.png"), "text")));
        QTRY_VERIFY(scene.stage.noticeText("pictureTrouble").startsWith("bad.png: "));
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        image.save(scene.stage.folder.filePath("map.png"));
        QVERIFY(scene.stage.drop(scene.stage.folder.filePath("map.png")));
        QTRY_COMPARE(scene.focusName(), "pictureDescription");
        scene.write("A map");
        QVERIFY(scene.save().contains("<picture alt=\"A map\">iVBOR"));
        scene.stage.click("removePicture");
        QCOMPARE(scene.save(), sampleBank());
    }

    void showsASeeThroughPictureOnPaper() {
        EditorScene scene;
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        image.save(scene.stage.folder.filePath("diagram.png"));
        QVERIFY(scene.stage.drop(scene.stage.folder.filePath("diagram.png")));
        QTRY_VERIFY(scene.stage.find("thumbnail") != nullptr);
        const QImage shown = scene.stage.find<QLabel>("thumbnail")->pixmap().toImage();
        QCOMPARE(shown.pixelColor(shown.rect().center()).rgba(), lightTheme().surface.rgba());
    }

    void tabGoesThroughTheFormInOrder() {
        EditorScene scene;
        scene.stage.press(Qt::Key_Return);
        QStringList stops;
        while (stops.size() < 10) {
            scene.stage.press(Qt::Key_Tab);
            stops << scene.focusName();
        }
        QCOMPARE(stops.join(' '),
                 "right0 answerText0 right1 answerText1 addAnswer shuffle weighted explanation category duration");
    }

    void nothingIsClippedInEitherLanguage() {
        for (const Language language : {Language::English, Language::Spanish}) {
            const testing::InLanguage speaking(language);
            EditorScene scene(sampleBank(repeatedQuestion + essayQuestion), "installed.xml");
            for (int question = 0; question < 5; ++question) {
                for (int view = 0; view < 2; ++view) {
                    QCOMPARE(scene.stage.flaws(), QStringList());
                    scene.stage.click("showPreview");
                }
                scene.control(Qt::Key_PageDown);
            }
            scene.stage.click("settle");
            scene.stage.click("back");
            QCOMPARE(scene.stage.flaws(), QStringList());
        }
    }
};

TRIADA_TEST(EditingTest)

} // namespace triada::trivia

#include "editing_test.moc"
