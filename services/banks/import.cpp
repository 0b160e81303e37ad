#include "services/banks/import.h"

#include "core/trivia/questions/numbers.h"
#include "core/trivia/text/rich_text.h"
#include "services/banks/limits.h"
#include "services/banks/text/words.h"
#include "services/banks/xml/xml_reader.h"
#include "services/common/log.h"
#include "services/wording/fault_text.h"
#include "services/wording/formula_fault_text.h"

#include <algorithm>

namespace triada::banks {

namespace {

qint64 textBytesOf(const trivia::Draft& draft) {
    std::size_t total = draft.prompt.text.size() + draft.prompt.category.size() + draft.prompt.explanation.size();
    total += draft.prompt.passage.content().text.size();
    for (const trivia::Choice* choice : trivia::allChoicesOf(draft)) {
        total += choice->text.size();
    }
    for (const trivia::Answer* answer : trivia::allAnswersOf(draft)) {
        total += answer->text.size();
    }
    return static_cast<qint64>(total);
}

Omission omissionFor(const trivia::Fault& fault, trivia::Draft draft) {
    const bool unanswered = fault.kind == trivia::FaultKind::NoRightChoice || fault.kind == trivia::FaultKind::NoAnswer;
    return {trivia::describe(fault), unanswered ? Omission::Reason::NoRightAnswer : Omission::Reason::Other,
            std::move(draft)};
}

} // namespace

Import::Import(ImportRequest request)
    : request_(std::move(request)), pictures_(request_.options.pasted.isEmpty() ? request_.path : QString()) {}

void Import::beginStep(double share) {
    stepStart_ = std::max(percentReported_, 0) / 100.0;
    stepLength_ = (1 - stepStart_) * share;
}

bool Import::proceed(double fractionDone) {
    const auto percent = static_cast<int>((stepStart_ + stepLength_ * fractionDone) * 100);
    if (request_.progress && percent > percentReported_) {
        percentReported_ = percent;
        request_.progress(percent);
    }
    return !stopped();
}

bool Import::proceed(std::size_t done, std::size_t total) {
    return proceed(static_cast<double>(done) / static_cast<double>(total + 1));
}

bool Import::stopped() const {
    return refusal_ || request_.cancel.cancelled();
}

void Import::setTitle(QStringView title) {
    bank_.title = coreText(title.left(trivia::maxTextLength));
}

void Import::setLanguage(QStringView language) {
    bank_.language = coreText(language.left(trivia::maxTextLength));
}

void Import::add(int line, DraftResult draft, QStringView text) {
    if (!draft && draft.error().draft && std::ranges::count(request_.options.forgiven, draft.error().reason) > 0) {
        Omission forgiven = std::move(draft.error());
        note(line, tr("The question plays all the same. %1").arg(forgiven.cause));
        draft = std::move(*forgiven.draft);
    }
    if (!draft) {
        leaveOut(line, std::move(draft.error()), text);
        return;
    }
    textBytes_ += textBytesOf(*draft);
    if (textBytes_ > maxUnpackedBytes) {
        refuse(Refusal{line, Causes::tooLargeUnpacked()});
    }
    const std::vector<std::string> merged = trivia::mergeRepeatedChoices(*draft);
    noteAmbiguousNumbers(line, *draft);
    noteUntypeableAnswer(line, *draft);
    noteUnreadFormulas(line, *draft);
    auto question = trivia::takeQuestion(*draft);
    if (!question) {
        leaveOut(line, omissionFor(question.error(), std::move(*draft)));
        return;
    }
    for (const std::string& choice : merged) {
        note(line, tr("The choice “%1” is given twice, and is shown once.").arg(excerpt(qtText(choice))));
    }
    bank_.questions.push_back(std::move(*question));
    countQuestion(line);
}

void Import::leaveOut(int line, Omission omission, QStringView text) {
    // Notes are about questions that play.
    while (!problems_.empty() && problems_.back().line == line &&
           problems_.back().kind == trivia::BankProblem::Kind::Note) {
        problems_.pop_back();
    }
    if (!omission.draft && !text.isEmpty()) {
        omission.draft.emplace().prompt.text = coreText(text.left(trivia::maxTextLength));
    }
    // A small file can name one long text many times.
    const bool kept = omission.draft && (omittedBytes_ += textBytesOf(*omission.draft)) <= maxFileBytes;
    record({trivia::BankProblem::Kind::LeftOut, line, std::move(omission.cause), omission.reason,
            kept ? std::make_shared<const trivia::Draft>(std::move(*omission.draft)) : nullptr});
    countQuestion(line);
}

void Import::note(int line, const QString& remark) {
    if (std::ssize(problems_) < maxQuestions) {
        record({trivia::BankProblem::Kind::Note, line, remark});
    }
}

void Import::refuse(const std::optional<Refusal>& refusal) {
    if (!refusal_) {
        refusal_ = refusal;
    }
}

trivia::Instruction Import::instructionFor(const trivia::FilePart& part) const {
    const QString layout = part.layoutKey();
    trivia::Instruction told;
    for (const trivia::Instruction& next : request_.options.instructions) {
        if ((next.layout.isEmpty() || next.layout == layout) &&
            (next.part.isEmpty() || keyword(next.part) == keyword(part.name))) {
            told = next;
        }
    }
    return told;
}

QString Import::choose(trivia::FilePart part, const trivia::Instruction& told, bool aside) {
    using Problem = trivia::BankProblem;
    constexpr std::size_t mostPartsKept = 200;
    const trivia::Reading* fit = part.columnsProposed ? nullptr : part.onlyFit();
    const trivia::Reading* named = fit == nullptr || told.insists ? part.find(told.reading) : nullptr;
    const trivia::Reading* used = named != nullptr ? named : fit;
    part.told = named != nullptr || !told.columns.empty();
    part.used = used != nullptr ? used->id : QString();
    qCDebug(banksLog) << "part with" << part.readings.size() << "readings; used" << part.used << "told" << part.told;
    if (used == nullptr) {
        record({aside ? Problem::Kind::Note : Problem::Kind::LeftOut, part.line, tr("Not read. %1").arg(part.doubt),
                Problem::Reason::UnreadPart});
    } else if (told.insists && named == nullptr && !told.reading.isEmpty()) {
        note(part.line, tr("There is no reading “%1” here, so “%2” is used.").arg(excerpt(told.reading), used->id));
    }
    QString id = part.used;
    if (parts_.size() < mostPartsKept) {
        parts_.push_back(std::move(part));
    }
    return id;
}

void Import::record(trivia::BankProblem problem) {
    problem.part = partName_;
    problem.playableBefore = static_cast<int>(bank_.questions.size());
    problems_.push_back(std::move(problem));
}

void Import::finishXml(XmlReader& xml) {
    if (!stopped()) {
        refuse(xml.finish());
    }
}

trivia::LoadResult Import::finish(const QString& format) {
    if (request_.cancel.cancelled()) {
        return trivia::LoadCancelled{};
    }
    if (refusal_) {
        qCInfo(banksLog).noquote() << "refused" << format << "at line" << refusal_->line;
        return trivia::LoadError{request_.path, refusal_->line, refusal_->cause};
    }
    qCInfo(banksLog).noquote() << "read" << format << "with" << bank_.questions.size() << "questions,"
                               << problems_.size() << "problems";
    if (!bank_.questions.empty()) {
        return trivia::LoadedBank{request_.path, format, std::make_shared<trivia::Bank>(std::move(bank_)),
                                  std::move(problems_), std::move(parts_)};
    }
    const auto first = std::ranges::find_if(problems_, [](const trivia::BankProblem& problem) {
        return problem.kind == trivia::BankProblem::Kind::LeftOut && problem.reason != Omission::Reason::UnreadPart;
    });
    if (first != problems_.end()) {
        return trivia::LoadError{request_.path, first->line,
                                 tr("The file has no playable question. %1").arg(first->cause), std::move(problems_),
                                 std::move(parts_)};
    }
    if (std::ranges::any_of(parts_, &trivia::FilePart::waits)) {
        return trivia::ReadingNeeded{request_.path, std::move(parts_)};
    }
    return trivia::LoadError{request_.path, 1, tr("The file has no questions."), {}, std::move(parts_)};
}

void Import::countQuestion(int line) {
    if (++questionsSeen_ > maxQuestions) {
        refuse(Refusal{line, Causes::tooManyQuestions()});
    }
}

void Import::noteAmbiguousNumbers(int line, const trivia::Draft& draft) {
    for (const trivia::Answer* answer : trivia::numbersOf(draft)) {
        for (const std::string_view number : {std::string_view(answer->text), std::string_view(answer->tolerance)}) {
            if (trivia::couldBeThousands(number)) {
                note(line, tr("The mark in “%1” is read as a decimal mark. If it groups thousands, remove it.")
                               .arg(excerpt(qtText(std::string(number)))));
            }
        }
    }
}

// A passage is checked only with the first of the questions in a row that share it.
void Import::noteUnreadFormulas(int line, const trivia::Draft& draft) {
    if (!draft.prompt.passage.empty() && draft.prompt.passage != lastPassage_) {
        lastPassage_ = draft.prompt.passage;
        noteUnreadFormulasIn(line, lastPassage_.content().text);
    }
    noteUnreadFormulasIn(line, draft.prompt.text);
    for (const trivia::Choice* choice : allChoicesOf(draft)) {
        noteUnreadFormulasIn(line, choice->text);
    }
    noteUnreadFormulasIn(line, draft.prompt.explanation);
}

void Import::noteUnreadFormulasIn(int line, const std::string& packed) {
    if (trivia::isPlainText(packed)) {
        return;
    }
    for (const trivia::Run& run : trivia::RichText(packed).runs()) {
        if (!run.isFormula()) {
            continue;
        }
        if (const auto formula = trivia::parseFormula(run.text); !formula) {
            note(line, tr("The formula “%1” is not understood, and is shown as it is written. %2")
                           .arg(excerpt(qtText(run.text)), describe(formula.error())));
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

trivia::PreviewQuestion previewQuestion(int line, DraftResult draft) {
    if (!draft) {
        return {line, draft.error().draft.value_or(trivia::Draft()), draft.error().cause};
    }
    trivia::mergeRepeatedChoices(*draft);
    const std::vector<trivia::Fault> faults = trivia::faultsOf(*draft);
    return {line, std::move(*draft), faults.empty() ? QString() : trivia::describe(faults.front())};
}

tl::unexpected<QString> unplayable(trivia::FaultKind fault) {
    return tl::unexpected(trivia::describe({fault}));
}

} // namespace triada::banks
