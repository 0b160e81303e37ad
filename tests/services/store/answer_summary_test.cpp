#include "core/trivia/match/question_key.h"
#include "core/trivia/questions/validation.h"
#include "services/store/store.h"
#include "tests/support/registry.h"

#include <QSignalSpy>
#include <QTest>

namespace triada::store {

class AnswerSummaryTest : public QObject {
    Q_OBJECT

    static void failOnReport(const QString& message) { qFatal("The store reported: %s", qPrintable(message)); }

    static std::vector<trivia::QuestionPtr> someQuestions() {
        std::vector<trivia::QuestionPtr> questions;
        for (int number = 0; number < 30; ++number) {
            questions.push_back(*trivia::makeQuestion({.type = trivia::QuestionType::Textual,
                                                       .prompt = {.text = std::to_string(number)},
                                                       .answers = {{"a"}}}));
        }
        return questions;
    }

    // Two players over some months, a few answers a day.
    std::vector<AnswerRecord> history(int count) const {
        Random random(7);
        std::vector<AnswerRecord> answers;
        for (int number = 0; number < count; ++number) {
            answers.push_back({random.chance(70) ? "ana" : "beto",
                               QString::fromStdString(keyOf(*random.pick(questions_))), random.chance(50) ? "Ríos" : "",
                               random.chance(80), QDateTime(QDate(2026, 1, 1), QTime(8, 0)).addSecs(number * 3000LL)});
        }
        return answers;
    }

    void verifySummary(Store& store, const QString& nickname) const {
        std::vector<trivia::PastAnswer> past;
        std::vector<CategoryTally> tallies{{""}, {"Ríos"}};
        for (const AnswerRecord& answer : store.answers(nickname)) {
            past.push_back({answer.questionKey.toStdString(), answer.right, answer.time.date().toJulianDay()});
            CategoryTally& tally = tallies[answer.category.isEmpty() ? 0 : 1];
            ++tally.asked;
            tally.right += answer.right ? 1 : 0;
        }
        QVERIFY(!trivia::scheduleOf(past).empty());
        QVERIFY(store.summary().schedule(nickname, questions_) == trivia::scheduleOf(past));
        QVERIFY(store.summary().grasps(nickname, questions_) == trivia::graspsAfter(past));
        QVERIFY(store.summary().tallies(nickname) == tallies);
    }

    std::vector<trivia::QuestionPtr> questions_ = someQuestions();

private slots:
    void equalsWhatAllTheAnswersGive() {
        Store store({}, failOnReport);
        for (const AnswerRecord& answer : history(300)) {
            store.addAnswer(answer);
        }
        verifySummary(store, "ANA");
        verifySummary(store, "Beto");
    }

    void takesInABacklogBetweenEvents() {
        Store store({}, failOnReport);
        const std::vector<AnswerRecord> answers = history(3500);
        store.database().write([&] {
            for (const AnswerRecord& answer : answers) {
                store.database().run("INSERT INTO answer (player, nickname, question, category, correct, time)"
                                     " VALUES (?, ?, ?, ?, ?, ?)",
                                     {answer.nickname, answer.nickname, answer.questionKey, answer.category,
                                      answer.right, answer.time.toMSecsSinceEpoch()});
            }
        });
        QSignalSpy caughtUp(&store.summary(), &AnswerSummary::caughtUp);
        store.summary().catchUp();
        QVERIFY(caughtUp.isEmpty());
        store.addAnswer(answers.back());
        QVERIFY(caughtUp.wait(60'000));
        verifySummary(store, "ana");
        verifySummary(store, "beto");
    }

    void startsAfreshForAForgottenPlayer() {
        Store store({}, failOnReport);
        const auto play = [&] {
            for (const AnswerRecord& answer : history(60)) {
                store.addAnswer(answer);
            }
        };
        play();
        QVERIFY(store.forget("ana"));
        QCOMPARE(store.nicknames(), QStringList{"beto"});
        QVERIFY(store.summary().schedule("ana", questions_).empty());
        QVERIFY(store.summary().grasps("ana", questions_).empty());
        QVERIFY(store.forget("beto"));
        play();
        verifySummary(store, "ana");
    }
};

TRIADA_TEST(AnswerSummaryTest)

} // namespace triada::store

#include "answer_summary_test.moc"
