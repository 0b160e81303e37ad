#include "core/trivia/quiz/report.h"
#include "services/classroom/class_archive.h"
#include "tests/core/trivia/quiz/quiz_samples.h"
#include "tests/support/fake_clock.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace triada::classroom {

using namespace std::chrono_literals;
using namespace testing;

// A machine whose steady clock stands still while it sleeps.
class SleepyClock final : public Clock {
public:
    [[nodiscard]] Millis now() const override { return awake.now(); }
    [[nodiscard]] QDateTime dateTime() const override { return awake.dateTime().addMSecs(slept.count()); }
    [[nodiscard]] std::unique_ptr<Alarm> makeAlarm(std::function<void()> ring) override {
        return awake.makeAlarm(std::move(ring));
    }

    FakeClock awake;
    Millis slept{};
};

struct SchoolComputer {
    // A second copy of the program, or the same one started again.
    ClassArchive anotherCopy() {
        return {folder.path(), clock, [this](const QString& warning) { warnings << warning; }};
    }

    std::shared_ptr<Classroom> startClass(quiz::Setup setup = threeQuestions()) {
        auto classroom = archive.create({.title = "Ríos", .setup = std::move(setup), .roster = {"Ana", "Zacarías"}});
        classroom->join(Nickname("Ana"), "token-of-ana");
        classroom->join(Nickname("Bartolomeo"), "token-of-bartolomeo");
        classroom->act().next();
        return classroom;
    }

    void runSql(const QString& sql) const {
        store::Database database(store::progressFile(folder.path()), store::progressSchema(), {});
        QVERIFY(database.write([&] { database.run(sql); }));
    }

    [[nodiscard]] bool anyFileHolds(const QByteArray& bytes) const {
        return std::ranges::any_of(QDir(folder.path()).entryInfoList(QDir::Files),
                                   [&](const QFileInfo& file) { return readFile(file.filePath()).contains(bytes); });
    }

