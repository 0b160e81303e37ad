#include "tests/support/registry.h"
#include "tests/ui/trivia/classroom/class_stage.h"
#include "ui/trivia/classroom/class_opener.h"
#include "ui/trivia/classroom/setup/class_setup_page.h"

#include <QListView>
#include <QTcpServer>
#include <QTest>

namespace triada::testing {

class ClassSetupTest : public QObject {
    Q_OBJECT

    static trivia::QuestionSource lesson() {
        auto bank = std::make_shared<trivia::Bank>();
        bank->questions = oneOfEachType();
        return {"Lesson", bank, {}};
    }

    // The set-up page alone, with the last plan that it gave.
    struct Planner : Stage {
        Planner() { show(); }
        ~Planner() { window.clear(); }
        Q_DISABLE_COPY_MOVE(Planner)

        void show() {
            auto* page = new trivia::ClassSetupPage(context, archive, lesson());
            connect(page, &trivia::ClassSetupPage::planned, page,
                    [this](const classroom::ClassPlan& made) { plan = made; });
            window.push(page);
        }

        classroom::ClassArchive archive{{}, clock, [](const QString&) {}};
        classroom::ClassPlan plan;
    };

    struct Teacher : Stage {
        ~Teacher() { window.clear(); }

        // As a program that was killed in the first question leaves it.
        void leaveAClassCutShort() {
            classroom::ClassArchive archive(folder.path(), clock, [](const QString&) {});
            const auto room = archive.create({.title = "Monday", .setup = {oneOfEachType()}});
            QVERIFY(room->join(Nickname("Ana"), "a token"));
            room->setServedAt("127.0.0.1", taken.serverPort());
            room->act().next();
            room->settle();
            preferences.remember("class/running", static_cast<int>(room->details().id));
        }

        QTcpServer taken;
        trivia::ClassOpener classes{folder.path(), clock, [](const QString&) {}, QHostAddress::LocalHost};
    };

private slots:
    void isFilledInAndOneKeyFromTheLobby() {
        Planner teacher;
        teacher.press(Qt::Key_Return);
        QCOMPARE(teacher.plan.setup.questions.size(), 7U);
        QCOMPARE(teacher.plan.setup.questions.front()->text(), "Which river crosses Cairo?");
        QCOMPARE(teacher.plan.setup.settings.pace, quiz::Pace::Led);
        QVERIFY(teacher.plan.setup.settings.timed);
        QVERIFY(!teacher.plan.setup.settings.speedBonus);
    }

    void takesAndRemembersEveryChoice() {
        Planner teacher;
        for (const char* control : {"pace1", "timer1", "speedBonus", "order1"}) {
            teacher.click(control);
        }
        teacher.find("teams")->setFocus();
        teacher.press(Qt::Key_Down);
        teacher.type("questionsToAsk", "4");
        for (int visit = 0; visit < 2; ++visit) {
            teacher.plan = {};
            teacher.click("openClass");
            const quiz::Settings& settings = teacher.plan.setup.settings;
            QCOMPARE(teacher.plan.setup.questions.size(), 4U);
            QCOMPARE(settings.pace, quiz::Pace::Automatic);
            QCOMPARE(settings.timePercent, 200);
            QCOMPARE(settings.teams, 2);
            QVERIFY(settings.speedBonus);
            teacher.show();
        }
        teacher.click("kind1");
        teacher.click("openClass");
        QVERIFY(teacher.plan.setup.settings.test);
        QCOMPARE(teacher.plan.setup.settings.teams, 0);
    }

    void asksOnlyTheTickedQuestions() {
        Planner teacher;
        teacher.click("tickAll");
        QVERIFY(!teacher.find("openClass")->isEnabled());
        teacher.find("questionChecklist")->setFocus();
        teacher.press(Qt::Key_End);
        teacher.press(Qt::Key_Space);
        teacher.click("openClass");
        QCOMPARE(teacher.plan.setup.questions.size(), 1U);
        QCOMPARE(teacher.plan.setup.questions.front()->type(), trivia::QuestionType::Gaps);
    }

    void keepsAClassListThatWasPastedOnce() {
        Planner teacher;
        teacher.click("newList");
        teacher.type("pastedNames", "Ana, Beto, Caro");
        teacher.click("saveList");
        QCOMPARE(teacher.noticeText("listNotice"), "Give the class a name first.");
        teacher.type("listName", "5 B");
        teacher.press(Qt::Key_Escape);
        teacher.click("confirmSave");
        teacher.click("openClass");
        teacher.show();
        teacher.plan = {};
        teacher.click("openClass");
        QCOMPARE(teacher.plan.roster, (QStringList{"Ana", "Beto", "Caro"}));
        teacher.click("editList");
        teacher.click("deleteList");
        teacher.click("confirmDelete");
        teacher.click("openClass");
        QCOMPARE(teacher.plan.roster, QStringList());
    }

    void asksBeforeLosingAListsName() {
        Planner teacher;
        teacher.click("newList");
        teacher.type("listName", "5 B");
        teacher.press(Qt::Key_Escape);
        QVERIFY(teacher.find("confirmSave"));
    }

    void growsOnALargeScreenAndShrinksBack() {
        Planner teacher;
        const auto sizeAt = [&teacher](QSize window) {
            teacher.window.resize(window);
            QCoreApplication::processEvents();
            return teacher.find("openClass")->font().pointSizeF();
        };
        const qreal usual = sizeAt({1920, 1080});
        QCOMPARE(sizeAt({3200, 1800}), 2 * usual);
        QCOMPARE(teacher.flaws(), QStringList());
        QCOMPARE(sizeAt(Window::smallest), usual);
        QCOMPARE(teacher.flaws(), QStringList());
    }

    void fitsInBothLanguages() {
        for (const Language language : {Language::Spanish, Language::English}) {
            const InLanguage speaking(language);
            Planner teacher;
            for (const char* control : {"kind1", "kind2", "kind0", "newList"}) {
                teacher.click(control);
                QCOMPARE(teacher.flaws(), QStringList());
            }
        }
    }

    void offersOnceToResumeAClassThatWasCutShort() {
        Teacher teacher;
        QVERIFY(!teacher.classes.offerToResume(teacher.context));
        QVERIFY(teacher.taken.listen(QHostAddress::LocalHost));
        const quint16 port = teacher.taken.serverPort();
        teacher.leaveAClassCutShort();
        teacher.taken.close();
        QVERIFY(teacher.classes.offerToResume(teacher.context));
        teacher.click("resumeInterrupted");
        QVERIFY(teacher.noticeText("classNotice").contains("0 of 1 are here"));
        QCOMPARE(teacher.find("invite")->property("text"), QString("127.0.0.1:%1").arg(port));
        teacher.press(Qt::Key_PageDown);
        QCOMPARE(teacher.noticeText("classNotice"), "");

        teacher.press(Qt::Key_Escape);
        teacher.click("finishLater");
        QVERIFY(!teacher.classes.offerToResume(teacher.context));
        QCOMPARE(teacher.classes.unfinished().value().title, "Monday");
    }

    void offersAnotherPortIfItsOwnIsTaken() {
        Teacher teacher;
        QVERIFY(teacher.taken.listen(QHostAddress::LocalHost));
        teacher.classes.openLobby(teacher.context, lesson(), teacher.taken.serverPort());
        QVERIFY(!teacher.find("qrCode"));
        teacher.click("otherPort");
        QVERIFY(teacher.find("qrCode"));
    }
};

TRIADA_TEST(ClassSetupTest)

} // namespace triada::testing

#include "setup_test.moc"
