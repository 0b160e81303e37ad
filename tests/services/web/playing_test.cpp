#include "tests/services/web/support/served_class.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QTest>

namespace triada::testing {
namespace {

constexpr quiz::PlayerId firstPupil{0};

QJsonObject naming(const char* type, const QString& name) {
    return {{"type", type}, {"name", name}};
}

} // namespace

class WebPlayingTest : public QObject {
    Q_OBJECT

private slots:
    void playsEveryTypeAtItsOwnPace() {
        ServedClass served(planOf(draftOfEachType(), {.pace = quiz::Pace::Own}));
        const auto ana = served.pupil("Ana", 1);
        QCOMPARE(ana->phase(), "waiting");
        served.teacher().next();
        for (const trivia::QuestionType type : trivia::allQuestionTypes) {
            QVERIFY(ana->reaches("asked"));
            QCOMPARE(ana->question["kind"].toString().toStdString(), std::string(nameOf(type)));
            ana->send(ana->answer(served.rightReply(*ana)));
            QVERIFY(ana->reaches("revealed"));
            QCOMPARE(ana->view["judgement"].toObject()["verdict"].toString(), "right");
            QVERIFY(!ana->view.contains("question"));
            ana->send(ana->next());
        }
        QVERIFY(ana->reaches("finished"));
        QCOMPARE(ana->view["mark"].toDouble(), 10);
        QCOMPARE(ana->view["mistakes"], QJsonValue(QJsonArray()));
    }

    void anAnswerIsStoredBeforeItIsAcknowledged() {
        ServedClass served;
        const auto ana = served.pupil("Ana", 1);
        const auto beto = served.pupil("Beto", 2);
        served.teacher().next();
        QVERIFY(ana->reaches("asked"));
        ana->send(ana->answer(1));
        QVERIFY(ana->reaches("closed"));
        classroom::ClassArchive other(served.folder.path(), served.clock, [](const QString&) {});
        QCOMPARE(other.read(served.classroom->details().id).value().record.player(firstPupil).answers.size(), 1U);
    }

    void theFirstAnswerStandsAndALateOneIsRefused() {
        ServedClass served;
        const auto ana = served.pupil("Ana", 1);
        const auto beto = served.pupil("Beto", 2);
        served.teacher().next();
        QVERIFY(ana->reaches("asked"));
        ana->send(ana->answer(1));
        QVERIFY(ana->reaches("closed"));
        QVERIFY(ana->asks(ana->answer(2)));
        QCOMPARE(ana->view["reply"].toInt(), 1);

        served.teacher().next();
        QVERIFY(beto->reaches("revealed"));
        beto->send(beto->answer(served.rightReply(*beto)));
        QVERIFY(beto->isRefused("late"));
        QCOMPARE(beto->view["points"].toInt(-1), 0);
    }

    void whatIsNoNumberMayBeTriedAgain() {
        ServedClass served(planOf({draftOfEachType()[1]}));
        const auto ana = served.pupil("Ana", 1);
        served.teacher().next();
        QVERIFY(ana->reaches("asked"));
        ana->send(ana->answer("many"));
        QVERIFY(ana->isRefused("unreadable"));
        ana->send(ana->answer("271828"));
        QVERIFY(ana->reaches("revealed"));
        QCOMPARE(ana->view["points"].toInt(), 1000);
    }

    void aSecondTabTakesTheSeatAndGetsTheQuestion() {
        ServedClass served;
        const auto first = served.pupil("Ana", 1);
        served.teacher().next();
        QVERIFY(first->reaches("asked"));
        Phone second(served.port(), tokenNumber(1));
        QVERIFY(second.reaches("asked"));
        QCOMPARE(second.question, first->question);
        QVERIFY(first->isClosed());
        QCOMPARE(first->bye, "replaced");
        QVERIFY(!served.classroom->quiz().isAway(firstPupil));
        QCOMPARE(served.classroom->record().playerCount(), 1);
    }

    void aPupilIsAwayUntilThePhoneIsBack() {
        ServedClass served;
        served.pupil("Ana", 1).reset();
        QVERIFY(eventually([&] { return served.classroom->quiz().isAway(firstPupil); }));
        served.teacher().setLocked(true);
        Phone back(served.port(), tokenNumber(1));
        QVERIFY(back.reaches("waiting"));
        QVERIFY(!served.classroom->quiz().isAway(firstPupil));
    }

    void phonesFindAResumedClassWhereItWas() {
        ServedClass served;
        const quint16 port = served.port();
        const auto before = served.pupil("Ana", 1);
        served.restart();
        QCOMPARE(served.port(), port);
        Phone after(port, tokenNumber(1));
        QVERIFY(after.reaches("waiting"));
        QCOMPARE(after.view["seat"], before->view["seat"]);
        QVERIFY(Phone(port, tokenNumber(2)).joinsAs("Beto"));
    }

