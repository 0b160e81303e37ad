#include "services/banks/documents/question_lines.h"

#include "core/trivia/questions/draft.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks::documents {
namespace {

using Labels = ExamQuestion::Labels;

bool endsSentence(const Line& line) {
    const QStringView text = QStringView(line.text()).trimmed();
    return text.isEmpty() || QStringView(u".:;?!\uFFFC").contains(text.back());
}

bool wrapsInto(const Line& line, const ExamLine& next) {
    constexpr qsizetype fullLine = 55;
    const QStringView text = QStringView(next.line.text()).trimmed();
    const qsizetype lastLineLength = line.text().size() - line.text().lastIndexOf(u'\n') - 1;
    return next.kind == LineKind::Text && !next.line.afterBlank && !next.line.verbatim && !next.line.heading &&
           !endsSentence(line) && (text.front().isLower() || (lastLineLength >= fullLine && text.front() != u'¿'));
}

void appendLine(Line& text, const ExamLine& next) {
    if (!text.text().isEmpty()) {
        text.append(wrapsInto(text, next) ? u" " : u"\n");
    }
    text.append(next.line.verbatim ? next.line : next.line.trimmed());
}

bool isRemark(const ExamLine& line) {
    return line.kind == LineKind::Answer || line.kind == LineKind::Explanation;
}

// The place of the choice after the one at `index`, or 0 if that is the last. Only lettered choices may have several
// lines between them, since only their letters prove that the list goes on.
std::size_t nextChoice(ExamLines lines, std::size_t index) {
    constexpr std::size_t longestChoice = 30;
    const ExamLine& choice = lines[index];
    for (std::size_t next = index + 1; next < lines.size() && next <= index + longestChoice; ++next) {
        const ExamLine& line = lines[next];
        if (line.kind == choice.kind && line.pattern == choice.pattern) {
            return choice.kind == LineKind::Bulleted || line.value > 1 ? next : 0;
        }
        if (choice.kind == LineKind::Lettered && line.kind == LineKind::Lettered && line.value == choice.value + 1) {
            return next; // Its letter was typed in the other case.
        }
        const bool continues =
            line.line.verbatim || line.line.text().front().isSpace() || wrapsInto(lines[next - 1].line, line);
        if (isRemark(line) || line.is(LineKind::Lettered, 1) || (choice.kind != LineKind::Lettered && !continues)) {
            break;
        }
    }
    return 0;
}

// The places of the choices in the list that starts there, or none if no list of at least two does.
std::vector<std::size_t> choicesFrom(ExamLines lines, std::size_t start) {
    const ExamLine& first = lines[start];
    std::vector<std::size_t> places;
    if (first.kind == LineKind::Bulleted || first.is(LineKind::Lettered, 1) || first.is(LineKind::Numbered, 1)) {
        for (std::size_t place = start; places.empty() || place != 0; place = nextChoice(lines, place)) {
            places.push_back(place);
        }
    }
    return places.size() >= 2 ? places : std::vector<std::size_t>();
}

// A list of statements may stand between a question and its choices, which then follow closely.
bool leadsToChoices(ExamLines lines, std::size_t lastItem, bool opened) {
    const bool lettered = lines[lastItem].kind == LineKind::Lettered;
    const std::size_t reach = lettered || !opened ? 1 : 12;
    for (std::size_t next = lastItem + 1; next < lines.size() && next <= lastItem + reach && !isRemark(lines[next]);
         ++next) {
        const bool surer =
            lines[next].is(LineKind::Lettered, 1) || (!lettered && lines[next].boxed && !lines[lastItem].boxed);
        if (surer && !choicesFrom(lines, next).empty()) {
            return true;
        }
    }
    return false;
}

ExamChoice choiceOf(const ExamLine& line, ExamLines more) {
    static const QRegularExpression tickAfter(
        R"(\s*+(?:[←<-]++\s*+)?(?:[✅✔✓☑]\x{FE0F}?\s*+)?(?:[(\[]\s*+(?:[✅✔✓]\x{FE0F}?\s*+)?(?:(?:respuesta |opci[oó]n )?correct[ao]?(?: answer)?|right answer)\s*+[)\]]|(?<=[✅✔✓☑←\x{FE0F}]|[✅✔✓☑←\x{FE0F}] |<- )(?:(?:respuesta )?correct[ao]?(?: answer)?)?)[\s.✅✔✓\x{FE0F}]*+$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression crossAfter(R"(\s*+(?:[❌✗✘]|\(incorrect[ao]?\))\s*+$)",
                                               QRegularExpression::CaseInsensitiveOption);
    const Line text = joinLines(line.body(), more);
    const qsizetype tail = std::max<qsizetype>(text.text().size() - 60, 1);
    const qsizetype tick = text.text().indexOf(tickAfter, tail);
    const qsizetype end = tick > 0 ? tick : text.text().indexOf(crossAfter, tail);
    return {line.line.slice(0, line.bodyAt), end > 0 ? text.slice(0, end) : text, line.starred,
            line.ticked || tick > 0};
}

// Gives the place after the last choice.
std::size_t readListedChoices(ExamLines lines, const std::vector<std::size_t>& places, ExamQuestion& question) {
    std::size_t end = places.back() + 1;
    const auto belongsToLast = [&](const ExamLine& line) {
        const bool startsNextQuestion =
            end + 1 < lines.size() && lines[end + 1].is(LineKind::Lettered, 1) && !line.line.text().front().isSpace();
        const bool needed = end == places.back() + 1 && lines[end - 1].body().isBlank(); // The label stands alone.
        const bool indented =
            line.kind == LineKind::Text && !line.line.afterBlank && line.line.text().front().isSpace();
        return line.line.verbatim || needed ||
               (!startsNextQuestion && (indented || wrapsInto(lines[end - 1].line, line)));
    };
    while (end < lines.size() && !isRemark(lines[end]) && belongsToLast(lines[end])) {
        ++end;
    }
    const LineKind kind = lines[places.front()].kind;
    question.labels =
        kind == LineKind::Lettered ? Labels::Letters : (kind == LineKind::Numbered ? Labels::Numbers : Labels::Bullets);
    // By label, since choices in two columns come as a, c, b, d.
    std::multimap<int, ExamChoice> byLabel;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const std::size_t from = places[index] + 1;
        const std::size_t to = index + 1 < places.size() ? places[index + 1] : end;
        byLabel.emplace(lines[places[index]].value, choiceOf(lines[places[index]], lines.subspan(from, to - from)));
    }
    for (auto& [label, choice] : byLabel) {
        question.choices.push_back(std::move(choice));
        question.lettersInOrder &= kind == LineKind::Bulleted || label == std::ssize(question.choices);
    }
    return end;
}

