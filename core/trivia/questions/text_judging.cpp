// A typed text is compared with the listed answers through ever looser keys, and the first key that matches any of them
// decides. So the answer that it resembles most is the one that counts: with "cantó" right and "canto" wrong, "Canto."
// is wrong, though it would be right if "canto" were not listed.
#include "core/trivia/questions/text_matching.h"
#include "core/trivia/questions/typed_judging.h"
#include "core/trivia/questions/unicode.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace triada::trivia {

namespace {

std::optional<std::u32string> afterArticle(const std::u32string& key) {
    for (const std::u32string_view article :
         {U"el ", U"la ", U"los ", U"las ", U"lo ", U"un ", U"una ", U"unos ", U"unas ", U"the "}) {
        if (key.starts_with(article)) {
            return key.substr(article.size());
        }
    }
    return std::nullopt;
}

// One letter added, dropped or changed, or two neighbours swapped.
bool isOneSlipApart(std::u32string_view one, std::u32string_view other) {
    while (!one.empty() && !other.empty() && one.front() == other.front()) {
        one.remove_prefix(1);
        other.remove_prefix(1);
    }
    while (!one.empty() && !other.empty() && one.back() == other.back()) {
        one.remove_suffix(1);
        other.remove_suffix(1);
    }
    const bool swapped = one.size() == 2 && other.size() == 2 && one[0] == other[1] && one[1] == other[0];
    return swapped || std::max(one.size(), other.size()) == 1;
}

class TextJudge {
public:
    TextJudge(std::string_view typed, const std::vector<Answer>& answers, const TextRules& rules)
        : typed_(typed), answers_(answers), rules_(rules), lenient_(!rules.exact) {}

    [[nodiscard]] Judgement judge() const {
        if (const auto percent = asSpelt()) {
            return judgementOf(*percent / fullPercent);
        }
        const std::optional<double> plainly = plainlyMatched();
        const std::optional<double> loosely = looselyMatched();
        if (loosely && !plainly && isCopiedFrom(rules_.question, typed_)) {
            return judgementOf(0);
        }
        if (const auto percent = loosely ? loosely : plainly) {
            return judgementOf(*percent / fullPercent);
        }
        return {.verdict = Verdict::Wrong, .nearMiss = isNearMiss()};
    }

private:
    // The most that is earned by any answer that fits.
    template <class Fits>
    [[nodiscard]] std::optional<double> bestOf(Fits fits) const {
        std::optional<double> best;
        for (const Answer& answer : answers_) {
            if (answer.percent > best && fits(answer)) {
                best = answer.percent;
            }
        }
        return best;
    }

    [[nodiscard]] std::optional<double> bestWith(Overlooked overlooked) const {
        const std::u32string key = answerKey(typed_, overlooked);
        return bestOf([&](const Answer& answer) { return answerKey(answer.text, overlooked) == key; });
    }

    [[nodiscard]] std::optional<double> asSpelt() const {
        if (const auto percent = bestWith({})) {
            return percent;
        }
        constexpr Overlooked caseAside{.letterCase = true};
        const std::u32string key = answerKey(typed_, caseAside);
        return bestOf(
            [&](const Answer& answer) { return !answer.isRight() && answerKey(answer.text, caseAside) == key; });
    }

    // The leniency that holds even for a text copied from the question.
    [[nodiscard]] std::optional<double> plainlyMatched() const {
        const Strictness strictness = lenient_ ? Strictness::Lenient : Strictness::Exact;
        const std::string key = matchingKey(typed_, strictness);
        return bestOf([&](const Answer& answer) { return matchingKey(answer.text, strictness) == key; });
    }

    [[nodiscard]] std::optional<double> looselyMatched() const {
        for (const Overlooked overlooked :
             {Overlooked{.letterCase = lenient_, .typography = true},
              Overlooked{.letterCase = lenient_, .typography = true, .endMarks = true},
              Overlooked{.letterCase = lenient_, .typography = true, .endMarks = true, .innerMarks = lenient_},
              loosest()}) {
            if (const auto percent = bestWith(overlooked)) {
                return percent;
            }
        }
        Overlooked withAccents = loosest();
        withAccents.accents = false;
        const auto percent = bestAfterArticle(withAccents);
        return percent ? percent : bestAfterArticle(loosest());
    }

    [[nodiscard]] std::optional<double> bestAfterArticle(Overlooked overlooked) const {
        const auto rest = typedAfterArticle(overlooked);
        if (!rest) {
            return std::nullopt;
        }
        return bestOf([&](const Answer& answer) { return answerKey(answer.text, overlooked) == *rest; });
    }

    // Nothing if what follows has an article too: then it is not only the player who put one.
    [[nodiscard]] std::optional<std::u32string> typedAfterArticle(Overlooked overlooked) const {
        auto rest = lenient_ && !rules_.articlesCount ? afterArticle(answerKey(typed_, overlooked)) : std::nullopt;
        return rest && !afterArticle(*rest) ? rest : std::nullopt;
    }

    [[nodiscard]] bool isNearMiss() const {
        constexpr int fewestLetters = 5;
        const std::u32string whole = compose(answerKey(typed_, loosest()));
        const std::u32string rest = compose(typedAfterArticle(loosest()).value_or(U""));
        return std::ranges::any_of(answers_, [&](const Answer& answer) {
            const std::u32string key = compose(answerKey(answer.text, loosest()));
            return answer.isRight() && std::ranges::count_if(key, isLetter) >= fewestLetters &&
                   (isOneSlipApart(key, whole) || isOneSlipApart(key, rest));
        });
    }

    [[nodiscard]] Overlooked loosest() const {
        return {
            .letterCase = lenient_, .typography = true, .endMarks = true, .innerMarks = lenient_, .accents = lenient_};
    }

    std::string_view typed_;
    const std::vector<Answer>& answers_;
    const TextRules& rules_;
    bool lenient_;
};

} // namespace

Judgement judgementOf(double credit) {
    constexpr double finest = 1e12;
    const double kept = std::clamp(std::round(credit * finest) / finest, 0.0, 1.0);
    return {.verdict = kept >= 1 ? Verdict::Right : Verdict::Wrong, .credit = kept > 0 ? kept : 0};
}

Judgement judgeText(std::string_view typed, const std::vector<Answer>& answers, const TextRules& rules) {
    return isBlank(typed) ? Judgement() : TextJudge(typed, answers, rules).judge();
}

} // namespace triada::trivia
