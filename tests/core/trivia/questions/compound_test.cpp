#include "core/trivia/match/question_key.h"
#include "core/trivia/questions/dealt.h"
#include "tests/core/trivia/questions/compound_samples.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <algorithm>
#include <set>

namespace triada::trivia {

using testing::questionOf;

class CompoundTest : public QObject {
    Q_OBJECT

    using Texts = std::vector<std::string>;
    using Parts = std::vector<bool>;

    static double credit(const Draft& draft, const Texts& texts) { return questionOf(draft)->judgeTexts(texts).credit; }

private slots:
    void keepsAllThatItsTypeUsesAndNothingElse() {
        const std::vector<Choice> choices{{"a", false, Picture("a"), "A", 50}, {"b", true}};
        const std::vector<Choice> unmarked{{"a", false, Picture("a"), "A"}, {"b"}};
        const std::vector<Answer> answers{{"1", "0.5", 0}, {"2", "0.1"}, {"3", "", 50}};
        const std::vector<Answer> texts{{"1", "", 0}, {"2"}, {"3", "", 50}};
        const std::vector<OtherUnit> units{{"km", "0.001"}};
        Draft full{.choices = choices,
                   .shuffle = false,
                   .answers = answers,
                   .unit = "m",
                   .exact = true,
                   .card = true,
                   .otherUnits = units,
                   .pairs = {{choices[0], choices[1]}},
                   .spares = choices,
                   .gaps = {{answers, choices, true, true}, {answers}, {answers, {}, true}}};
        using enum QuestionType;
        for (const Draft& used :
             {Draft{.choices = choices, .shuffle = false},
              Draft{.type = MultipleChoice, .choices = choices, .shuffle = false},
              Draft{.type = Numeric, .answers = answers, .unit = "m", .exact = true, .otherUnits = units},
              Draft{.type = Textual, .answers = texts, .exact = true, .card = true}, orderingDraft(unmarked),
              matchingDraft({{unmarked[0], unmarked[1]}}, unmarked),
              Draft{.type = Gaps, .shuffle = false, .gaps = {{{}, choices}, {texts}, {answers, {}, true}}}}) {
            full.type = used.type;
            QVERIFY2(withoutUnusedFields(full) == used, std::string(nameOf(used.type)).c_str());
        }
    }

    void keepsTheMarksOfAnUnfinishedSingleChoice() {
        for (const bool marked : {false, true}) {
            const Draft draft{.choices = {{"a", marked}, {"b", marked}}};
            QVERIFY(withoutUnusedFields(draft) == draft);
        }
    }

    void listsItsPictures() {
        Draft draft = matchingDraft({{{"", false, Picture("left")}, {"b"}}}, {{"", false, Picture("spare")}});
        draft.prompt = {.text = "?", .picture = Picture("own"), .passage = Passage({"", Picture("passage")})};
        const std::vector expected{Picture("own"), Picture("passage"), Picture("left"), Picture("spare")};
        QVERIFY(makeQuestion(draft).value()->pictures() == expected);
    }

    void takesTheWrongChoicesFromTheRightOnes() {
        QCOMPARE(credit(testing::primesDraft(), {"7", "2"}), 1.0);
        QCOMPARE(credit(testing::primesDraft(), {"2"}), 0.5);
        QCOMPARE(credit(testing::primesDraft(), {"2", "7", "9"}), 0.75);
        QCOMPARE(credit(testing::primesDraft(), {"2", "9", "15", "21"}), 0.0);
        QCOMPARE(credit(testing::primesDraft(), {"2", "7", "9", "15", "21", "1"}), 0.0);
        QCOMPARE(questionOf(testing::primesDraft())->judgeTexts({"9", "2"}).parts, Parts({false, true}));
    }

