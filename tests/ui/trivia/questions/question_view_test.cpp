#include "tests/support/registry.h"
#include "tests/ui/trivia/questions/question_stand.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

namespace triada::trivia {
namespace {

ShownQuestion withChoices(int count, const std::string& text = "Which?", const std::string& padding = {}) {
    ShownQuestion question{.type = QuestionType::SingleChoice, .text = text};
    for (int choice = 0; choice < count; ++choice) {
        question.choices.push_back("Option " + std::to_string(choice) + padding);
    }
    return question;
}

} // namespace

class QuestionViewTest : public QObject {
    Q_OBJECT

private slots:
    void picksEachChoiceByItsKey() {
        testing::Stage stage;
        const QSignalSpy chosen((new QuestionStand(stage, withChoices(10)))->view, &QuestionView::answered);
        for (int choice = 0; choice < 10; ++choice) {
            stage.press(static_cast<Qt::Key>(Qt::Key_0 + (choice + 1) % 10), Qt::KeypadModifier);
            QCOMPARE(chosen.size(), choice + 1);
            QVERIFY(chosen.last().first().value<Reply>() == Reply(choice));
        }
    }

    void takesNoStrayKeyOrClick() {
        testing::Stage stage;
        QuestionView* view = (new QuestionStand(stage, withChoices(4)))->view;
        const QSignalSpy chosen(view, &QuestionView::answered);
        for (const Qt::Key key : {Qt::Key_5, Qt::Key_0, Qt::Key_Return, Qt::Key_Space}) {
            stage.press(key);
        }
        view->lock();
        stage.press(Qt::Key_1);
        stage.click("choice0");
        QVERIFY(chosen.isEmpty());
    }

    void movesThroughTheGridWithTheArrows() {
        testing::Stage stage;
        const QSignalSpy chosen((new QuestionStand(stage, withChoices(4)))->view, &QuestionView::answered);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            stage.press(key);
        }
        QCOMPARE(chosen.size(), 1);
        QVERIFY(chosen.first().first().value<Reply>() == Reply(3));
    }

    void keepsBackWhatIsNoNumber() {
        testing::Stage stage;
        const ShownQuestion question{.type = QuestionType::Numeric, .text = "How far?", .unit = "km"};
        const QSignalSpy typed((new QuestionStand(stage, question))->view, &QuestionView::answered);
        QVERIFY(stage.find("answer")->hasFocus());
        stage.press(Qt::Key_Return);
        QCOMPARE(stage.find<QLabel>("answerHint")->text(), "Type your answer first.");
        stage.type("answer", "far");
        stage.click("submit");
        QVERIFY(stage.find<QLabel>("answerHint")->text().startsWith("That is not a number."));
        QVERIFY(typed.isEmpty());
        stage.type("answer", "4,5 km");
        stage.press(Qt::Key_Return);
        QCOMPARE(typed.size(), 1);
    }

    void growsWithTheWindow() {
        testing::Stage stage;
        new QuestionStand(stage, withChoices(4));
        const int question = stage.find("questionText")->font().pixelSize();
        const int choice = stage.find("choice0")->font().pixelSize();
        stage.window.resize(3840, 2160);
        QVERIFY(stage.find("questionText")->font().pixelSize() > 4 * question);
        QVERIFY(stage.find("choice0")->font().pixelSize() > 4 * choice);
        QCOMPARE(stage.flaws(), QStringList());
    }

    void letsTheKeyboardReachAllOfTheLongestQuestion() {
        testing::Stage stage;
        ShownQuestion question = withChoices(10, std::string(maxTextLength, 'w'), std::string(300, 'x'));
        question.picture = Picture(encodedImage({1200, 900}, "png"));
        QuestionView* view = (new QuestionStand(stage, question))->view;
        QCOMPARE(stage.flaws(), QStringList());
        const auto showsItsEnd = [&stage](const char* name) {
            const QWidget* widget = stage.find(name);
            return widget->visibleRegion().contains(QPoint(widget->width() / 2, widget->height() - 2));
        };
        QVERIFY(!showsItsEnd("questionText"));
        QVERIFY(!showsItsEnd("choice9"));
        for (int page = 0; page < 40; ++page) {
            stage.press(Qt::Key_PageDown);
        }
        QVERIFY(showsItsEnd("questionText"));
        QVERIFY(showsItsEnd("choice9"));
        view->reveal({.solution = {0}});
        QVERIFY(!stage.find("choice0")->visibleRegion().isEmpty());
    }

    void enlargesThePictureUntilEscape() {
        testing::Stage stage;
        ShownQuestion question = withChoices(2);
        question.picture = Picture(encodedImage({300, 200}, "png"));
        question.pictureDescription = "A map";
        const QuestionView* view = (new QuestionStand(stage, question))->view;
        QVERIFY(stage.screenText().contains("Picture: A map"));
        stage.click("picture");
        QCOMPARE(stage.find("picture")->size(), view->size());
        stage.press(Qt::Key_Escape);
        QVERIFY(stage.find("picture")->width() < view->width());
    }

    void decodesOnlySensiblePictures() {
        QCOMPARE(decodePicture(encodedImage({30, 20}, "png")).size(), QSize(30, 20));
        QCOMPARE(decodePicture(encodedImage({30, 20}, "jpeg")).size(), QSize(30, 20));
        QVERIFY(decodePicture(encodedImage({30, 20}, "bmp")).isNull());
        QVERIFY(decodePicture(encodedImage({6000, 6000}, "png")).isNull());
        QVERIFY(decodePicture("<svg/>").isNull());
    }
};

TRIADA_TEST(QuestionViewTest)

} // namespace triada::trivia

#include "question_view_test.moc"