// With no labels, the choices can only be the lines under the one that asks. Gives the place after them.
std::size_t readBareChoices(ExamLines lines, std::size_t body, ExamQuestion& question) {
    const ExamLines text = lines.first(body);
    const auto asking = std::ranges::find_if(text, [](const ExamLine& line) { return asks(line.line); });
    const std::size_t start =
        asking == text.end() ? (text.front().body().isBlank() ? 2 : 1) : asking - text.begin() + 1;
    std::size_t end = std::min(start, body);
    const bool spaced = start + 1 < body && text[start + 1].line.afterBlank;
    while (end < body && !text[end].line.heading && !isGreeting(text[end].line.text()) &&
           (end == start || spaced || !text[end].line.afterBlank)) {
        ++end;
    }
    end = body < lines.size() ? body : end; // All that stands before an answer line is its question's.
    question.stem = question.wholeText = joinLines(text.front().body(), text.subspan(1, end - 1));
    const ExamLines choices = end > start ? text.subspan(start, end - start) : ExamLines();
    if (std::ssize(choices) >= trivia::minChoices && std::ssize(choices) <= trivia::maxChoices &&
        std::ranges::none_of(choices, [](const ExamLine& line) { return line.line.verbatim; })) {
        question.stem = joinLines(text.front().body(), text.subspan(1, start - 1));
        for (const ExamLine& line : choices) {
            question.choices.push_back(choiceOf(line, {}));
        }
    }
    return end;
}

