#include "services/banks/import.h"

#include "core/trivia/questions/numbers.h"
#include "services/banks/limits.h"
#include "services/banks/text/words.h"
#include "services/banks/xml/xml_reader.h"
#include "services/wording/fault_text.h"

#include <algorithm>

namespace triada::banks {

namespace {

qint64 textBytesOf(const trivia::Draft& draft) {
    std::size_t total = draft.prompt.text.size() + draft.prompt.category.size() + draft.prompt.explanation.size();
    for (const trivia::Choice& choice : draft.choices) {
        total += choice.text.size();
    }
    for (const trivia::Answer& answer : draft.answers) {
        total += answer.text.size();
    }
    return static_cast<qint64>(total);
}

} // namespace

Import::Import(ImportRequest request) : request_(std::move(request)), pictures_(request_.path) {}

bool Import::proceed(double fractionDone) {
    if (const auto percent = static_cast<int>(fractionDone * 100); request_.progress && percent > percentReported_) {
        percentReported_ = percent;
        request_.progress(percent);
    }
    return !stopped();
}

bool Import::proceed(std::size_t done, std::size_t total) {
    return proceed(static_cast<double>(done) / static_cast<double>(total + 1));
}

bool Import::stopped() const {
    return refusal_ || question_ || request_.cancel.cancelled();
}

void Import::setTitle(QStringView title) {
    bank_.title = coreText(title.left(trivia::maxTextLength));
}

void Import::setLanguage(QStringView language) {
    bank_.language = coreText(language.left(trivia::maxTextLength));
}

void Import::add(int line, DraftResult draft) {
    if (!draft) {
        leaveOut(line, draft.error());
        return;
    }
    textBytes_ += textBytesOf(*draft);
    if (textBytes_ > maxUnpackedBytes) {
        refuse(Refusal{line, Causes::tooLargeUnpacked()});
    }
    const std::vector<std::string> merged = trivia::mergeRepeatedChoices(*draft);
    noteAmbiguousNumbers(line, *draft);
    noteUntypeableAnswer(line, *draft);
    auto question = trivia::makeQuestion(std::move(*draft));
    if (!question) {
        leaveOut(line, trivia::describe(question.error()));
        return;
    }
    for (const std::string& choice : merged) {
        note(line, tr("The choice “%1” is given twice, and is shown once.").arg(excerpt(qtText(choice))));
    }
    bank_.questions.push_back(std::move(*question));
    countQuestion(line);
}

void Import::leaveOut(int line, const QString& cause) {
    // Notes are about questions that play.
    while (!problems_.empty() && problems_.back().line == line &&
           problems_.back().kind == trivia::BankProblem::Kind::Note) {
        problems_.pop_back();
    }
    problems_.push_back({trivia::BankProblem::Kind::LeftOut, line, cause});
    countQuestion(line);
}

void Import::note(int line, const QString& remark) {
    if (std::ssize(problems_) < maxQuestions) {
        problems_.push_back({trivia::BankProblem::Kind::Note, line, remark});
    }
}

void Import::refuse(const std::optional<Refusal>& refusal) {
    if (!refusal_) {
        refusal_ = refusal;
    }
}

void Import::ask(trivia::RightChoiceNeeded question) {
    question_ = std::move(question);
    question_->path = request_.path;
}

void Import::finishXml(XmlReader& xml) {
    if (!stopped()) {
        refuse(xml.finish());
    }
}

trivia::LoadResult Import::finish(const QString& format, bool native) {
    if (request_.cancel.cancelled()) {
        return trivia::LoadCancelled{};
    }
    if (refusal_) {
        return trivia::LoadError{request_.path, refusal_->line, refusal_->cause};
    }
    if (question_) {
        return std::move(*question_);
    }
    if (!bank_.questions.empty()) {
        return trivia::LoadedBank{request_.path, format, native, std::make_shared<trivia::Bank>(std::move(bank_)),
                                  std::move(problems_)};
    }
    const auto first = std::ranges::find(problems_, trivia::BankProblem::Kind::LeftOut, &trivia::BankProblem::kind);
    if (first == problems_.end()) {
        return trivia::LoadError{request_.path, 1, tr("The file has no questions.")};
    }
    return trivia::LoadError{request_.path, first->line, tr("The file has no playable question. %1").arg(first->cause),
                             std::move(problems_)};
}

void Import::countQuestion(int line) {
    if (++questionsSeen_ > maxQuestions) {
        refuse(Refusal{line, Causes::tooManyQuestions()});
    }
}

void Import::noteAmbiguousNumbers(int line, const trivia::Draft& draft) {
    for (const trivia::Answer* answer : trivia::numbersOf(draft)) {
        for (const std::string& number : {answer->text, answer->tolerance}) {
            if (trivia::couldBeThousands(number)) {
                note(line, tr("The mark in “%1” is read as a decimal mark. If it groups thousands, remove it.")
                               .arg(excerpt(qtText(number))));
            }
        }
    }
}

void Import::noteUntypeableAnswer(int line, const trivia::Draft& draft) {
    constexpr int longest = 200;
    const auto isTooLong = [](const trivia::Answer& answer) {
        return std::ssize(answer.text) > longest && qtText(answer.text).size() > longest;
    };
    if (!draft.answers.empty() && std::ranges::all_of(draft.answers, isTooLong)) {
        note(line, tr("The answer has over %1 characters, which can hardly be typed in time.").arg(longest));
    }
}

tl::unexpected<QString> unplayable(trivia::FaultKind fault) {
    return tl::unexpected(trivia::describe({fault}));
}

} // namespace triada::banks
