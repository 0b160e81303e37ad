#include "tests/support/platform.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "ui/common/file_dialogs.h"

#include <QFileIconProvider>
#include <QShortcut>
#include <QTest>

namespace triada {

class SamplePage final : public Page {
public:
    explicit SamplePage(const Context& context) : Page(context, "Sample") {
        setRules("## Goal\n\nWin.");
        QPushButton* button = makeButton("act", "Act");
        body().addWidget(button);
        addHeaderTool(makeButton("tool", "Tool"));
        addHeaderTool(makeBox(makeRow({makeButton("boxedTool", "Boxed")})));
        setFirstFocus(button);
        new QShortcut(Qt::Key_X, this, [this] { ++shortcutUses; });
    }

    bool mayClose() override { return closable; }
    void setCovered(bool now) override { covered = now; }
    [[nodiscard]] bool acceptsFile(const QString& path) const override { return path.endsWith(".xml"); }
    void openFile(const QString& path) override { opened = path; }

    bool closable = true;
    bool covered = false;
    int shortcutUses = 0;
    QString opened;
};

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        stage_.emplace();
        page_ = new SamplePage(stage_->context);
        stage_->window.push(page_);
    }

    void escapeGoesBackButNeverPastTheFirstPage() {
        stage_->press(Qt::Key_Escape);
        stage_->press(Qt::Key_Escape);
        QCOMPARE(stage_->window.currentPage()->title(), "First page");
    }

    void helpCoversThePageAndGivesTheKeyboardBack() {
        stage_->press(Qt::Key_F1);
        QVERIFY(stage_->find("helpText"));
        QVERIFY(page_->covered);
        QCOMPARE(stage_->flaws(), QStringList());
        stage_->press(Qt::Key_Escape);
        QVERIFY(!page_->covered);
        QCOMPARE(stage_->window.focusWidget()->objectName(), "act");
    }

    void aPageBehindTheHelpWaitsForTheKeyboard() {
        QWidget* tool = stage_->find("tool");
        stage_->press(Qt::Key_F1);
        tool->setFocus();
        QCOMPARE(stage_->window.focusWidget(), stage_->find("helpText"));
        stage_->press(Qt::Key_Escape);
        QCOMPARE(stage_->window.focusWidget(), tool);
    }

    void theWindowsOwnKeysWorkOverTheHelp() {
        stage_->press(Qt::Key_F1);
        stage_->press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(stage_->window.isHidden());
    }

    void aFileDialogCoversThePage() {
        QString picked;
        askFileToSave(*page_, "Save", {"Text", {"*.txt"}}, {}, [&picked](const QString& path) { picked = path; });
        QVERIFY(page_->covered);
        stage_->pickFile(stage_->folder.filePath("notes"));
        QVERIFY(!page_->covered);
        QCOMPARE(picked, stage_->folder.filePath("notes.txt"));
    }

    void qtsFileDialogNamesAFolderInSpanish() {
        SKIP_ON_WINDOWS("There the system's own dialog is used.");
        const testing::InLanguage spanish(Language::Spanish);
        QCOMPARE(QFileIconProvider().type(QFileInfo(stage_->folder.path())), "Carpeta");
    }

    void tabCrossesTheHeaderInOrder() {
        QStringList stops;
        for (int stop = 0; stop < 5; ++stop) {
            stage_->press(Qt::Key_Tab);
            stops << stage_->window.focusWidget()->objectName();
        }
        QCOMPARE(stops, QStringList({"back", "tool", "boxedTool", "help", "act"}));
    }

    void promptHoldsTheKeyboard() {
        int accepted = 0;
        stage_->window.ask({"Sure?", "It is final.", {{"yes", "Yes", ButtonRole::Danger, [&] { ++accepted; }}}});
        stage_->press(Qt::Key_X);
        QCOMPARE(page_->shortcutUses, 0);
        for (const char* expected : {"yes", "cancel", "yes"}) {
            stage_->press(Qt::Key_Tab);
            QCOMPARE(stage_->window.focusWidget()->objectName(), expected);
        }
        stage_->press(Qt::Key_Return);
        QCOMPARE(accepted, 1);
        stage_->press(Qt::Key_X);
        QCOMPARE(page_->shortcutUses, 1);
    }

    void aPageUnderneathCanKeepTheWindowOpen() {
        page_->closable = false;
        stage_->window.push(new SamplePage(stage_->context));
        QVERIFY(!stage_->window.close());
        page_->closable = true;
        QVERIFY(stage_->window.close());
    }

    void droppedFilesGoToThePageThatWantsThem() {
        QVERIFY(!stage_->drop("/a/photo.png"));
        QVERIFY(stage_->drop("/a/año 1.xml"));
        QCOMPARE(page_->opened, "/a/año 1.xml");
    }

    void cleanup() { stage_.reset(); }

private:
    std::optional<testing::Stage> stage_;
    SamplePage* page_ = nullptr;
};

TRIADA_TEST(WindowTest)

} // namespace triada

#include "window_test.moc"
