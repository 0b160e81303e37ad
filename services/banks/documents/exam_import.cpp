#include "services/banks/documents/exam_import.h"

#include "services/banks/documents/marks.h"
#include "services/banks/sheets/table_import.h"
#include "services/banks/text/words.h"

#include <algorithm>

// What an exam states outright (a tick, an answer line, a key) is always believed. Bold, colour or an asterisk may be
// there for another reason, so each is a reading of the whole exam. It fits if it marks most of the questions that
// state nothing, and no other mark says all that it says and more. If the exam has marks and no one reading fits, the
// user is asked.
namespace triada::banks::documents {
namespace {

using Marks = std::vector<Mark>;

struct MarkName {
    Mark mark;
    QString id;
    QString name;
};

std::vector<MarkName> markNames() {
    return {{Mark::Asterisk, "asterisk", Import::tr("The right choice has an asterisk.")},
            {Mark::Bold, "bold", Import::tr("The right choice is in bold.")},
            {Mark::Underline, "underline", Import::tr("The right choice is underlined.")},
            {Mark::Colour, "colour", Import::tr("The right choice is in another colour.")},
            {Mark::Highlight, "highlight", Import::tr("The right choice is highlighted.")},
            {Mark::Italic, "italic", Import::tr("The right choice is in italics.")}};
}

tl::expected<Picked, QString> rightChoices(const ExamQuestion& question, const Marks& marks) {
    auto right = choicesStated(question);
    if (!right || !right->empty()) {
        return right;
    }
    for (const Mark mark : marks) {
        const Picked marked = choicesMarked(question, mark);
        if (!marked.empty() && !right->empty() && marked != *right) {
            return tl::unexpected(Import::tr("Different choices are marked in different ways."));
        }
        *right = marked.empty() ? *right : marked;
    }
    return right;
}

class ExamDrafter {
public:
    explicit ExamDrafter(const FindPicture& findPicture) : findPicture_(findPicture) {}

