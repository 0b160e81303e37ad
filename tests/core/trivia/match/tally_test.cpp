#include "core/trivia/match/match.h"
#include "core/trivia/match/tally.h"
#include "tests/core/trivia/match/sample_questions.h"
#include "tests/support/registry.h"

#include <QTest>

#include <set>

namespace triada::trivia {
namespace {

// A duel whose two players each keep a tally.
struct TalliedDuel {
    explicit TalliedDuel(std::optional<int> length = {}, int bankSize = 12)
        : match(
              [&] {
                  MatchSetup setup = testing::sampleSetup(bankSize);
                  setup.length = length;
                  return setup;
              }(),
              Mode::Duel, now) {
        match.guestArrived("Beto", now);
        look();
    }

    void look() {
        match.guestConfirmed(match.revision(), {}, now);
        match.guestConfirmed(match.revision(), {}, now); // Confirming a freeze leads to the reveal.
        host.follow(match.view(Seat::Host, now));
        guest.follow(match.view(Seat::Guest, now));
    }

    void goOn() {
        now = match.nextDeadline().value();
        match.advance(now);
        look();
    }

    // A letter for each question: the host or the guest answers first, rightly (H, G) or wrongly (h, g).
    void play(std::string_view answers) {
        for (const char answer : answers) {
            goOn();
            const ShownQuestion question = match.view(Seat::Host, now).question.value();
            asked.insert(question.text);
            match.answer(answer == 'H' || answer == 'h' ? Seat::Host : Seat::Guest, question.round,
                         testing::replyTo(question, answer == 'H' || answer == 'G'), now);
            look();
        }
    }

    void leave(Seat seat) {
        match.leave(seat, now);
        look();
    }

    [[nodiscard]] std::pair<Standing, Standing> standings() const { return {host.standing(), guest.standing()}; }

    Millis now{};
    Match match;
    Tally host;
    Tally guest;
    std::set<std::string> asked;
};

} // namespace

class TallyTest : public QObject {
    Q_OBJECT

private slots:
    void countsStreaksAndMissesOnce() {
        TalliedDuel duel;
        duel.play("HHHhHgH");
        duel.look();
        QCOMPARE(duel.host.judged(), 7);
        QCOMPARE(duel.host.bestStreak(), 3);
        QCOMPARE(duel.host.streak(), 1);
        QCOMPARE(duel.host.missed().size(), 2U);
        QCOMPARE(showingIn(duel.host.missed()[0].outcome), Showing::Missed);
        QCOMPARE(showingIn(duel.host.missed()[1].outcome), Showing::Outpaced);
    }

    void listsAQuestionMissedTwiceOnce() {
        TalliedDuel duel({}, 1);
        duel.play("hh");
        QCOMPARE(duel.host.missed().size(), 1U);
    }

    void decidesAnEndlessDuelOnlyAfterTenQuestions_data() {
        QTest::addColumn<QString>("answers");
        QTest::addColumn<Standing>("host");
        QTest::addColumn<Standing>("guest");
        QTest::newRow("one") << "H" << Standing::Undecided << Standing::Undecided;
        QTest::newRow("nine") << "HHHHHHHHH" << Standing::Undecided << Standing::Undecided;
        QTest::newRow("ten") << "HHHHHHGGGG" << Standing::Won << Standing::Lost;
        QTest::newRow("level") << "HHHHHhhhhh" << Standing::Drawn << Standing::Drawn;
    }

    void decidesAnEndlessDuelOnlyAfterTenQuestions() {
        QFETCH(QString, answers);
        QFETCH(Standing, host);
        QFETCH(Standing, guest);
        TalliedDuel duel;
        duel.play(answers.toStdString());
        duel.goOn();
        duel.leave(Seat::Host);
        QCOMPARE(duel.standings(), std::pair(host, guest));
    }

    void forfeitsADuelOfFixedLengthThatIsLeft() {
        TalliedDuel duel(3);
        duel.play("HH");
        duel.goOn();
        duel.leave(Seat::Host);
        QCOMPARE(duel.standings(), std::pair(Standing::Lost, Standing::Won));
        QVERIFY(duel.guest.forfeited());
    }

    void letsAPlayerLeaveDuringTheLastReveal() {
        TalliedDuel duel(3);
        duel.play("HHG");
        duel.leave(Seat::Host);
        QCOMPARE(duel.standings(), std::pair(Standing::Won, Standing::Lost));
    }

    void endsAfterItsLengthAndGoesOnWithOtherQuestionsInARematch() {
        TalliedDuel duel(3);
        duel.play("GHG");
        duel.goOn();
        QCOMPARE(duel.match.view(Seat::Guest, duel.now).ending, Ending::OutOfQuestions);
        QCOMPARE(duel.standings(), std::pair(Standing::Lost, Standing::Won));
        duel.match.askRematch(Seat::Host, duel.now);
        duel.match.askRematch(Seat::Guest, duel.now);
        duel.look();
        duel.play("HHH");
        QCOMPARE(duel.asked.size(), 6U);
    }

    void isNoLongerThanItsBank() { QCOMPARE(TalliedDuel(10, 4).match.view(Seat::Host, {}).total, 4); }
};

TRIADA_TEST(TallyTest)

} // namespace triada::trivia

#include "tally_test.moc"
