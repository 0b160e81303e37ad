#include "core/trivia/questions/number_words.h"
#include "core/trivia/questions/validation.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <numeric>

namespace triada::trivia {

class TypedJudgingTest : public QObject {
    Q_OBJECT

    using Texts = std::vector<std::string>;

    static QuestionPtr asked(const std::string& text, Draft draft, bool exact = false) {
        draft.prompt.text = text;
        draft.exact = exact;
        return makeQuestion(std::move(draft)).value();
    }
    static QuestionPtr number(const std::string& answer, const std::string& text = "?") {
        return asked(text, numericDraft({{answer}}));
    }
    static QuestionPtr word(const std::string& answer, const std::string& text = "?") {
        return asked(text, textualDraft({{answer}}));
    }

    static std::string resultOf(const Judgement& judgement) {
        if (judgement.verdict != Verdict::Wrong) {
            return judgement.verdict == Verdict::Right ? "right" : "unreadable";
        }
        if (judgement.credit > 0) {
            return std::to_string(static_cast<int>(judgement.credit * 100)) + '%';
        }
        return judgement.nearMiss ? "near" : "wrong";
    }

    static void expect(const QuestionPtr& question, const std::string& result, const Texts& responses) {
        for (const std::string& response : responses) {
            const std::string actual = resultOf(question->judgeReply(response));
            QVERIFY2(actual == result, (response + " for " + question->rightAnswer() + " is " + actual).c_str());
            QCOMPARE(isReadable(response, question->shown()), result != "unreadable");
        }
    }

private slots:
    void takesAnApostropheForTheDecimalMark() {
        expect(number("3.14"), "right", {"3'14", "3’14", "3´14"});
        expect(number("1234.5"), "right", {"1.234'5"});
        expect(number("5"), "unreadable", {"5'", "'5", "1'000'000"});
    }

    void takesFractionsOnlyWhereTheFileHasOne() {
        for (const char* spelt : {"3/4", "¾"}) {
            expect(number(spelt), "right", {"3/4", " 3 / 4", "¾", "0.75", "0'75", "+3⁄4"});
            expect(number(spelt), "near", {"6/8"});
            expect(number(spelt), "wrong", {"4/3", "-3/4", "0.7", "34"});
            expect(number(spelt), "unreadable", {"3/0", "3/", "3/4/5", "1.5/2"});
        }
        expect(number("-1 1/2"), "right", {"-1 1/2", "−1½", "-3/2", "-1,5"});
        expect(number("1 1/2"), "wrong", {"11/2"});
        expect(number("6/8"), "right", {"6/8", "3/4"});
        expect(number("0.4"), "unreadable", {"2/5"});
    }

    void comparesFractionsExactly() {
        expect(number("1/3"), "wrong", {"0.3333333333333333333333"});
        expect(asked("?", numericDraft({{"1/3", "0.01"}})), "right", {"0.33", "0,34"});
        QVERIFY(testing::holds(
            [] {
                const auto small = [] { return *rc::gen::inRange(1, 13); };
                const std::array parts{small(), small(), small(), small()};
                const auto spelt = [&](int first) {
                    return std::to_string(parts[first]) + '/' + std::to_string(parts[first + 1]);
                };
                const bool equal = parts[0] * parts[3] == parts[1] * parts[2];
                const bool accepted = std::gcd(parts[2], parts[3]) == 1 || spelt(0) == spelt(2);
                RC_ASSERT(resultOf(number(spelt(0))->judgeReply(spelt(2))) ==
                          (equal ? (accepted ? "right" : "near") : "wrong"));
            },
            1000));
    }

    void readsNumbersInWords() {
        const std::pair<const char*, int> numbers[] = {{"cero", 0},
                                                       {"Dieciséis", 16},
                                                       {"veintiún", 21},
                                                       {"treinta y una", 31},
                                                       {"cien", 100},
                                                       {"ciento un", 101},
                                                       {"quinientas cuarenta y dos", 542},
                                                       {"mil", 1000},
                                                       {"menos tres", -3},
                                                       {"Twenty-one.", 21},
                                                       {"a hundred", 100},
                                                       {"nine hundred and ninety-nine", 999},
                                                       {"one thousand", 1000},
                                                       {"two hundred twelve", 212}};
        for (const auto& [words, value] : numbers) {
            QCOMPARE(parseNumberWords(words).value_or(-1), value);
        }
        for (const char* words : {"", "a", "y", "dos mil", "mil uno", "dos tres", "treinta y", "twenty dos",
                                  "ten hundred", "veinte treinta", "cien cero", "dos cien", "menos"}) {
            QVERIFY2(!parseNumberWords(words), words);
        }
        expect(number("6"), "right", {"seis", "SIX"});
        expect(number("6"), "wrong", {"siete"});
        QVERIFY(!makeQuestion({.type = QuestionType::Numeric, .prompt = {"?"}, .answers = {{"seis"}}}));
    }

    void letsTheCountedWordFollow() {
        expect(number("6", "¿Cuántas patas tiene?"), "right", {"6 patas", "seis PATAS"});
        expect(number("6", "¿Cuántas patas tiene?"), "unreadable", {"6 millones", "6 tiene", "patas"});
        expect(number("7", "¿Cuántos días?"), "right", {"7 dias"});
        expect(number("8", "How many legs?"), "right", {"eight legs"});
    }

