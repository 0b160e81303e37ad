#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/ui/trivia/editor/editor_scene.h"

#include <QFileDialog>
#include <QListWidget>

namespace triada::trivia {

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void leavesAtOnceWithNoChanges() {
        EditorScene scene;
        scene.stage.press(Qt::Key_Escape);
        QCOMPARE(scene.title(), "First page");
    }

    void asksBeforeGoingBack() {
        EditorScene scene;
        scene.stage.type("wording", "Changed");
        scene.stage.press(Qt::Key_Escape);
        scene.stage.click("cancel");
        QCOMPARE(scene.text("wording"), "Changed");
        scene.stage.click("back");
        scene.stage.click("saveFirst");
        QTRY_COMPARE(scene.title(), "First page");
        QVERIFY(testing::readFile(scene.path).contains("Changed"));
        QCOMPARE(scene.savedPaths, QStringList(scene.path));
    }

    void asksBeforeClosingTheWindow() {
        EditorScene scene;
        scene.stage.type("wording", "Changed");
        QVERIFY(!scene.stage.window.close());
        scene.stage.click("discard");
        QVERIFY(!scene.stage.window.isVisible());
        QCOMPARE(testing::readFile(scene.path), sampleBank());
    }

    void closesOnlyOnceASaveHasEnded() {
        EditorScene scene;
        scene.stage.type("wording", "Changed");
        scene.stage.find<QPushButton>("save")->click();
        QVERIFY(!scene.stage.window.close());
        QTRY_VERIFY(!scene.stage.window.isVisible());
        QVERIFY(testing::readFile(scene.path).contains("Changed"));
    }

    void whatIsTypedDuringASaveIsStillUnsaved() {
        EditorScene scene;
        scene.stage.type("wording", "Before");
        scene.stage.find<QPushButton>("save")->click();
        scene.write(" and after");
        QTRY_COMPARE(scene.savedPaths.size(), 1);
        QVERIFY(testing::readFile(scene.path).contains(">Before<"));
        QCOMPARE(scene.title(), "bank.xml (not saved)");
    }

    void asksBeforeOpeningAnotherAndSurvivesABadOne() {
        EditorScene scene;
        scene.stage.type("wording", "Changed");
        QVERIFY(scene.stage.drop(testing::writeFile(scene.stage.folder.filePath("bad.xml"), "<trivia>")));
        scene.stage.click("discard");
        scene.waitUntilOpen();
        QVERIFY(scene.news().startsWith("bad.xml, line 1: "));
        QCOMPARE(scene.text("wording"), "Changed");

        scene.control(Qt::Key_O);
        scene.stage.pickFile(testing::writeFile(scene.stage.folder.filePath("other.xml"), sampleBank()));
        scene.stage.click("discard");
        QTRY_COMPARE(scene.title(), "other.xml");
    }

    void aFailedSaveLosesNothing() {
        EditorScene scene;
        scene.stage.type("wording", "Changed");
        QVERIFY(QFile::remove(scene.path) && QDir().mkdir(scene.path));
        scene.stage.click("back");
        scene.stage.click("saveFirst");
        QTRY_VERIFY(scene.news().startsWith("Not saved"));
        QCOMPARE(scene.title(), "bank.xml (not saved)");
        scene.stage.click("saveElsewhere");
        scene.stage.pickFile(scene.stage.folder.filePath("rescued.xml"));
        QTRY_COMPARE(scene.savedPaths.size(), 1);
        QVERIFY(testing::readFile(scene.savedPaths.front()).contains("Changed"));
    }

    void noticesAChangeOnDiskAndLoadsIt() {
        EditorScene scene;
        QCOMPARE(scene.save(), sampleBank());
        testing::writeFile(scene.path, sampleBank().replace("Cairo", "Luxor"));
        QTRY_COMPARE(scene.news(), "Another program has changed bank.xml.");
        scene.stage.click("reload");
        QTRY_COMPARE(scene.text("wording"), "River of Luxor?");
    }

    void asksBeforeReplacingAChangeOnDisk() {
        EditorScene scene;
        scene.stage.type("wording", "Mine");
        testing::writeFile(scene.path, sampleBank().replace("Cairo", "Luxor"));
        scene.control(Qt::Key_S);
        QTRY_VERIFY(scene.stage.find("overwrite") != nullptr);
        QVERIFY(testing::readFile(scene.path).contains("Luxor"));
        scene.stage.click("overwrite");
        QTRY_COMPARE(scene.savedPaths.size(), 1);
        QVERIFY(testing::readFile(scene.path).contains("Mine"));
    }

    void holdsOnToABankWhoseFileIsGone() {
        EditorScene scene;
        QVERIFY(QFile::remove(scene.path));
        QTRY_COMPARE(scene.title(), "bank.xml (not saved)");
        QCOMPARE(scene.save(), sampleBank());
    }

    void savesAnImportAsACopyWithWhatWasLeftOut() {
        const QByteArray gift = "Hay luz de día.{T}\n\nDescribe una nube.{}\n\nEl hielo arde.{F}\n";
        EditorScene scene(gift, "quiz.gift");
        QVERIFY(scene.news().contains("GIFT"));
        scene.control(Qt::Key_S);
        const QString suggested = scene.stage.window.findChild<QFileDialog*>()->selectedFiles().value(0);
        QCOMPARE(suggested, scene.stage.folder.filePath("quiz.xml"));
        scene.stage.pickFile(suggested);
        QTRY_COMPARE(scene.news(), "Saved in quiz.xml. 1 question will not be played until it is mended.");
        QCOMPARE(testing::readFile(scene.path), gift);
        QVERIFY(testing::readFile(suggested).contains("Describe una nube."));
    }

    void savesAReadOnlyBankAsACopyAndThenInPlace() {
        EditorScene scene(sampleBank(), "installed.xml");
        QCOMPARE(scene.text("save"), "Save a copy…");
        scene.stage.click("save");
        scene.stage.pickFile(scene.stage.folder.filePath("mine.xml"));
        QTRY_COMPARE(scene.text("save"), "Save");
        scene.stage.type("wording", "Changed");
        QVERIFY(scene.save().contains("Changed"));
        QCOMPARE(testing::readFile(scene.path), sampleBank());
    }

    void asksForTheRightColumnOfASheet() {
        EditorScene scene("Question,Answer 1,Answer 2\nCapital of Peru?,Quito,Lima\n", "sheet.csv");
        scene.stage.find<QListWidget>("readings")->setCurrentRow(1);
        scene.stage.click("useReading");
        scene.waitUntilOpen();
        QVERIFY(scene.stage.find<QAbstractButton>("right1")->isChecked());
    }
};

TRIADA_TEST(SavingTest)

} // namespace triada::trivia

#include "saving_test.moc"
