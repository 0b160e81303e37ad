#include "services/banks/documents/question_starts.h"

#include <algorithm>
#include <utility>

namespace triada::banks::documents {
namespace {

bool isRoman(const ExamLine& line) {
    return line.pattern.startsWith(u'i') || line.pattern.startsWith(u"(i");
}

bool follows(const ExamLine& line, const ExamLine* previous) {
    return previous != nullptr && line.kind == previous->kind && line.pattern == previous->pattern &&
           line.value == previous->value + 1;
}

qsizetype indentOf(const ExamLine& line) {
    const QString& text = line.line.text();
    return std::ranges::find_if(text, [](QChar next) { return !next.isSpace(); }) - text.begin();
}

} // namespace

QuestionStarts::QuestionStarts(ExamLines lines) : lines_(lines) {
    int numbers = 0;
    int letteredRuns = 0;
    int numberedRuns = 0;
    int blanks = 0;
    int questionMarks = 0;
    bool numberSinceRun = false;
    romanNumbers_ = std::ranges::none_of(
        lines, [](const ExamLine& line) { return line.kind == LineKind::Numbered && !isRoman(line); });
    for (const ExamLine& line : lines) {
        if (line.kind == LineKind::Numbered && isRoman(line) == romanNumbers_) {
            ++numbers;
            numberSinceRun = true;
        } else if (line.is(LineKind::Lettered, 1)) {
            ++letteredRuns;
            numberedRuns += std::exchange(numberSinceRun, false) ? 1 : 0;
        }
        blanks += line.line.afterBlank ? 1 : 0;
        questionMarks += line.line.text().trimmed().endsWith(u'?') ? 1 : 0;
    }
    if (numbers > 0 && (letteredRuns == 0 || 2 * numberedRuns > letteredRuns)) {
        sign_ = Sign::Number;
    } else if (letteredRuns == 0 && std::ranges::none_of(lines, &ExamLine::boxed)) {
        sign_ = blanks + 1 >= questionMarks ? Sign::BlankLine : Sign::QuestionMark;
    }
}

bool QuestionStarts::at(std::size_t index) {
    const ExamLine& line = lines_[index];
    const bool isText = line.kind == LineKind::Text && !line.line.verbatim && !isGreeting(line.line.text());
    switch (sign_) {
    case Sign::Number:
        return atNumber(index);
    case Sign::BlankLine: {
        const bool opensBlock = index == 0 || line.line.afterBlank || lines_[index - 1].line.heading;
        const bool hasMore = index + 1 < lines_.size() && !lines_[index + 1].line.afterBlank && !line.line.heading;
        return isText && opensBlock && (hasMore || line.line.text().trimmed().endsWith(u'?'));
    }
    case Sign::QuestionMark:
        return isText && asks(line.line);
    case Sign::None:
        break;
    }
    return false;
}

bool QuestionStarts::atNumber(std::size_t index) {
    const ExamLine& line = lines_[index];
    if (line.kind != LineKind::Numbered) {
        inStem_ &= line.kind != LineKind::Lettered && line.kind != LineKind::Answer;
        listItem_ = inStem_ || line.kind == LineKind::Text ? listItem_ : nullptr;
        return false;
    }
    const ExamLine* next = nextLabelled(index);
    const bool hasBody = next != nullptr && (next->is(LineKind::Lettered, 1) || next->kind == LineKind::Answer);
    const bool isNextQuestion = follows(line, question_);
    // "5." after a question 4 whose own list has just reached "4.".
    const bool standsApart =
        line.line.afterBlank || asks(line.line) || (listItem_ != nullptr && indentOf(line) < indentOf(*listItem_));
    const bool goesOnWithList = follows(line, listItem_) && !(isNextQuestion && standsApart);
    const bool opensList = question_ != nullptr && line.value == 1 && next != nullptr && follows(*next, &line) &&
                           !line.line.text().trimmed().endsWith(u'?') && !lines_[index - 1].line.heading &&
                           (inStem_ || !line.line.afterBlank);
    if (goesOnWithList || opensList || isRoman(line) != romanNumbers_) {
        listItem_ = &line;
        return false;
    }
    constexpr int mostSkipped = 10;
    if (inStem_ && !line.line.afterBlank && line.value > question_->value + mostSkipped) {
        return false;
    }
    const bool mayRestart = question_ == nullptr || line.value == 1 || line.pattern == question_->pattern;
    const bool looksLikeOne = line.line.afterBlank || line.line.text().contains(u'?') || question_ == nullptr;
    if (!isNextQuestion && !(hasBody && (!inStem_ || mayRestart)) && !(mayRestart && looksLikeOne)) {
        return false;
    }
    question_ = &line;
    listItem_ = nullptr;
    inStem_ = true;
    return true;
}

const ExamLine* QuestionStarts::nextLabelled(std::size_t index) const {
    constexpr std::size_t farthest = 30;
    const ExamLines ahead = lines_.subspan(index + 1, std::min(farthest, lines_.size() - index - 1));
    const auto found = std::ranges::find_if(ahead, [](const ExamLine& line) {
        return line.kind == LineKind::Numbered || line.kind == LineKind::Lettered || line.kind == LineKind::Answer;
    });
    return found != ahead.end() ? &*found : nullptr;
}

} // namespace triada::banks::documents
