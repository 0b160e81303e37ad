#include "core/trivia/questions/numbers.h"
#include "core/trivia/questions/text_matching.h"
#include "core/trivia/questions/typed_judging.h"

#include <algorithm>

namespace triada::trivia {

namespace {

std::string spellingOf(const Answer& answer) {
    const auto fraction = parseFraction(answer.text);
    return fraction ? fraction->spelling : bareNumber(answer.text);
}

// How it is written, whatever its value: "0.50" and "12,25" are both "#.##", and "1 1/2" is "# #/#".
std::string formOf(std::string_view spelling) {
    std::string form;
    bool inDecimals = false;
    for (const char character : spelling) {
        if (character == '.' || character == ',' || character == '\'') {
            inDecimals = true;
            form += form.empty() ? "#." : ".";
        } else if (character >= '0' && character <= '9') {
            form += inDecimals || !form.ends_with('#') ? "#" : "";
        } else if (character != '-' && character != '+') {
            inDecimals = false;
            form += character;
        }
    }
    return form;
}

// Multiplied out, so that nothing is ever rounded.
bool isWithinTolerance(const Ratio& reading, const Answer& answer) {
    const Ratio wanted = parseNumericAnswer(answer.text).value_or(Ratio());
    const Decimal tolerance = parseNumber(answer.tolerance).value_or(Decimal());
    const Decimal difference = reading.numerator * wanted.denominator - wanted.numerator * reading.denominator;
    return difference.magnitude() <= tolerance * reading.denominator * wanted.denominator;
}

// "Write 0.75 as a fraction" is not answered by repeating it, with either decimal mark.
bool isCopiedNumber(std::string question, std::string spelling) {
    std::ranges::replace(question, ',', '.');
    std::ranges::replace(spelling, ',', '.');
    return isCopiedFrom(tidiedNumber(question, LetterCase::Keep), spelling);
}

Judgement judgeMatch(const TypedNumber& number, const Answer& answer, const NumberRules& rules) {
    const bool otherForm = rules.exact && (number.otherUnit || formOf(number.spelling) != formOf(spellingOf(answer)));
    if (answer.percent > 0 && (otherForm || !number.reduced)) {
        return {.verdict = Verdict::Wrong, .nearMiss = answer.isRight()};
    }
    const bool involvesFraction = parseFraction(answer.text) || parseFraction(number.spelling);
    const bool copied = involvesFraction && isCopiedNumber(std::string(rules.question), number.spelling);
    return judgementOf(copied ? 0 : answer.percent / fullPercent);
}

} // namespace

NumberFormat numberFormatOf(const std::vector<Answer>& answers, const std::vector<OtherUnit>& otherUnits) {
    NumberFormat format{.fractions = std::ranges::any_of(
                            answers, [](const Answer& answer) { return parseFraction(answer.text).has_value(); })};
    for (const OtherUnit& unit : otherUnits) {
        format.otherUnits.push_back(unit.name);
    }
    return format;
}

Judgement judgeNumber(std::string_view typed, const std::vector<Answer>& answers, const NumberRules& rules) {
    const auto number = readTypedNumber(
        typed, {std::string(rules.question), std::string(rules.unit), numberFormatOf(answers, rules.otherUnits)});
    if (!number) {
        return {};
    }
    const auto isSpeltSo = [&](const Answer& answer) {
        return !number->otherUnit && spellingOf(answer) == number->spelling;
    };
    if (std::ranges::any_of(answers, [&](const Answer& answer) { return answer.isRight() && isSpeltSo(answer); })) {
        return judgementOf(1);
    }
    Judgement best = judgementOf(0);
    for (Ratio reading : number->readings) {
        if (number->otherUnit) {
            const OtherUnit& unit = rules.otherUnits[*number->otherUnit];
            reading.denominator = reading.denominator * parseNumber(unit.multiplier).value_or(Ratio().denominator);
        }
        const auto first = std::ranges::find_if(
            answers, [&](const Answer& answer) { return isSpeltSo(answer) || isWithinTolerance(reading, answer); });
        if (first == answers.end()) {
            continue;
        }
        Judgement next =
            isSpeltSo(*first) ? judgementOf(first->percent / fullPercent) : judgeMatch(*number, *first, rules);
        if (next.credit > best.credit || (next.nearMiss && best.credit <= 0)) {
            best = std::move(next);
        }
    }
    return best;
}

} // namespace triada::trivia
