#include "core/trivia/questions/numbers.h"
#include "core/trivia/questions/validation.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

namespace triada::trivia {

class JudgingTest : public QObject {
    Q_OBJECT

    using Texts = std::vector<std::string>;

    static QuestionPtr numeric(const std::string& answer, const std::string& tolerance = {},
                               const std::string& unit = {}) {
        return makeQuestion(
                   {.type = QuestionType::Numeric, .prompt = {"?"}, .answers = {{answer, tolerance}}, .unit = unit})
            .value();
    }

    static QuestionPtr textual(const std::string& answer, bool exact = false) {
        return makeQuestion({.type = QuestionType::Textual, .prompt = {"?"}, .answers = {{answer}}, .exact = exact})
            .value();
    }

    static void expectAll(const QuestionPtr& question, Verdict verdict, const Texts& responses) {
        for (const std::string& response : responses) {
            QVERIFY2(question->judge(response) == verdict, (response + " for " + question->rightAnswer()).c_str());
        }
    }

    static void expect(const QuestionPtr& question, const Texts& right, const Texts& wrong) {
        expectAll(question, Verdict::Right, right);
        expectAll(question, Verdict::Wrong, wrong);
    }

private slots:
    void takesEitherDecimalMark() {
        expect(numeric("3.14"), {"3.14", "3,14", " + 3,140 0 ", "314e-2", "３.１４"}, {"314", "3.141", "-3.14"});
        expect(numeric("0,5"), {".5", ",50", "0.500"}, {"5"});
        expect(numeric("-7"), {"-7", "−7", "\u20107", "\u20117", "- 7", "-7,0", "-7."}, {"7", "+7"});
    }

    void ignoresTheQuestionsOwnUnit() {
        expect(numeric("42", "", "km"), {"42", "42km", "42 KM"}, {"43 km"});
        expectAll(numeric("42", "", "km"), Verdict::Unreadable, {"42 m", "km", "42 km km"});
        expect(numeric("-5", "", "$"), {"-$5", "$-5", "-5 $"}, {"$5"});
        expect(numeric("25", "", "m2"), {"25 m2", "25"}, {"252"});
        expect(numeric("100", "", "°C"), {"100 ºC", "100°c"}, {});
        expect(numeric("100", "", "m²"), {"100 m²"}, {});
        expect(numeric("40,2", "", "0,2"), {"40,2", "40,2 0,2"}, {});
        expect(numeric("1e3", "", "e3"), {"1e3"}, {});
    }

    void acceptsEitherOfTwoOrdinaryReadings() {
        expect(numeric("42.195"), {"42.195", "42,195"}, {"42195"});
        expect(numeric("42195"), {"42.195", "42,195", "42 195", "42\u202F195"}, {"42.19"});
        expect(numeric("1234567.5"), {"1.234.567,5", "1,234,567.50"}, {"1.234.567"});
    }

    void takesAFinalZeroForThousands() {
        expect(numeric("7"), {"7.0", "7,00", "7.0000"}, {"7,000", "7.000"});
        expect(numeric("7000"), {"7,000", "7.000"}, {"7"});
        expect(numeric("1.25"), {"1.25"}, {"1.250"});
        expect(numeric("250"), {}, {"0.250", "0,250"});
        expect(numeric("0.25"), {"0.250", "0,250"}, {});
    }

    void alwaysAcceptsTheFilesOwnSpelling() {
        expect(numeric("1.500", "", "kg"), {"1.500", "1.500 kg", "1.5", "1,50"}, {"1500"});
    }

    void includesTheEndsOfTheTolerance() {
        expect(numeric("0.3", "0.1"), {"0.4", "0,2", "0.3"}, {"0.4000000000000000001", "0.1999999999999999999"});
        expect(numeric("-1", "1,5"), {"0.5", "-2.5"}, {"0.51", "-2.51"});
    }