    QTemporaryDir folder;
    SleepyClock clock;
    QStringList warnings;
    ClassArchive archive = anotherCopy();
};

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void storesAnAnswerBeforeAnyoneHearsOfIt() {
        SchoolComputer computer;
        const auto classroom = computer.startClass();
        classroom->settle();
        const auto isStored = [&](quiz::PlayerId pupil) {
            return computer.anotherCopy().read(classroom->details().id)->record.player(pupil).answers.contains(river);
        };
        std::optional<bool> storedWhenTold;
        connect(classroom.get(), &Classroom::pupilsChanged, this, [&] { storedWhenTold = isStored(ana); });
        classroom->act().answer(ana, river, 0);
        QCoreApplication::processEvents();
        QCOMPARE(storedWhenTold, true);

        classroom->act().answer(beto, river, 0);
        QVERIFY(!isStored(beto));
        QVERIFY(classroom->viewFor(beto).reply.has_value());
        QVERIFY(isStored(beto));
    }

    void runsOnItsClock() {
        SchoolComputer computer;
        const auto classroom = computer.archive.create(
            {.setup = threeQuestions({.pace = quiz::Pace::Automatic, .standingsTime = 0s}), .startAt = 2});
        classroom->join(Nickname("Ana"), "a");
        QCOMPARE(classroom->record().stage(), quiz::Stage::Lobby);
        classroom->join(Nickname("Beto"), "b");
        const QSignalSpy told(classroom.get(), &Classroom::everyoneChanged);
        computer.clock.awake.advance(1min);
        QCOMPARE(classroom->record().stage(), quiz::Stage::Ended);
        QCOMPARE(told.count(), 7);
        QVERIFY(!computer.clock.awake.nextDeadline());
    }

    void resumesWithAllThatItHad() {
        SchoolComputer computer;
        auto first =
            computer.startClass({questionsOfEveryType(), {.speedBonus = true, .teams = 2, .test = true}, ~0ULL});
        first->setServedAt("127.0.0.1", 8080);
        first->setScale({1, 7});
        first->setToken(beto, "another-browser");
        first->act().rename(ana, Nickname("Anita"));
        first->act().setTeam(ana, 1);
        first->act().setTimePercent(ana, 200);
        first->act().setLocked(true);
        while (const auto question = first->viewFor(ana).question) {
            computer.clock.awake.advance(3s);
            first->act().answer(ana, *question, first->record().dealt(*question).solution().reply);
            first->act().goOn(ana, *question);
        }
        first->act().setExcused(ana, legs, true);
        first->act().setVoid(river, true);
        first->act().setAccepted(author, 0, "Lope", true);
        first->act().setRemoved(beto, true);
        const quiz::Record before = first->record();
        const ClassId id = first->details().id;
        QVERIFY(computer.anotherCopy().resumable().empty());
        QVERIFY(!computer.anotherCopy().open(id));
        QCOMPARE(computer.archive.open(id).value(), first);
        first.reset();

        ClassArchive restarted = computer.anotherCopy();
        QCOMPARE(restarted.resumable().size(), 1U);
        const auto again = restarted.open(id).value();
        QVERIFY(again->interrupted());
        QCOMPARE(again->details().port, 8080);
        QCOMPARE(again->details().tokens.at(beto), std::string("another-browser"));
        QCOMPARE(again->freeNames(), (QStringList{"Ana", "Zacarías"}));
        QCOMPARE(again->record().settings(), before.settings());
        QCOMPARE(again->record().player(ana).score, before.player(ana).score);
        QCOMPARE(again->record().player(ana).score.points, 5 * 925);
        for (const auto& [question, answer] : before.player(ana).answers) {
            QCOMPARE(again->record().question(question).toDraft(), before.question(question).toDraft());
            QCOMPARE(again->record().player(ana).answers.at(question).reply, answer.reply);
        }
        QCOMPARE(restarted.create({.setup = threeQuestions()})->details().scale, (quiz::Scale{1, 7}));
    }

    void pausesWhenTheMachineSleeps() {
        SchoolComputer computer;
        const auto classroom = computer.startClass();
        computer.clock.awake.advance(4s);
        computer.clock.slept = 20min;
        computer.clock.awake.advance(1min);
        QVERIFY(classroom->interrupted());
        QCOMPARE(classroom->viewFor(ana).countdown->left, 6s);
        classroom->act().setPaused(false);
        classroom->settle();
        classroom->act().setPaused(true);
        QVERIFY(!classroom->interrupted());
    }

    void goesOnUnattendedOnceAPupilIsBack() {
        SchoolComputer computer;
        const ClassId id = computer.startClass()->details().id;
        const auto classroom = computer.archive.open(id).value();
        classroom->setUnattended();
        classroom->settle();
        QVERIFY(classroom->quiz().paused());
        classroom->act().setAway(ana, false);
        classroom->settle();
        QVERIFY(!classroom->quiz().paused());
    }

    void catchesUpAfterAFailedWrite() {
        SchoolComputer computer;
        const auto classroom = computer.startClass();
        computer.runSql("CREATE TRIGGER refuse BEFORE INSERT ON class_batch BEGIN SELECT RAISE(FAIL, 'full'); END");
        classroom->act().answer(ana, river, 0);
        classroom->settle();
        QVERIFY(!classroom->isStored());
        QCOMPARE(computer.warnings.size(), 1);
        computer.runSql("DROP TRIGGER refuse");
        computer.clock.awake.advance(1s);
        QVERIFY(classroom->isStored());
        QCOMPARE(computer.archive.read(classroom->details().id)->record.player(ana).answers.size(), 1U);
    }

    void refusesWhatItCannotRead() {
        SchoolComputer computer;
        const ClassId id = computer.startClass()->details().id;
        QCOMPARE(computer.archive.read(ClassId{9}).error(), "There is no class 9.");
        computer.runSql("UPDATE class_batch SET events = replace(events, 'asking', 'revealed')");
        QVERIFY(computer.archive.read(id).error().contains("damaged"));
        computer.runSql("UPDATE class SET setup = replace(setup, '\"version\":1', '\"version\":2')");
        QVERIFY(computer.archive.open(id).error().contains("newer"));
        QVERIFY(computer.archive.remove(id).has_value());
    }

    void keepsNeitherAnEmptyClassNorAShowOfHands() {
        SchoolComputer computer;
        std::ignore = computer.archive.create({.setup = threeQuestions()});
        computer.archive.create({.setup = threeQuestions(), .showOfHands = true})->act().next();
        QVERIFY(computer.archive.classes().empty());
    }

    void isFullAtItsLimit() {
        SchoolComputer computer;
        const auto classroom = computer.archive.create({.setup = threeQuestions()});
        for (int pupil = 0; pupil < maxPupils; ++pupil) {
            QVERIFY(classroom->join(Nickname(std::to_string(pupil)), "t").has_value());
        }
        QCOMPARE(classroom->join(Nickname("Ana"), "t").error(), quiz::JoinRefusal::Full);
    }

    void leavesNoTraceOfADeletedClass() {
        SchoolComputer computer;
        const auto kept = computer.archive.create({.title = "Otra", .setup = threeQuestions()});
        const auto classroom = computer.startClass();
        for (int pupil = 0; pupil < 200; ++pupil) { // Enough to split pages that both classes share.
            classroom->join(Nickname("Bartolomeo " + std::to_string(pupil)), "token-of-bartolomeo");
            kept->join(Nickname("Otro " + std::to_string(pupil)), "other");
            QCoreApplication::processEvents();
        }
        QVERIFY(computer.archive.keepClassList({"3.º B", {"Zacarías"}}));
        QCOMPARE(computer.archive.classLists().front().pupils, QStringList{"Zacarías"});
        QVERIFY(computer.anyFileHolds("Bartolomeo"));
        QVERIFY(!computer.anotherCopy().remove(classroom->details().id));

        QVERIFY(computer.archive.remove(classroom->details().id).has_value());
        classroom->act().rename(beto, Nickname("Bartolomeo Segundo"));
        classroom->settle();
        QVERIFY(!computer.anyFileHolds("artolomeo"));
        QVERIFY(computer.archive.removeClassList("3.º B"));
        QVERIFY(!computer.anyFileHolds("Zacar"));
        QCOMPARE(computer.archive.read(kept->details().id)->record.playerCount(), 200);
    }
};

TRIADA_TEST(ClassroomTest)

} // namespace triada::classroom

#include "classroom_test.moc"
