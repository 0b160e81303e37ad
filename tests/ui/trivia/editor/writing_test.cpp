#include "core/trivia/text/formula.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/ui/trivia/editor/editor_scene.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>

namespace triada::trivia {
namespace {

// One blank question, in a file.
const QByteArray blankBank = "<trivia><question type='single_choice'><choice/><choice/></question></trivia>";

void pickFromPalette(EditorScene& scene, const QString& palette, const QString& name) {
    auto* list = scene.stage.find<QListWidget>(palette);
    const QListWidgetItem* item = list->findItems(name, Qt::MatchCaseSensitive).value(0);
    QVERIFY2(item != nullptr, qPrintable(name));
    list->scrollToItem(item);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
}

// From the highest pixel in the colour of letters to the lowest.
int heightOfLetters(const std::string& packed, const std::vector<Gap>& gaps) {
    RichField field("field", {}, RichField::Shape::Paragraph);
    field.display(packed, gaps);
    const QImage image = field.viewport()->grab().toImage();
    QRect letters;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            letters |= image.pixelColor(x, y).rgb() == theme().text.rgb() ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return letters.height();
}

} // namespace

#define VERIFY_SAVED(scene, expected)                                                                                  \
    do {                                                                                                               \
        const QByteArray saved = (scene).save();                                                                       \
        QVERIFY2(saved.contains(expected), saved.constData());                                                         \
    } while (false)

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void trueOrFalseTakesOneClick() {
        EditorScene scene(blankBank);
        scene.stage.type("wording", "Ice burns.");
        scene.stage.click("isFalse");
        QCOMPARE(scene.problems(), "");
        VERIFY_SAVED(scene, "<choice>True</choice><choice correct=\"true\">False</choice>");
        VERIFY_SAVED(scene, "shuffle=\"false\"");
    }

    void writesSeveralRightChoicesWithWeights() {
        EditorScene scene;
        scene.choose("type", "Several right choices");
        scene.stage.click("addAnswer");
        scene.write("Nilo");
        scene.stage.click("right2");
        scene.stage.click("weighted");
        scene.choose("credit1", "-25 %");
        QCOMPARE(scene.problems(), "");
        VERIFY_SAVED(scene, "<choice credit=\"-25%\">Níger</choice>\n    <choice correct=\"true\" credit=\"50%\">Nilo");
        VERIFY_SAVED(scene, "version=\"2\"");
    }

    void writesAnOrdering() {
        EditorScene scene(blankBank);
        scene.stage.type("wording", "Sort");
        scene.choose("type", "Put in order");
        scene.writeLines("answerText0", {"b", "c", "a"});
        scene.stage.click("raise2");
        scene.stage.press(Qt::Key_Space);
        QCOMPARE(scene.problems(), "");
        VERIFY_SAVED(scene, "<item>a</item><item>b</item><item>c</item>");
    }

    void writesPairsAndASpare() {
        EditorScene scene(blankBank);
        scene.stage.type("wording", "Capitals");
        scene.choose("type", "Match pairs");
        scene.writeLines("left0", {"Peru", "Lima", "Chile", "Santiago"});
        scene.stage.click("removeAnswer2");
        scene.stage.click("spareaddAnswer");
        scene.write("Quito");
        QCOMPARE(scene.problems(), "");
        VERIFY_SAVED(scene, "<pair><left>Chile</left><right>Santiago</right></pair><spare>Quito</spare>");
    }

    void gapsAreMadeOfWordsAndKeepTheirAnswers() {
        EditorScene scene(blankBank);
        scene.choose("type", "Fill the gaps");
        scene.stage.type("wording", "Water boils");
        scene.control(Qt::Key_G);
        scene.write(" at 100");
        scene.stage.click("makeGap");
        scene.choose("gap1kind", "Type a number");
        scene.stage.type("gap1tolerance0", "1");
        scene.choose("gap0kind", "Pick from a list");
        scene.stage.type("gap0answerText1", "melts");
        scene.stage.find("wording")->setFocus();
        scene.stage.press(Qt::Key_Home);
        scene.control(Qt::Key_G);
        QCOMPARE(scene.problems(), "");
        VERIFY_SAVED(scene, "<text><gap>Water</gap> <gap><choice correct=\"true\">boils</choice><choice>melts</choice>"
                            "</gap> at <gap numeric=\"true\"><answer tolerance=\"1\">100</answer></gap></text>");
        scene.stage.press(Qt::Key_Backspace);
        QCOMPARE(scene.text("gap0answerText1"), "melts");
    }

    void aRowOfUnderscoresBecomesAGap() {
        EditorScene scene;
        scene.stage.type("wording", "The ____ is long.");
        scene.choose("type", "Fill the gaps");
        VERIFY_SAVED(scene, "<text>The <gap>Nile</gap> is long.</text>");
    }

    void listsWrongAndPartlyRightAnswersAndOtherUnits() {
        EditorScene scene;
        scene.control(Qt::Key_PageDown);
        scene.stage.click("unitaddAnswer");
        scene.writeLines("unitmultiplier0", {"1000", "m"});
        scene.control(Qt::Key_PageDown);
        scene.writeLines("answerText0", {"Cervantes", "Miguel", "Cervantez"});
        scene.choose("credit1", "50 %");
        scene.choose("credit2", "Wrong");
        VERIFY_SAVED(scene, "<unit multiplier=\"1000\">m</unit>");
        VERIFY_SAVED(scene, "<answer credit=\"50%\">Miguel</answer><answer correct=\"false\">Cervantez</answer>");
    }