    void convertsTheFilesOtherUnits() {
        Draft draft = numericDraft({{"400", "1"}});
        draft.unit = "mW";
        draft.otherUnits = {{"W", "0.001"}, {"MW", "1e-9"}};
        expect(asked("?", draft), "right",
               {"400", "400 mW", "400 mw", "0.4 W", "0,401W", "4e-7 MW", "cuatrocientos mW"});
        expect(asked("?", draft), "wrong", {"400 W", "400 MW", "0.4", "0.4011 W"});
        expect(asked("?", draft), "unreadable", {"0.4 kW"});
        expect(asked("Pasa 0.4 W a mW", draft), "unreadable", {"0.4 W"});
    }

    void takesTheFirstNumberThatMatches() {
        const auto question = asked("?", numericDraft({{"54", "", 0}, {"50", "7", 50}, {"56", "3"}}));
        expect(question, "wrong", {"54", "60"});
        expect(question, "50%", {"55", "43"});
        expect(question, "right", {"56", "58"});
    }

    void wantsTheFilesFormOfANumberWhenExact() {
        expect(asked("?", numericDraft({{"3.50"}}), true), "right", {"3.50", "3,50"});
        expect(asked("?", numericDraft({{"3.50"}}), true), "near", {"3.5", "35e-1"});
        expect(asked("?", numericDraft({{"1 1/2"}}), true), "near", {"3/2", "1.5"});
        expect(asked("?", numericDraft({{"12"}}), true), "near", {"doce", "12.0"});
    }

    void overlooksTypography() {
        expect(word("H₂SO₄"), "right", {"h2so4"});
        expect(word("x=-1"), "right", {"x = −1", "X =– 1"});
        expect(word("x=-1"), "wrong", {"x=1"});
        expect(word("50 %"), "right", {"50%"});
        expect(word("EE. UU."), "right", {"EE.UU.", "ee uu"});
        expect(word("Veni, vidi, vici"), "right", {"veni vidi vici", "veni,vidi,vici"});
        expect(word("1,5"), "wrong", {"1 5", "15"});
        expect(word("Lima\u200D"), "right", {"lima"});
    }

    void overlooksAnArticleThatOnlyThePlayerPut() {
        expect(word("Mitocondria"), "right", {"la mitocondria", "Una mitocondria.", "the mitocondria"});
        expect(word("the house"), "wrong", {"house", "la the house"});
        expect(word("pen"), "wrong", {"a pen"});
        expect(word("sol", "Sale _____ al alba"), "wrong", {"el sol"});
        expect(asked("?", textualDraft({{"sol"}}), true), "wrong", {"el sol"});
        Draft card = textualDraft({{"sol"}});
        card.card = true;
        expect(asked("sun", card), "wrong", {"el sol"});
    }

    void callsOneSlipNear() {
        expect(word("Mitocondria"), "near",
               {"mitocondira", "mitocodria", "mitoconddria", "mitokondria", "la mitocondira"});
        expect(word("Mitocondria"), "wrong", {"mitokondira"});
        expect(word("España"), "near", {"Espana", "Espama"});
        expect(word("Lima"), "wrong", {"Lina"});
        expect(word("10000"), "wrong", {"1000"});
    }

    void isNotLenientWithWhatWasCopied() {
        expect(number("12", "Escribe en cifras «doce»"), "unreadable", {"doce"});
        expect(number("12", "Escribe en cifras «doce»"), "right", {"12"});
        expect(number("3/4", "Escribe 0,75 como fracción"), "wrong", {"0,75", "0.75"});
        expect(number("3/4", "¿Es mayor 1/2 o 3/4?"), "right", {"3/4"});
        expect(number("1 1/2", "Escribe 3/2 como número mixto"), "wrong", {"3/2"});
        expect(word("Sí, señor", "Pon la coma: sí señor"), "wrong", {"Si señor."});
        expect(word("Sí, señor", "Pon la coma: sí señor"), "right", {"si, señor"});
        expect(word("H₂O", "Pon los subíndices de H2O"), "wrong", {"H2O"});
        expect(word("Perú", "¿Peru o Chile?"), "right", {"peru"});
        expect(word("H₂O", "¿Qué queda de H2O2?"), "right", {"H2O"});
    }

    void wantsInnerPunctuationWhenExact() {
        const auto question = asked("?", textualDraft({{"Sí, x=1"}}), true);
        expect(question, "right", {"Sí, x = 1."});
        expect(question, "wrong", {"Sí x=1", "sí, x=1"});
    }

    void givesAListedTextWhatItEarns() {
        const auto verb = asked("?", textualDraft({{"cantó"}, {"canto", "", 0}, {"cantaba", "", 50}}));
        expect(verb, "right", {"Cantó", "cantó."});
        expect(verb, "wrong", {"canto", "CANTO", "Canto.", "el canto"});
        expect(verb, "50%", {"Cantaba", "cantába"});
        const auto code = asked("?", textualDraft({{"x=1;"}, {"x=1", "", 0}}), true);
        expect(code, "right", {"x=1;", "x = 1;"});
        expect(code, "wrong", {"x=1", "X=1", "x = 1"});
        const auto symbol = asked("?", textualDraft({{"CO", "", 0}, {"Co"}}));
        expect(symbol, "right", {"Co"});
        expect(symbol, "wrong", {"CO", "co"});
    }
};

TRIADA_TEST(TypedJudgingTest)

} // namespace triada::trivia

#include "typed_judging_test.moc"