    void followsTheFilesWeights() {
        const auto weighted = [](const char* text, double percent) {
            return Choice{.text = text, .correct = percent > 0, .percent = percent};
        };
        const Draft uneven = draftOfChoices({weighted("a", 75), weighted("b", 25), weighted("c", -50)});
        QCOMPARE(credit(uneven, {"a"}), 0.75);
        QCOMPARE(credit(uneven, {"a", "c"}), 0.25);
        const Draft thirds = draftOfChoices({weighted("a", 33), weighted("b", 33), weighted("c", 33)});
        QCOMPARE(questionOf(thirds)->judgeTexts({"a", "b", "c"}).verdict, Verdict::Right);
        QCOMPARE(credit(draftOfChoices({{"a", true}, {.text = "b", .percent = 50}}), {"b"}), 0.5);
    }

    void countsNeighboursInAnOrder() {
        const Draft letters = orderingDraft({{"a"}, {"b"}, {"c"}, {"d"}, {"e"}});
        QCOMPARE(credit(letters, {"a", "b", "c", "d", "e"}), 1.0);
        QCOMPARE(credit(letters, {"e", "a", "b", "c", "d"}), 0.75);
        QCOMPARE(credit(letters, {"e", "d", "c", "b", "a"}), 0.0);
        QCOMPARE(questionOf(letters)->judgeTexts({"b", "a", "c", "d", "e"}).parts,
                 Parts({false, false, true, true, true}));
    }

    void letsRepeatedItemsChangePlaces() {
        const auto question = questionOf(orderingDraft({{"a"}, {"b"}, {"a"}, {"c"}, {"a"}}));
        QCOMPARE(question->judgeReply(Picks{4, 1, 0, 3, 2}).verdict, Verdict::Right);
        QCOMPARE(question->judgeTexts({"a", "c", "a", "b", "a"}).verdict, Verdict::Wrong);
    }

    void countsRightPairs() {
        const auto question = questionOf(testing::capitalsDraft());
        QCOMPARE(question->shown().choices, Texts({"Lima", "Santiago", "Quito"}));
        QCOMPARE(question->judgeTexts({"lima", "Santiago", "Lima"}).verdict, Verdict::Right);
        QCOMPARE(question->judgeTexts({"Quito", "Santiago", ""}).parts, Parts({false, true, false}));
        QCOMPARE(question->judgeTexts({"Lima", "Madrid", "Lima"}).credit, 2.0 / 3);
        QCOMPARE(question->rightAnswer(), "Perú → Lima; Chile → Santiago; Peru → Lima");
    }

    void judgesEachGapByItsKind() {
        const auto question = questionOf(testing::riverDraft());
        QCOMPARE(question->judgeTexts({"cantabria", "Zaragoza", "novecientos"}).verdict, Verdict::Right);
        QCOMPARE(question->judgeTexts({"España", "Zaragoza", ""}).credit, 0.5);
        QCOMPARE(question->judgeTexts({"la Cantabria", "Toledo", "930"}).parts, Parts({false, false, true}));
        QVERIFY(question->judgeTexts({"Cantabira", "Zaragoza", "930"}).nearMiss);
        QVERIFY(!question->judgeTexts({"Cantabira", "Toledo", "930"}).nearMiss);
    }

    void doesNotSubmitAnIllMadeReply() {
        const std::pair<Draft, std::vector<Reply>> cases[] = {
            {testing::primesDraft(), {Picks{}, Picks{0, 0}, Picks{6}, Picks{unpicked}, 0, "2", Fills{"2"}}},
            {orderingDraft({{"a"}, {"b"}, {"c"}}), {Picks{0, 1}, Picks{0, 1, 1}, Picks{0, 1, 3}}},
            {testing::capitalsDraft(), {Picks{0, 1}, Picks{0, 1, -2}, Picks{0, 1, 3}, Picks(3, unpicked)}},
            {testing::riverDraft(),
             {Fills{"a", "b"}, Fills{"", " ", ""}, Fills{"a", "Toledo", "mucho"}, Picks{0, 0, 0}}}};
        for (const auto& [draft, replies] : cases) {
            Random random(1);
            const DealtQuestion dealt(questionOf(draft), random);
            for (const Reply& reply : replies) {
                QCOMPARE(dealt.judge(reply).verdict, Verdict::Unreadable);
            }
        }
    }