    void aLatecomerJoinsTheOpenQuestion() {
        ServedClass served;
        const auto ana = served.pupil("Ana", 1);
        served.teacher().next();
        QVERIFY(served.pupil("Beto", 2)->reaches("asked"));
    }

    void saysWhyANameIsRefused() {
        ServedClass served;
        const auto ana = served.pupil("Ana", 1);
        Phone phone(served.port(), tokenNumber(2));
        QVERIFY(!phone.joinsAs(" \u200b "));
        QVERIFY(phone.isRefused("no_name"));
        served.teacher().setLocked(true);
        QVERIFY(!phone.joinsAs("ANA"));
        QVERIFY(phone.isRefused("taken"));
        QVERIFY(!phone.joinsAs("Beto"));
        QVERIFY(phone.isRefused("locked"));
    }

    void theDoorFollowsTheClassList() {
        classroom::ClassPlan plan = planOf(draftOfEachType());
        plan.roster = {"Ana", "Beto"};
        ServedClass served(plan);
        Phone looker(served.port(), tokenNumber(1));
        QVERIFY(looker.reaches("door"));
        QCOMPARE(looker.view["names"].toArray(), QJsonArray({"Ana", "Beto"}));
        const auto beto = served.pupil("Beto", 2);
        served.clock.advance(Millis(500));
        QVERIFY(eventually([&] { return looker.view["taken"].toArray() == QJsonArray{1}; }));
    }

    void aSeatMovesToAnotherBrowserOnlyWithTheTeachersYes() {
        ServedClass served;
        const auto former = served.pupil("Ana", 1);
        Phone other(served.port(), tokenNumber(2));
        QVERIFY(other.reaches("door"));
        QVERIFY(other.asks(naming("claim", "ana")));
        QCOMPARE(other.view["claiming"].toString(), "Ana");
        QCOMPARE(served.server->seatRequests().size(), 1U);
        QVERIFY(served.server->seatRequests()[0].seatInUse);
        served.server->answerSeatRequest(firstPupil, false);
        QVERIFY(other.isRefused("denied"));
        QVERIFY(served.server->seatRequests().empty());

        QVERIFY(other.asks(naming("claim", "Ana")));
        Phone third(served.port(), tokenNumber(3));
        QVERIFY(third.reaches("door"));
        third.send(naming("claim", "Ana"));
        QVERIFY(third.isRefused("denied"));
        served.server->answerSeatRequest(firstPupil, true);
        QVERIFY(other.reaches("waiting"));
        QVERIFY(former->isClosed());
        QVERIFY(!served.classroom->quiz().isAway(firstPupil));

        served.restart();
        QVERIFY(Phone(served.port(), tokenNumber(1)).reaches("door"));
        QVERIFY(Phone(served.port(), tokenNumber(2)).reaches("waiting"));
    }

    void aRequestForASeatLeavesWithItsBrowser() {
        ServedClass served;
        const auto ana = served.pupil("Ana", 1);
        {
            Phone other(served.port(), tokenNumber(2));
            QVERIFY(other.reaches("door"));
            QVERIFY(other.asks(naming("claim", "Ana")));
        }
        QVERIFY(eventually([&] { return served.server->seatRequests().empty(); }));
        served.server->answerSeatRequest(firstPupil, true);
        QVERIFY(!served.classroom->quiz().isAway(firstPupil));
    }

    void aRemovedPupilCanDoNothingUntilReadmitted() {
        ServedClass served;
        const auto ana = served.pupil("Ana", 1);
        const auto beto = served.pupil("Beto", 2);
        served.teacher().next();
        QVERIFY(ana->reaches("asked"));
        const QJsonObject answer = ana->answer(0);
        served.teacher().setRemoved(firstPupil, true);
        QVERIFY(ana->reaches("removed"));
        QVERIFY(ana->asks(naming("join", "Ana again")));
        QVERIFY(ana->asks(answer));
        QCOMPARE(served.classroom->record().playerCount(), 1);
        QVERIFY(served.classroom->record().player(firstPupil).answers.empty());
        served.teacher().setRemoved(firstPupil, false);
        QVERIFY(ana->reaches("asked"));
    }

    void aNameStaysText() {
        const ServedClass served;
        const QString name = "\"},<b>\\u0041ñ";
        QCOMPARE(served.pupil(name, 1)->view["name"].toString(), name);
    }
};

TRIADA_TEST(WebPlayingTest)

} // namespace triada::testing

#include "playing_test.moc"
