#include "services/banks/documents/exam.h"

#include "services/banks/documents/key_section.h"
#include "services/banks/documents/question_lines.h"
#include "services/banks/text/words.h"

#include <map>

// The lines are cut into stretches at each sure start of a question and at each key. A stretch holds a question, and
// perhaps more that have no number. What is left between questions is a title, a heading, a passage or a greeting.
namespace triada::banks::documents {
namespace {

// "Nombre: ______", and other lines for the pupil to fill in.
bool isFormField(const Line& line) {
    static const QRegularExpression field(
        R"(_{4}|\.{6}|…{3}|^\s*(?:nombre|apellidos?|alumn[oa]|fecha|curso|grupo|name|date|class)\b[^:?]{0,20}:)",
        QRegularExpression::CaseInsensitiveOption);
    return matches(field, line.text());
}

bool announcesPassage(const ExamLine& line) {
    static const QRegularExpression cue(
        R"(^\W*(?:lee|lea|leer|observa|observe|mira|read|look at|study|con base en|a partir de|based on|use|usa)\b.{0,60}\b(?:textos?|)"
        R"(fragmento|lectura|poema|p[aá]rrafo|imagen|figura|gr[aá]fic[oa]|mapa|tabla|text|passage|poem|paragraph|picture|figure|map|graph|table)\b|)"
        R"(^\W*(?:texto|lectura|text|passage|reading)(?: \w{1,3})?\s*:?\s*$|\b(?:preguntas|questions) (?:de la )?\d+ ?(?:a la|a|al|y|to|and|[-–]) ?\d+)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return matches(cue, line.line.text());
}

class ExamOutliner {
public:
    explicit ExamOutliner(const Document& document) : lines_(classifyLines(document.lines)) {}

    Exam outline() {
        const ExamLines lines = lines_;
        QuestionStarts starts(lines);
        std::size_t from = 0;
        bool opened = false;
        for (std::size_t index = 0; index < lines.size();) {
            const KeySection key = mayStartKey(index) ? readKeySection(lines.subspan(index)) : KeySection();
            const bool starting = key.entries.empty() && starts.at(index);
            if (starting || !key.entries.empty()) {
                readStretch(lines.subspan(from, index - from), opened);
                applyKey(key);
                from = index + key.length;
                opened = starting;
            }
            index += std::max<std::size_t>(key.length, 1);
        }
        readStretch(lines.subspan(from), opened);
        return std::move(exam_);
    }

private:
    // Straight after a question's text, "1) a" is a choice.
    [[nodiscard]] bool mayStartKey(std::size_t index) const {
        const ExamLine& line = lines_[index];
        if (index == 0 || line.kind == LineKind::Lettered || line.line.verbatim) {
            return false;
        }
        const ExamLine& previous = lines_[index - 1];
        return line.kind == LineKind::KeyHeading || line.kind == LineKind::Answer ||
               previous.kind == LineKind::Lettered ||
               (line.line.afterBlank && !(previous.kind == LineKind::Numbered && asks(previous.line)));
    }

    void readStretch(ExamLines lines, bool opened) {
        while (!lines.empty()) {
            std::size_t body = findQuestionBody(lines, opened);
            const bool isHeading = opened && body == lines.size() && lines.front().line.heading &&
                                   std::ranges::none_of(lines, [](const ExamLine& line) { return asks(line.line); });
            if (!opened || isHeading) {
                const std::size_t start = body == lines.size() ? body : stemStart(lines.first(body));
                readInterlude(lines.first(start));
                lines = lines.subspan(start);
                body -= start;
            }
            if (!lines.empty()) {
                ExamQuestion& question =
                    exam_.questions.emplace_back(ExamQuestion{.category = category_, .passage = passage_});
                lines = lines.subspan(readQuestionLines(lines, body, question));
                passage_ = question.number > 0 && question.number == passageUntil_ ? nullptr : passage_;
            }
            opened = false;
        }
    }

    // A question with no number is the last paragraph before its choices, with any code or picture above them.
    static std::size_t stemStart(ExamLines lines) {
        std::size_t start = lines.size() - 1;
        const auto isAside = [](const Line& line) {
            return line.heading || isFormField(line) || isGreeting(line.text());
        };
        const auto needsMore = [](const ExamLine& line) {
            return line.line.verbatim || line.line.text().trimmed().front() == QChar::ObjectReplacementCharacter ||
                   (line.kind != LineKind::Text && line.kind != LineKind::Numbered);
        };
        while (start > 0 && !lines[start].line.heading &&
               (needsMore(lines[start]) || lines[start - 1].line.verbatim ||
                (!lines[start].line.afterBlank && !isAside(lines[start - 1].line)))) {
            --start;
        }
        return start;
    }

    void readInterlude(ExamLines lines) {
        constexpr qsizetype longestHeading = 80;
        const auto passage = std::ranges::find_if(lines, announcesPassage);
        const ExamLines passageLines = lines.subspan(passage - lines.begin());
        const bool hasPassage =
            passageLines.size() >= 2 || (passage != lines.end() && passage->line.text().size() > 2 * longestHeading);
        for (const ExamLine& line : hasPassage ? lines.first(passage - lines.begin()) : lines) {
            if (isGreeting(line.line.text()) || isFormField(line.line) || line.kind == LineKind::KeyHeading) {
                continue;
            }
            const QString text = line.line.plain().simplified();
            const bool isShort =
                !text.isEmpty() && text.size() <= longestHeading && !text.endsWith(u'.') && !asks(line.line);
            if (exam_.title.isEmpty() && exam_.questions.empty() && (line.line.heading || isShort)) {
                exam_.title = text;
            } else if (line.line.heading) {
                category_ = text.left(longestHeading);
                passage_ = nullptr;
            } else if (!exam_.questions.empty() || !isShort) {
                exam_.skipped.push_back(line.line);
            }
        }
        if (hasPassage) {
            static const QRegularExpression range(R"(\d+ ?(?:a la|a|al|y|to|and|[-–]) ?(\d+))");
            passage_ = std::make_shared<Line>(joinLines({}, passageLines));
            passageUntil_ = range.match(passage->line.text()).captured(1).toInt();
        }
    }

    // Where an exam's parts each count from 1, a number's entries go to its questions in order, if they are as many.
    void applyKey(const KeySection& key) {
        if (key.entries.empty()) {
            return;
        }
        std::map<int, std::vector<ExamQuestion*>> questions;
        for (int place = 1; ExamQuestion & question : std::span(exam_.questions).subspan(firstWithoutKey_)) {
            questions[question.number > 0 ? question.number : place].push_back(&question);
            ++place;
        }
        std::map<int, std::vector<const KeyEntry*>> entries;
        for (const KeyEntry& entry : key.entries) {
            entries[entry.number].push_back(&entry);
        }
        for (const auto& [number, listed] : entries) {
            if (listed.size() != questions[number].size()) {
                exam_.unusedKeyEntries.push_back(listed.front()->answer.number);
                continue;
            }
            for (std::size_t index = 0; index < listed.size(); ++index) {
                ExamQuestion& question = *questions[number][index];
                question.answers.push_back(listed[index]->answer);
                question.explanation =
                    question.explanation.isBlank() ? listed[index]->explanation : question.explanation;
            }
        }
        firstWithoutKey_ = exam_.questions.size();
    }

    std::vector<ExamLine> lines_;
    Exam exam_;
    QString category_;
    std::shared_ptr<const Line> passage_;
    int passageUntil_ = 0; // The number of its last question, if it says.
    std::size_t firstWithoutKey_ = 0;
};

} // namespace

Exam outlineExam(const Document& document) {
    return ExamOutliner(document).outline();
}

} // namespace triada::banks::documents
