#include "tests/services/banks/round_trip.h"

#include "core/trivia/questions/fraction.h"
#include "core/trivia/questions/numbers.h"
#include "core/trivia/text/rich_text.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"

#include <algorithm>
#include <cmath>

namespace triada::banks {

namespace {

// In HTML, a text that keeps its spaces becomes code, and one with a formula does not keep them. `$x$` is one too.
void asHtmlKeepsIt(std::string& packed) {
    std::vector<trivia::Run> runs = trivia::RichText(packed).runs();
    for (trivia::Run& run : runs) {
        run.style.code = false;
    }
    const trivia::RichText text(withFormulas(qtText(trivia::RichText(runs).packed())).toStdString());
    packed = text.hasFormula() ? qtText(text.packed()).simplified().remove(u' ').toStdString() : text.packed();
}

void spellOneWay(std::string& number) {
    const auto fraction = trivia::parseFraction(number);
    number = fraction ? fraction->spelling : trivia::parseNumber(number).value_or(trivia::Decimal()).toString();
}

void makeComparable(std::vector<trivia::Answer>& answers, bool numeric) {
    for (trivia::Answer& answer : answers) {
        answer.percent = std::round(answer.percent);
        if (numeric) {
            spellOneWay(answer.text);
            spellOneWay(answer.tolerance);
        }
    }
}

void makeComparable(std::vector<trivia::Choice>& choices, bool several = false) {
    const std::vector<double> weights = trivia::weightsOf(choices);
    for (std::size_t index = 0; index < choices.size(); ++index) {
        trivia::Choice& choice = choices[index];
        asHtmlKeepsIt(choice.text);
        const double alone = choice.correct ? 0 : std::max(0.0, choice.percent.value_or(0));
        choice.percent = std::round(several ? weights[index] : alone);
    }
}

// With what means the same spelt the same.
trivia::Draft comparable(const trivia::Question& question, bool withPictures) {
    trivia::Draft draft = question.toDraft();
    trivia::Content passage = draft.prompt.passage.content();
    for (std::string* text : {&draft.prompt.text, &draft.prompt.explanation, &passage.text}) {
        asHtmlKeepsIt(*text);
    }
    makeComparable(draft.answers, draft.type == trivia::QuestionType::Numeric);
    makeComparable(draft.choices, takesSeveralChoices(draft.type));
    makeComparable(draft.spares);
    for (trivia::Pair& pair : draft.pairs) {
        asHtmlKeepsIt(pair.left.text);
        asHtmlKeepsIt(pair.right.text);
    }
    for (trivia::Gap& gap : draft.gaps) {
        makeComparable(gap.answers, gap.numeric);
        makeComparable(gap.choices);
    }
    std::ranges::for_each(draft.otherUnits, spellOneWay, &trivia::OtherUnit::multiplier);
    draft.prompt.passage = trivia::Passage(withPictures ? passage : trivia::Content{passage.text});
    if (!withPictures) {
        draft.prompt.picture = {};
        draft.prompt.pictureDescription.clear();
    }
    return draft;
}

// But for its pictures. The other warnings are of what another program will make of the file.
bool isWrittenWhole(const trivia::QuestionPtr& question, const Writer& writer) {
    static const QRegularExpression noLoss(
        "only Triada reads|^Moodle will|Nearest grade|their order|first gap|lost theirs");
    const QStringList warnings = writer.write({.questions = {question}}).warnings;
    return warnings.filter(noLoss).size() == warnings.size();
}

} // namespace

QByteArray roundTripFailure(const trivia::Bank& bank, const Writer& writer) {
    trivia::Bank whole = bank;
    std::erase_if(whole.questions,
                  [&](const trivia::QuestionPtr& question) { return !isWrittenWhole(question, writer); });
    if (whole.questions.empty()) {
        return {};
    }
    const Export exported = writer.write(whole);
    const bool withPictures = exported.warnings.filter("cannot hold pictures").isEmpty();
    const auto same = [&](const trivia::QuestionPtr& one, const trivia::QuestionPtr& other) {
        return writer.id == std::string_view("trivia")
                   ? one->toDraft() == other->toDraft()
                   : comparable(*one, withPictures) == comparable(*other, withPictures);
    };
    const auto readsBack = [&](const QByteArray& bytes, bool exactly) {
        const trivia::LoadResult result = readBank(bytes);
        const auto* loaded = std::get_if<trivia::LoadedBank>(&result);
        return loaded != nullptr && loaded->format == writer.name && loaded->leftOutCount() == 0 &&
               (!exactly || std::ranges::equal(whole.questions, loaded->bank->questions, same));
    };
    if (!readsBack(exported.bytes, true)) {
        return exported.bytes;
    }
    const QByteArray withLosses = writer.write(bank).bytes;
    return readsBack(withLosses, false) ? QByteArray() : withLosses;
}

} // namespace triada::banks