// Gives the place after the answer and the explanation.
std::size_t readRemarks(ExamLines lines, std::size_t place, ExamQuestion& question) {
    static const QRegularExpression spaceToWriteIn = wholly(R"([\s_.…-]*+)");
    while (place < lines.size() && isRemark(lines[place])) {
        const ExamLine& remark = lines[place++];
        const bool isAnswer = remark.kind == LineKind::Answer;
        Line text = remark.body();
        if (text.isBlank() && place < lines.size() && !isRemark(lines[place]) && !lines[place].line.heading &&
            !asks(lines[place].line)) {
            text = lines[place++].line.trimmed();
        }
        // The rest of the paragraph explains, unless it is the next question with no blank line before it.
        std::size_t end = place;
        while (end < lines.size() && !lines[end].line.afterBlank && !lines[end].line.heading && !isRemark(lines[end]) &&
               !lines[end].is(LineKind::Lettered, 1)) {
            ++end;
        }
        end = end < lines.size() && lines[end].is(LineKind::Lettered, 1) ? place : end;
        const ExamLines more = lines.subspan(place, end - place);
        place = end;
        if (!isAnswer) {
            question.explanation = joinLines(text, more);
            continue;
        }
        if (!matches(spaceToWriteIn, text.text())) {
            question.answers.push_back(text);
        }
        question.explanation = more.empty() ? question.explanation : joinLines({}, more);
    }
    return place;
}

} // namespace

std::size_t findQuestionBody(ExamLines lines, bool opened) {
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const ExamLine& line = lines[index];
        const bool headsChoices =
            index + 1 < lines.size() && line.body().isBlank() && !choicesFrom(lines, index + 1).empty();
        if (line.kind == LineKind::Answer && !headsChoices) {
            return index;
        }
        const std::vector<std::size_t> places = choicesFrom(lines, index);
        if (places.empty()) {
            continue;
        }
        const std::size_t after = places.back() + 1;
        const bool sure = line.kind == LineKind::Lettered || line.boxed || opened ||
                          lines[index - 1].line.text().trimmed().endsWith(u'?') ||
                          (after < lines.size() && lines[after].kind == LineKind::Answer);
        if (sure && !leadsToChoices(lines, places.back(), opened)) {
            return index;
        }
        index = places.back();
    }
    return lines.size();
}

std::size_t readQuestionLines(ExamLines lines, std::size_t body, ExamQuestion& question) {
    static const QRegularExpression headingOfChoices = wholly(
        R"((?i)\s*(?:opciones|options|choices|alternativas|respuestas?|answers?|seleccione una|select one)(?: de respuesta)?:?\s*)");
    const ExamLine& first = lines.front();
    question.line = first.line.number;
    question.number = first.kind == LineKind::Numbered ? first.value : 0;
    ExamLine opening = first;
    opening.bodyAt = first.kind == LineKind::Numbered ? first.bodyAt : 0;
    const std::vector<std::size_t> places = body < lines.size() ? choicesFrom(lines, body) : std::vector<std::size_t>();
    if (places.empty()) {
        return readRemarks(lines, readBareChoices(lines, body, question), question);
    }
    const std::size_t stemEnd = body > 1 && matches(headingOfChoices, lines[body - 1].line.text()) ? body - 1 : body;
    question.stem = joinLines(opening.body(), lines.subspan(1, stemEnd - 1));
    const std::size_t end = readListedChoices(lines, places, question);
    if (question.labels != Labels::Letters) {
        question.wholeText = joinLines(opening.body(), lines.subspan(1, end - 1));
    }
    return readRemarks(lines, end, question);
}

Line joinLines(Line first, ExamLines more) {
    for (const ExamLine& line : more) {
        appendLine(first, line);
    }
    return first;
}

} // namespace triada::banks::documents