    void doesNotSubmitWhatIsNoNumber() {
        const Texts texts{"",  " ",     "sietes", "7a", "1/2",    "--7", "+-7", ".",
                          "-", "1.2.3", "1,23,4", "1e", "1e9999", "nan", "7²",  "\xFF"};
        expectAll(numeric("7"), Verdict::Unreadable, texts);
        QVERIFY(std::ranges::none_of(texts, [](const std::string& text) { return isReadableNumber(text, ""); }));
        QVERIFY(isReadableNumber("7,5 km", "km"));
    }

    void judgesAnyNumberByItsDistance() {
        QVERIFY(testing::holds([] {
            const auto hundredths = [](int count) {
                return Decimal(count < 0, std::to_string(std::abs(count)), -2).toString();
            };
            const int answer = *rc::gen::inRange(-99'999, 99'999);
            const int tolerance = *rc::gen::inRange(0, 20);
            const int error = *rc::gen::inRange(-30, 30);
            const Verdict verdict =
                numeric(hundredths(answer), hundredths(tolerance))->judge(hundredths(answer + error));
            RC_ASSERT((verdict == Verdict::Right) == (std::abs(error) <= tolerance));
        }));
    }

    void overlooksHowATextIsTyped() {
        expect(textual("Miguel de Cervantes"),
               {"MIGUEL DE CERVANTES", "  miguel  de\u00A0cervantes ", "¡Miguel de Cervantes!"},
               {"Migueldecervantes", "Miguel de; Cervantes"});
        expect(textual("Pingüino ártico"), {"pinguino artico", "PINGÜINO A\u0301RTICO..."}, {});
        expect(textual("año"), {"AÑO", "an\u0303o", "¿año?"}, {"ano"});
        expect(textual("O’Higgins"), {"O'Higgins", "o´higgins"}, {"OHiggins"});
        expect(textual("«Niebla»"), {"\"Niebla\"", "“niebla”.", "“Niebla.”"}, {});
        expect(textual("Straße"), {"STRASSE"}, {});
        expect(textual("ΟΔΟΣ"), {"οδος"}, {});
    }

    void tellsApartEverythingElse() {
        expect(textual("C++"), {"c++"}, {"C", "C#"});
        expect(textual("10²"), {"10²"}, {"102"});
        expect(textual("が"), {"か\u3099"}, {"か"});
        expect(textual("काल"), {"काल।"}, {"कल"});
        expect(textual("й"), {"Й"}, {"и"});
        expect(textual("façade"), {}, {"facade"});
        expect(textual("-5"), {}, {"5"});
        expect(textual(".5"), {}, {"5"});
        expect(textual("?"), {" ? "}, {"!"});
        expectAll(textual("a"), Verdict::Unreadable, {"", " \t\u200B"});
    }

    void wantsCaseAndAccentsWhenExact() { expect(textual("Él", true), {"Él", " E\u0301l. "}, {"él", "El"}); }

    void acceptsAnyListedAnswer() {
        expect(makeQuestion({.type = QuestionType::Textual, .prompt = {"?"}, .answers = {{"a"}, {"b"}}}).value(),
               {"A", "B"}, {"c"});
        expect(makeQuestion({.type = QuestionType::Numeric, .prompt = {"?"}, .answers = {{"-7"}, {"4", "1"}}}).value(),
               {"-7", "5"}, {"-6"});
    }

    void judgesAChoiceByItsText() {
        expect(makeQuestion({.prompt = {"?"}, .choices = {{"Tigris"}, {"Nilo", true}}}).value(), {"Nilo", "nilo"},
               {"Tigris", "Ebro", "2"});
        expect(makeQuestion({.prompt = {"?"}, .choices = {{"1 mW", true}, {"1 MW"}}}).value(), {"1 mW", " 1 mW"},
               {"1 MW", "1 mw"});
    }
};

TRIADA_TEST(JudgingTest)

} // namespace triada::trivia

#include "judging_test.moc"
