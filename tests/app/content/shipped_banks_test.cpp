#include "core/trivia/questions/text_matching.h"
#include "services/banks/disk.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace triada::trivia {
namespace {

constexpr int usualChoiceCount = 4;

// Counts the right guesses of a player who follows some rule without reading the question.
class BlindGuesses {
public:
    void add(bool right) {
        ++made_;
        right_ += right ? 1 : 0;
    }

    // Within two standard deviations of luck, either way: a rule that is seldom right rules a choice out.
    [[nodiscard]] bool nearChance() const {
        constexpr double chance = 1.0 / usualChoiceCount;
        return std::abs(right_ - made_ * chance) < 2 * std::sqrt(made_ * chance * (1 - chance));
    }

    [[nodiscard]] QString summary() const { return QString("right %1 times in %2").arg(right_).arg(made_); }

private:
    int made_ = 0;
    int right_ = 0;
};

std::vector<const SingleChoiceQuestion*> fourChoiceQuestions(const Bank& bank) {
    std::vector<const SingleChoiceQuestion*> found;
    for (const auto& question : bank.questions) {
        const auto* single = dynamic_cast<const SingleChoiceQuestion*>(question.get());
        if (single != nullptr && std::ssize(single->choices()) == usualChoiceCount) {
            found.push_back(single);
        }
    }
    return found;
}

// Guesses the choice whose length comes first in the order, and passes when there is a tie.
template <typename Order>
BlindGuesses guessByLength(const Bank& bank, Order order) {
    BlindGuesses guesses;
    for (const auto* question : fourChoiceQuestions(bank)) {
        std::vector<qsizetype> lengths;
        for (const auto& choice : question->choices()) {
            lengths.push_back(QString::fromStdString(choice).size());
        }
        const auto guess = std::min_element(lengths.begin(), lengths.end(), order);
        if (std::count(lengths.begin(), lengths.end(), *guess) == 1) {
            guesses.add(guess - lengths.begin() == question->rightIndex());
        }
    }
    return guesses;
}

} // namespace

class ShippedBanksTest : public QObject {
    Q_OBJECT

    LoadedBank loaded_;

    [[nodiscard]] const Bank& bank() const { return *loaded_.bank; }

private slots:
    // Every test runs once for each bank.
    void initTestCase_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("language");
        QTest::newRow("Spanish") << "Trivia.xml" << "es";
        QTest::newRow("English") << "resources/banks/Trivia.en.xml" << "en";
    }

    void init() {
        QFETCH_GLOBAL(QString, file);
        const auto result = banks::loadBank(testing::sourcePath(file), {}, nullptr, {});
        QVERIFY(std::holds_alternative<LoadedBank>(result));
        loaded_ = std::get<LoadedBank>(result);
    }

    void loadsWithNoProblemOrNote() {
        QStringList problems;
        for (const auto& problem : loaded_.problems) {
            problems << located(loaded_.path, problem.line, problem.cause);
        }
        QVERIFY2(problems.isEmpty(), qPrintable(problems.join('\n')));
    }

    void namesItsLanguage() {
        QFETCH_GLOBAL(QString, language);
        QCOMPARE(QString::fromStdString(bank().language), language);
    }

    void isLargeAndVaried() {
        std::set<std::string> categories;
        std::set<QuestionType> types;
        for (const auto& question : bank().questions) {
            categories.insert(question->category());
            types.insert(question->type());
        }
        QVERIFY(bank().questions.size() >= 600);
        QVERIFY(categories.size() >= 10);
        QVERIFY(!categories.contains(""));
        QCOMPARE(types.size(), 7U);
        const auto isOfANewerType = [](const QuestionPtr& question) {
            return question->type() > QuestionType::Textual;
        };
        QVERIFY(std::ranges::count_if(bank().questions, isOfANewerType) >= 60);
    }

    void levelsEveryQuestionAndHasPlentyForTheYoungest() {
        const auto levelOf = [](const QuestionPtr& question) { return question->prompt().level; };
        QCOMPARE(std::ranges::count(bank().questions, 0, levelOf), 0);
        QVERIFY(std::ranges::count(bank().questions, 1, levelOf) >= 180);
    }

    void asksNothingTwice() {
        std::set<std::string> stems;
        for (const auto& question : bank().questions) {
            QVERIFY2(stems.insert(matchingKey(question->text())).second, question->text().c_str());
        }
    }

    void explainsEveryAnswer() {
        for (const auto& question : bank().questions) {
            QVERIFY2(!question->explanation().empty(), question->text().c_str());
        }
    }

    void acceptsEveryListedAnswer() {
        for (const auto& question : bank().questions) {
            for (const auto& answer : question->toDraft().answers) {
                QVERIFY2(question->judge(answer.text) == Verdict::Right, answer.text.c_str());
            }
        }
    }

    // Some choices differ only by an accent or an apostrophe, which typed answers may ignore.
    void acceptsOnlyTheRightChoice() {
        for (const auto& question : bank().questions) {
            const bool single = question->type() == QuestionType::SingleChoice;
            for (const auto& choice : single ? question->toDraft().choices : std::vector<Choice>()) {
                QVERIFY2((question->judge(choice.text) == Verdict::Right) == choice.correct, choice.text.c_str());
            }
        }
    }

    void lengthGivesNothingAway() {
        const auto longest = guessByLength(bank(), std::greater());
        QVERIFY2(longest.nearChance(), qPrintable(longest.summary()));
        const auto shortest = guessByLength(bank(), std::less());
        QVERIFY2(shortest.nearChance(), qPrintable(shortest.summary()));
    }

    void positionGivesNothingAway() {
        for (int position = 0; position < usualChoiceCount; ++position) {
            BlindGuesses guesses;
            for (const auto* question : fourChoiceQuestions(bank())) {
                guesses.add(question->rightIndex() == position);
            }
            QVERIFY2(guesses.nearChance(), qPrintable(guesses.summary()));
        }
    }
};

TRIADA_TEST(ShippedBanksTest)

} // namespace triada::trivia

#include "shipped_banks_test.moc"