    void dealsAnyTypeSoThatItsSolutionIsRight() {
        QCOMPARE(testing::questionOfEachType().size(), allQuestionTypes.size());
        QVERIFY(testing::holds([](Seed seed) {
            for (const QuestionPtr& question : testing::questionOfEachType()) {
                Random random(seed);
                const DealtQuestion dealt(question, random);
                const Reply reply = dealt.solution().reply;
                RC_ASSERT(isWellFormed(dealt.shown()));
                RC_ASSERT(dealt.judge(reply).credit == 1.0);
                RC_ASSERT(dealt.inFileOrder(reply) == question->rightReply());
                RC_ASSERT(question->judgeTexts(textsOf(reply, dealt.shown())).credit == 1.0);
                RC_ASSERT(plainOf(dealt.solution().text) == question->rightAnswer());
            }
        }));
    }

    void neverDealsAnOrderSolvedUnlessItHasTwoItems() {
        std::set<Texts> ofThree;
        std::set<Texts> ofTwo;
        for (Seed seed = 0; seed < 100; ++seed) {
            Random random(seed);
            ofThree.insert(DealtQuestion(questionOf(orderingDraft({{"a"}, {"b"}, {"c"}})), random).shown().choices);
            ofTwo.insert(DealtQuestion(questionOf(orderingDraft({{"a"}, {"b"}})), random).shown().choices);
        }
        QCOMPARE(ofThree.size(), 5U);
        QVERIFY(!ofThree.contains({"a", "b", "c"}));
        QCOMPARE(ofTwo.size(), 2U);
    }

    void keepsItsHistoryKeyWhenItsChoicesMove() {
        Draft pictures = draftOfChoices({{"", true, Picture("dog")}, {"", false, Picture("cat")}});
        for (Draft draft : {testing::primesDraft(), pictures}) {
            const std::string key = keyOf(*questionOf(draft));
            std::ranges::reverse(draft.choices);
            QCOMPARE(keyOf(*questionOf(draft)), key);
        }
        const std::string ofDog = keyOf(*questionOf(pictures));
        std::swap(pictures.choices[0].picture, pictures.choices[1].picture);
        QVERIFY(keyOf(*questionOf(pictures)) != ofDog);
    }

    void previewsAnEmptyDraftOfAnyType() {
        for (const QuestionType type : allQuestionTypes) {
            const auto preview = DealtQuestion::preview({type});
            QCOMPARE(preview.solution().text, "");
            QCOMPARE(preview.judge(preview.solution().reply).verdict, Verdict::Unreadable);
        }
    }

    void findsWhatKeepsADraftFromPlaying() {
        const auto faultOf = [](Draft draft) {
            draft.prompt.text = "?";
            return faultsOf(draft).at(0).kind;
        };
        QCOMPARE(faultOf(multipleChoiceDraft({{"a"}, {"b"}})), FaultKind::NoRightChoice);
        QCOMPARE(faultOf(orderingDraft({{"a"}, {"a"}})), FaultKind::TooFewParts);
        QCOMPARE(faultOf(orderingDraft(std::vector<Choice>(maxParts + 1))), FaultKind::TooManyParts);
        QCOMPARE(faultOf(matchingDraft({{{"a"}, {"1"}}, {{"a"}, {"2"}}})), FaultKind::RepeatedPair);
        QCOMPARE(faultOf(testing::riverDraft()), FaultKind::GapsUnlikeText);
        std::vector<Choice> items(11, {std::string(maxTextLength, 'x')});
        items.push_back({"y"});
        QCOMPARE(faultOf(orderingDraft(items)), FaultKind::PartsTooLong);
    }
};

TRIADA_TEST(CompoundTest)

} // namespace triada::trivia

#include "compound_test.moc"