    void writesEmphasisScriptsAndSymbols() {
        EditorScene scene;
        scene.stage.type("wording", "Is H");
        for (const auto& [tool, text] :
             {std::pair("lowered", "2"), {"lowered", "O "}, {"bold", "not"}, {"bold", " "}}) {
            scene.stage.click(tool);
            scene.write(text);
        }
        scene.stage.click("showSymbols");
        pickFromPalette(scene, "symbols", "≥");
        scene.write(" <b>?");
        VERIFY_SAVED(scene, "<text>Is H<sub>2</sub>O <b>not</b> ≥ &lt;b&gt;?</text>");
        scene.control(Qt::Key_A);
        scene.control(Qt::Key_C);
        scene.stage.type("explanation", {});
        scene.control(Qt::Key_V);
        VERIFY_SAVED(scene, "<explanation>Is H<sub>2</sub>O <b>not</b> ≥ &lt;b&gt;?</explanation>");
    }

    void writesAFormulaFromTemplatesAndChangesIt() {
        EditorScene scene;
        scene.stage.type("wording", "Solve ");
        scene.stage.click("addFormula");
        pickFromPalette(scene, "shapes", "Fraction");
        scene.write("x");
        pickFromPalette(scene, "shapes", "Power");
        scene.write("2\t3\t=6");
        QVERIFY(!scene.text("formulaPreview").isEmpty());
        scene.stage.press(Qt::Key_Return);
        scene.write(" now");
        VERIFY_SAVED(scene, "<text>Solve \\(\\frac{x^{2}}{3}=6\\) now</text>");

        for (int step = 0; step < 4; ++step) {
            scene.stage.press(Qt::Key_Left);
        }
        scene.control(Qt::Key_M);
        scene.write("0");
        VERIFY_SAVED(scene, "=60\\) now");
        scene.control(Qt::Key_Z);
        QVERIFY(scene.stage.find("formulaPanel") == nullptr);
        VERIFY_SAVED(scene, "=6\\) now");
    }

    void everyTemplateIsAFormula() {
        EditorScene scene;
        scene.stage.click("addFormula");
        const auto* shapes = scene.stage.find<QListWidget>("shapes");
        QVERIFY(shapes->count() > 20);
        for (int row = 0; row < shapes->count(); ++row) {
            const QString source = shapes->item(row)->data(Qt::UserRole).toString();
            QVERIFY2(parseFormula(source.toStdString()), qPrintable(source));
        }
    }

    void pastesAPictureIntoTheChoiceBeingWritten() {
        EditorScene scene;
        QImage image(8, 8, QImage::Format_RGB32);
        image.fill(Qt::red);
        QApplication::clipboard()->setImage(image);
        scene.stage.type("answerText1", {});
        scene.control(Qt::Key_V);
        QTRY_COMPARE(scene.focusName(), "pictureDescription");
        scene.write("Red");
        QCOMPARE(scene.problems(), "");
        VERIFY_SAVED(scene, "<choice><picture alt=\"Red\">iVBOR");
    }

    void keepsTheEmphasisOfPastedHtml() {
        EditorScene scene;
        auto* data = new QMimeData;
        data->setText("10 2");
        data->setHtml("<span style='color:red;font-size:40pt'>10<sup>2</sup></span> <img src='x'>\\(x\\)");
        QApplication::clipboard()->setMimeData(data);
        scene.stage.type("wording", {});
        scene.control(Qt::Key_V);
        VERIFY_SAVED(scene, "<text>10<sup>2</sup> \\(x\\)</text>");
    }

    void aPassageIsWrittenOnceForAllItsQuestions() {
        EditorScene scene;
        scene.stage.click("addPassage");
        scene.write("Read");
        scene.control(Qt::Key_PageDown);
        scene.stage.click("addPassage");
        auto* menu = scene.stage.window.findChild<QMenu*>();
        QCOMPARE(menu->actions().last()->text(), "Read");
        menu->actions().last()->trigger();
        menu->close();
        scene.stage.type("passage", "Read this");
        QVERIFY(scene.stage.screenText().contains("shared by 2 questions"));
        QCOMPARE(scene.text("questionHeading"), "Question 2 of 3");
        const QByteArray saved = scene.save();
        QCOMPARE(saved.count(">Read this</passage>"), 1);
        QCOMPARE(saved.count(" passage=\""), 2);
    }

    void noFormIsClippedInEitherLanguage() {
        for (const Language language : {Language::English, Language::Spanish}) {
            const testing::InLanguage speaking(language);
            EditorScene scene;
            scene.stage.type("wording", "A ____ b");
            scene.stage.click("weighted");
            for (int type = 0; type < std::ssize(allQuestionTypes); ++type) {
                QCOMPARE(scene.stage.flaws().join('\n'), "");
                QTest::keyClick(scene.stage.find("type"), Qt::Key_Down);
            }
            for (const char* tool : {"showSymbols", "addFormula", "addPassage"}) {
                scene.stage.click(tool);
                QCOMPARE(scene.stage.flaws().join('\n'), "");
            }
        }
    }

    void aGapIsLevelWithTheWordsAroundIt() {
        const testing::Stage stage;
        const std::string word = "HELLFIRE";
        const int plain = heightOfLetters(word, {});
        QVERIFY(plain > 0);
        const int gapped =
            heightOfLetters(RichText({Run{word}, Run{.kind = RunKind::Gap}}).packed(), {{{Answer{word}}}});
        QCOMPARE_LE(gapped, plain + 1);
    }
};

TRIADA_TEST(WritingTest)

} // namespace triada::trivia

#include "writing_test.moc"
