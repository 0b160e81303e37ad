#include "tests/support/inspection.h"
#include "tests/support/registry.h"
#include "tests/support/stage.h"
#include "ui/common/line_chart.h"
#include "ui/common/notice.h"
#include "ui/common/segmented.h"

#include <QAccessible>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocumentFragment>

namespace triada {
namespace {

class HolderPage final : public Page {
public:
    HolderPage(const Context& context, QWidget* widget) : Page(context, "Holder") {
        body().addWidget(widget);
        setFirstFocus(widget);
    }
};

} // namespace

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void usersTextStaysText() {
        const QString text = "<b>Tom & Ana</b>";
        QCOMPARE(Label(text).textFormat(), Qt::PlainText);
        QCOMPARE(QTextDocumentFragment::fromHtml(asToolTip(text)).toPlainText(), text);
        QVERIFY(QKeySequence::mnemonic(asButtonText("R&B")).isEmpty());
    }

    void segmentsFollowClicksAndArrows() {
        testing::Stage stage;
        auto* size = new Segmented("size", {"S", "M", "L"});
        stage.window.push(new HolderPage(stage.context, size));
        stage.press(Qt::Key_Right);
        QCOMPARE(size->chosen(), 1);
        stage.click("size2");
        stage.press(Qt::Key_Right);
        QCOMPARE(size->chosen(), 2);
    }

    void noticeShowsOnlyWithText() {
        testing::Stage stage;
        auto* notice = new Notice("notice");
        notice->say(Notice::Kind::Info, "Early");
        stage.window.push(new HolderPage(stage.context, notice));
        QVERIFY(stage.screenText().contains("Early"));
        notice->clear();
        QCOMPARE(stage.find("notice"), nullptr);
    }

    void chartPointsAreChosenAndRead() {
        testing::Stage stage;
        auto* chart = new LineChart(Hue::Teal);
        chart->setPoints({{3, "three"}, {4, "four", true}, {0, "none"}}, "start", "end");
        stage.window.push(new HolderPage(stage.context, chart));
        QVERIFY(stage.screenText().endsWith("three\nfour\nnone"));

        const QSignalSpy chosen(chart, &LineChart::pointChosen);
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->cellRect(1).center());
        stage.press(Qt::Key_Right);
        QAccessible::queryAccessibleInterface(chart)->child(0)->actionInterface()->doAction("Press");
        QCOMPARE(QList<QVariantList>(chosen), QList<QVariantList>({{1}, {2}, {0}}));

        chart->setPoints({{1, "one"}}, {}, {});
        QVERIFY(stage.screenText().endsWith("Help (F1)\none"));
    }

    // The other screens' tests rely on this inspection.
    void inspectionFindsFlaws() {
        QWidget window;
        window.resize(200, 200);
        (new Label("Far too many words for so small a label", TextRole::Body, &window))->setGeometry(0, 0, 60, 12);
        (new QLineEdit(&window))->setGeometry(150, 50, 100, 40);
        window.show();
        const QString flaws = testing::flawsOf(window).join('\n');
        for (const char* flaw : {"is clipped", "sticks out", "has no accessible name"}) {
            QVERIFY2(flaws.contains(flaw), flaw);
        }
    }

    void senselessSettingsReadAsTheDefaults() {
        testing::Stage stage;
        stage.settings.setValue("volume", "loud");
        stage.settings.setValue("triviaTimePercent", -5);
        stage.settings.setValue("theme", "sepia");
        QCOMPARE(stage.preferences.volume(), 80);
        QCOMPARE(stage.preferences.triviaTimePercent(), 100);
        QCOMPARE(stage.preferences.themeChoice(), ThemeChoice::System);
    }
};

TRIADA_TEST(ControlsTest)

} // namespace triada

#include "controls_test.moc"