    DraftResult draft(const ExamQuestion& question, const Marks& marks) {
        const auto right = question.choices.empty() ? Picked() : rightChoices(question, marks);
        // Lines with no letters are choices only if the answer is among them.
        const bool typed = question.choices.empty() ||
                           (!right && question.labels != ExamQuestion::Labels::Letters &&
                            question.labels != ExamQuestion::Labels::Numbers && question.answers.size() == 1);
        Line stem = typed && !question.choices.empty() ? question.wholeText : question.stem;
        const bool starsMark = std::ranges::count(marks, Mark::Asterisk) > 0 &&
                               !choicesMarked(question, Mark::Asterisk).empty() &&
                               std::ranges::none_of(question.choices, &ExamChoice::starred);
        std::optional<Omission> trouble;
        trivia::Draft draft = typed ? typedDraftOf(question, stem)
                                    : choicesDraftOf(question, right.value_or(Picked()), starsMark, trouble);
        if (!typed && !right) {
            trouble = Omission(right.error(), Omission::Reason::NoRightAnswer);
        } else if (!question.lettersInOrder) {
            trouble = Omission(Import::tr("The choices are not lettered A, B, C… in order."));
        }
        takePoints(stem, draft.prompt);
        draft.prompt.category = coreText(question.category);
        draft.prompt.explanation = coreText(question.explanation.fragment().text);
        draft.prompt.passage = passageOf(question, trouble);
        DraftResult result = withPrompt(std::move(draft), stem.fragment(), findPicture_);
        // It comes before a missing picture, which the user may forgive.
        if (trouble) {
            trouble->draft = std::move(draftIn(result));
            return tl::unexpected(std::move(*trouble));
        }
        return result;
    }

private:
    // "El Sol es una estrella. (V)" holds its own answer.
    static trivia::Draft typedDraftOf(const ExamQuestion& question, Line& stem) {
        static const QRegularExpression truthAfter(
            R"((?<=[.?!])\s*+\(\s?(V|F|T|verdadero|falso|true|false)\s?\)\s*+$|\s*+\(\s?(verdadero|falso|true|false)\s?\)\.?$)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression asksTruth(R"(verdader|fals[oae]|\btrue\b|\bV ?[/o] ?F\b|\bT ?/ ?F\b)",
                                                  QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression lastPoint(R"((?<=[\w)])\.$)");
        if (const auto own = truthAfter.match(stem.text()); own.hasMatch() && question.answers.empty()) {
            stem = stem.slice(0, own.capturedStart());
            return trueFalseDraft(parseTruthOrInitial(own.captured(own.lastCapturedIndex())).value_or(false));
        }
        QStringList answers;
        for (const Line& answer : question.answers) {
            answers += answer.plain().remove(lastPoint);
        }
        answers.removeDuplicates();
        // A lone "F" may be fluorine.
        const bool mayBeInitial = matches(asksTruth, stem.text() + question.category) || !stem.text().contains(u'?');
        const auto truth = mayBeInitial ? parseTruthOrInitial(answers.value(0)) : parseTruth(answers.value(0));
        return truth ? trueFalseDraft(*truth) : (answers.isEmpty() ? trivia::textualDraft({}) : typedDraft(answers));
    }

    trivia::Draft choicesDraftOf(const ExamQuestion& question, const Picked& right, bool starsMark,
                                 std::optional<Omission>& trouble) {
        std::vector<trivia::Choice> choices;
        for (const ExamChoice& choice : question.choices) {
            trivia::Content content = contentOf(starsMark ? withoutAsterisk(choice.text) : choice.text, trouble);
            const bool correct = std::ranges::count(right, std::ssize(choices)) > 0;
            choices.push_back(
                {std::move(content.text), correct, content.picture, std::move(content.pictureDescription)});
        }
        const bool trueOrFalse =
            choices.size() == 2 && parseTruth(qtText(choices[0].text)) && parseTruth(qtText(choices[1].text));
        trivia::Draft draft = trivia::draftOfChoices(std::move(choices));
        draft.shuffle = !trueOrFalse;
        return draft;
    }

    trivia::Content contentOf(const Line& line, std::optional<Omission>& trouble) {
        DraftResult read = withPrompt({}, line.fragment(), findPicture_);
        if (!read) {
            trouble = Omission(read.error().cause, read.error().reason);
        }
        return draftIn(read).prompt.content();
    }

    trivia::Passage passageOf(const ExamQuestion& question, std::optional<Omission>& trouble) {
        if (question.passage != passageLine_) {
            passageLine_ = question.passage;
            passageTrouble_.reset();
            passage_ = passageLine_ ? trivia::Passage(contentOf(*passageLine_, passageTrouble_)) : trivia::Passage();
        }
        trouble = trouble ? trouble : passageTrouble_;
        return passage_;
    }

    // "(2 puntos)" at either end.
    static void takePoints(Line& stem, trivia::Prompt& prompt) {
        static const QRegularExpression points(
            R"((?|^[(\[](\d{1,3}(?:[.,]\d{1,2})?) ?(?:puntos?|ptos?|pts?|points?|marks?)\.?[)\]]\s*+|\s?[(\[](\d{1,3}(?:[.,]\d{1,2})?) ?(?:puntos?|ptos?|pts?|points?|marks?)\.?[)\]]\.?$))",
            QRegularExpression::CaseInsensitiveOption);
        const auto match = points.match(stem.text());
        const double value = match.captured(1).replace(u',', u'.').toDouble();
        if (value >= trivia::minPoints) {
            prompt.points = value;
            stem =
                match.capturedStart() == 0 ? stem.trimmed(match.capturedEnd()) : stem.slice(0, match.capturedStart());
        }
    }

    const FindPicture& findPicture_;
    std::shared_ptr<const Line> passageLine_;
    trivia::Passage passage_;
    std::optional<Omission> passageTrouble_;
};

// For each mark that the exam has, the choices that it marks in each question that states nothing.
using MarkTable = std::map<Mark, std::vector<Picked>>;

MarkTable surveyMarks(const Exam& exam) {
    MarkTable table;
    for (const ExamQuestion& question : exam.questions) {
        if (!question.choices.empty() && question.answers.empty() && choicesStated(question) == Picked()) {
            for (const Mark mark : allMarks) {
                table[mark].push_back(choicesMarked(question, mark));
            }
        }
    }
    std::erase_if(table, [](const auto& entry) { return std::ranges::all_of(entry.second, &Picked::empty); });
    return table;
}

QString objectionTo(Mark mark, const MarkTable& table) {
    const std::vector<Picked>& own = table.at(mark);
    if (2 * std::ranges::count_if(own, &Picked::empty) >= std::ssize(own)) {
        return Import::tr("Most questions have no choice marked so.");
    }
    for (const auto& [other, theirs] : table) {
        const auto agrees = [](const Picked& mine, const Picked& their) { return mine.empty() || mine == their; };
        if (other != mark && std::ranges::equal(own, theirs, agrees) && (own != theirs || other < mark)) {
            return Import::tr("Another mark gives the same answers.");
        }
    }
    return {};
}

// The marks to believe, or nothing if the user must be asked.
std::optional<Marks> chooseMarks(const Exam& exam, ExamDrafter& drafter, Import& import) {
    const MarkTable table = surveyMarks(exam);
    if (table.empty()) {
        return Marks();
    }
    trivia::FilePart part{.layout = "document",
                          .line = exam.questions.front().line,
                          .doubt = Import::tr("Which mark shows the right choice?")};
    QHash<QString, Marks> marksById;
    const auto offer = [&](trivia::Reading reading, const Marks& marks) {
        for (const ExamQuestion& question :
             std::span(exam.questions).first(std::min(exam.questions.size(), trivia::Reading::previewLength))) {
            reading.preview.push_back(previewQuestion(question.line, drafter.draft(question, marks)));
        }
        marksById.insert(reading.id, marks);
        part.readings.push_back(std::move(reading));
    };
    for (const auto& [mark, id, name] : markNames()) {
        if (table.contains(mark)) {
            part.layout += ' ' + id;
            offer({id, name, objectionTo(mark, table)}, {mark});
        }
    }
    const QString onlyIfTold = Import::tr("Only you can tell.");
    if (table.size() > 1) {
        offer({"any", Import::tr("The right choice has any of these marks."), onlyIfTold},
              Marks(allMarks.begin(), allMarks.end()));
    }
    // A stray mark among questions that state their answers is no reason to ask.
    const bool mostlyStated = 2 * table.begin()->second.size() < exam.questions.size() &&
                              std::ranges::none_of(part.readings, &QString::isEmpty, &trivia::Reading::objection);
    offer({"none", Import::tr("These marks say nothing about the answer."), mostlyStated ? QString() : onlyIfTold}, {});
    const trivia::Instruction told = import.instructionFor(part);
    const QString chosen = import.choose(std::move(part), told);
    return chosen.isEmpty() ? std::nullopt : std::optional(marksById.value(chosen));
}

void noteWhatWasNotUsed(const Exam& exam, Import& import) {
    for (int previous = -2; const Line& line : exam.skipped) {
        if (std::exchange(previous, line.number) + 1 < line.number) { // One note for a paragraph.
            const QString text = QString(line.text()).replace(QChar::ObjectReplacementCharacter, u'…');
            import.note(line.number,
                        Import::tr("“%1” is part of no question, and is skipped.").arg(excerpt(text.trimmed())));
        }
    }
    for (const int line : exam.unusedKeyEntries) {
        import.note(line, Import::tr("An answer of the key is not used: no question has its number, or several have."));
    }
}

} // namespace

void importDocument(const Document& document, const FindPicture& findPicture, Import& import) {
    if (document.isTooLong()) {
        static_assert(maxLines == 2'000'000);
        import.refuse(Refusal{0, Import::tr("The document is over the limit of 2,000,000 lines.")});
    }
    if (import.stopped()) {
        return;
    }
    const Exam exam = outlineExam(document);
    import.setTitle(exam.title);
    ExamDrafter drafter(findPicture);
    import.beginStep(1);
    if (const std::optional<Marks> marks = chooseMarks(exam, drafter, import)) {
        for (std::size_t index = 0; index < exam.questions.size() && import.proceed(index, exam.questions.size());
             ++index) {
            import.add(exam.questions[index].line, drafter.draft(exam.questions[index], *marks));
        }
        noteWhatWasNotUsed(exam, import);
    }
    if (!document.tables.empty()) {
        importTables(document.tables, findPicture, import);
    }
}

} // namespace triada::banks::documents
