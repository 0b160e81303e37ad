#include "tests/services/banks/any_bank.h"

#include "core/trivia/questions/validation.h"
#include "core/trivia/text/delimiters.h"
#include "services/banks/text/words.h"
#include "tests/services/banks/outline.h"

namespace triada::banks {

namespace {

class AnyDraft {
public:
    explicit AnyDraft(Random& random) : random_(random), basic_(random.chance(40)) {}

    trivia::Draft make() {
        trivia::Draft draft{random_.pick(trivia::allQuestionTypes)};
        const int gaps = draft.type == trivia::QuestionType::Gaps ? random_.between(1, 3) : 0;
        draft.prompt = prompt(gaps);
        draft.choices = choices(takesSeveralChoices(draft.type), true);
        draft.answers = answers(draft.type == trivia::QuestionType::Numeric);
        draft.unit = maybeWords();
        draft.shuffle = random_.chance(50);
        draft.exact = random_.chance(50);
        draft.card = seldom();
        if (seldom()) {
            draft.otherUnits.push_back({words(), "0,001"});
        }
        for (int count = random_.between(2, 4); count > 0; --count) {
            draft.pairs.push_back({choice(true), {words()}});
        }
        draft.spares.resize(random_.below(2), {words()});
        for (int count = 0; count < gaps; ++count) {
            const bool numeric = random_.chance(30);
            draft.gaps.push_back(random_.chance(40) ? trivia::Gap{.choices = choices(false, false)}
                                                    : trivia::Gap{answers(numeric), {}, numeric, random_.chance(30)});
        }
        return draft;
    }

private:
    bool seldom() { return !basic_ && random_.chance(20); }

    std::string words() {
        static const QStringList pieces =
            QStringLiteral(
                "a¦ñ¦😀¦ ¦  ¦\n¦\n\n¦\t¦\u00A0¦\\¦\\n¦n¦eq¦$¦{¦}¦=¦~¦#¦####¦:¦::¦//¦/¦%50%¦*¦->¦..¦[html]¦$CATEGORY:¦top¦<¦>¦&¦&amp;¦"
                "<b>¦</b>¦<br>¦]]>¦\"¦'¦,¦;¦|¦+¦-¦@¦=\"¦1¦2¦B¦1.500¦T¦true¦Question¦ANSWER: A¦#Q ¦```¦{1:SA:¦[[1]]")
                .split(u'¦');
        QString text;
        for (int count = random_.between(1, 5); count > 0 || text.trimmed().isEmpty(); --count) {
            text += random_.pick(pieces);
        }
        return coreText(text);
    }

    std::string maybeWords() { return random_.chance(50) ? words() : std::string(); }

    std::string shownText(int gaps = 0) {
        std::vector<trivia::Run> runs{{words()}};
        if (seldom()) {
            runs.push_back({"dos", {random_.chance(50), random_.chance(50), random_.chance(50), random_.chance(50)}});
            runs.push_back({" y x"});
            runs.push_back({"2", {.script = random_.chance(50) ? trivia::Script::Raised : trivia::Script::Lowered}});
            runs.push_back({" "});
            runs.push_back({"\\frac{a}{b}<1",
                            {},
                            random_.chance(50) ? trivia::RunKind::Formula : trivia::RunKind::DisplayFormula});
        }
        for (int count = 0; count < gaps; ++count) {
            runs.push_back({random_.chance(50) ? " " : ""});
            runs.push_back({.kind = trivia::RunKind::Gap});
            runs.push_back({maybeWords()});
        }
        return trivia::findFormulas(trivia::RichText(std::move(runs))).packed();
    }

    static trivia::Picture picture() {
        static const trivia::Picture shared(encodedImage({2, 2}).toStdString());
        return shared;
    }

    trivia::Prompt prompt(int gaps) {
        trivia::Prompt prompt{shownText(gaps), std::chrono::seconds(random_.between(1, 600)), maybeWords(),
                              random_.chance(50) ? shownText() : std::string()};
        if (random_.chance(20)) {
            prompt.picture = picture();
            prompt.pictureDescription = maybeWords();
        }
        if (seldom()) {
            prompt.passage = trivia::Passage({shownText(), seldom() ? picture() : trivia::Picture()});
        }
        prompt.points = seldom() ? 2.5 : 1;
        prompt.level = seldom() ? random_.between(1, 3) : 0;
        return prompt;
    }

    trivia::Choice choice(bool pictured) {
        if (pictured && seldom() && seldom()) {
            return {maybeWords(), false, picture(), maybeWords()};
        }
        return {shownText()};
    }

    std::vector<trivia::Choice> choices(bool several, bool pictured) {
        std::vector<trivia::Choice> choices;
        const bool weighted = seldom();
        for (int count = random_.between(2, 10); count > 0; --count) {
            trivia::Choice& next = choices.emplace_back(choice(pictured));
            next.correct = count == 1 || (several && random_.chance(40));
            if (weighted && (several || !next.correct)) {
                next.percent = (several && !next.correct ? -25 : 25) * random_.between(1, 3);
            }
        }
        random_.shuffle(choices);
        return choices;
    }

    std::vector<trivia::Answer> answers(bool numeric) {
        static const std::vector<std::string> numbers{"0", "7", "3.14", "2,5", "1.500", "1e-6", "1 000", "1.234.567"};
        std::vector<trivia::Answer> answers;
        for (int count = random_.between(1, 3); count > 0; --count) {
            const std::string number = (random_.chance(30) ? "-" : "") + (seldom() ? "1 1/3" : random_.pick(numbers));
            answers.push_back({numeric ? number : words(), random_.chance(50) ? random_.pick(numbers) : "",
                               seldom() ? 50 * random_.below(2) : trivia::fullPercent});
        }
        return answers;
    }

    Random& random_;
    bool basic_; // With nothing that version 1 lacks, but perhaps its type.
};

} // namespace

trivia::Bank anyBank(Seed seed) {
    Random random(seed);
    trivia::Bank bank;
    for (const int size = random.between(1, 5); std::ssize(bank.questions) < size;) {
        if (auto question = trivia::makeQuestion(AnyDraft(random).make())) {
            bank.questions.push_back(*question);
        }
    }
    return bank;
}

} // namespace triada::banks
