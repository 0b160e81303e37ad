#include "services/banks/moodle/aiken.h"

#include "services/banks/documents/line_kinds.h"
#include "services/banks/drafting.h"
#include "services/banks/moodle/aiken_syntax.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"

#include <algorithm>
#include <span>

namespace triada::banks {

namespace {

struct AikenLine {
    QStringView text; // With its indentation: a stem may hold code.
    int number = 0;
    bool afterBlank = false;
};

using AikenLines = std::span<const AikenLine>;

QChar labelOf(const AikenLine& line) {
    return splitLabel(line.text).first;
}

// A dialect puts the type on a line of its own before each question.
bool namesType(const AikenLine& line) {
    static const QStringList types{"category",    "cloze",     "description", "essay",       "matching",
                                   "multichoice", "numerical", "order",       "shortanswer", "truefalse"};
    return types.contains(line.text.trimmed());
}

struct ChoiceRun {
    std::size_t start = 0;
    std::size_t end = 0;
    int choices = 0;
};

// The runs A, B, C… A line without the next letter belongs to its run only if that letter is still to come.
std::vector<ChoiceRun> findChoiceRuns(AikenLines lines, QChar firstLabel) {
    std::vector<ChoiceRun> runs;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const QChar label = labelOf(lines[index]);
        if (label == firstLabel) {
            runs.push_back({index, index + 1, 1});
        } else if (!runs.empty() && label.unicode() == firstLabel.unicode() + runs.back().choices &&
                   (index == runs.back().end || !lines[runs.back().end].afterBlank)) {
            runs.back().end = index + 1;
            ++runs.back().choices;
        }
    }
    return runs;
}

QString joinLines(AikenLines lines) {
    QString text;
    for (const AikenLine& line : lines) {
        text.append(line.afterBlank ? u"\n\n" : u"\n");
        text.append(line.text);
        while (text.back().isSpace()) {
            text.chop(1);
        }
    }
    return readMarkup(text, Markup::MostlyPlain).text;
}

// Reads the lines before each ANSWER from the end backwards, since a stem may itself start like "A. Einstein".
class AikenReader {
    Q_DECLARE_TR_FUNCTIONS(AikenReader)

public:
    explicit AikenReader(Import& import) : import_(import) {}

    void read(QStringView text) {
        bool afterBlank = false;
        for (Lines lines(text); lines.advance() && import_.proceed(lines.fractionRead());) {
            if (lines.text().trimmed().isEmpty()) {
                afterBlank = true;
                continue;
            }
            if (finished_ && takeRemark(lines)) {
                continue;
            }
            deliver();
            if (const auto answer = answerLine().match(lines.text().toString()); answer.hasMatch()) {
                endQuestion(answer.captured(1).trimmed(), lines.number());
            } else {
                gather({lines.text(), lines.number(), afterBlank});
            }
            afterBlank = false;
        }
        deliver();
        leaveOutUnanswered(pending_, u'A');
    }

private:
    void gather(AikenLine line) {
        constexpr std::size_t mostLines = 10'000;
        if (namesType(line) || pending_.size() >= mostLines) {
            leaveOutUnanswered(pending_, u'A');
            pending_.clear();
        }
        if (!namesType(line)) {
            pending_.push_back(line);
        }
    }

    // The feedback or the marks of the question that has just ended.
    bool takeRemark(Lines& lines) {
        static const QRegularExpression marks = wholly(R"((?:points?|puntos?|puntaje) ?: ?[\d.,]+)");
        const auto feedback = feedbackOf(lines.text());
        if (!feedback) {
            return matches(marks, keyword(lines.text()));
        }
        const QString explanation = *feedback + takeContinuation(lines);
        if (finished_ && *finished_) {
            (*finished_)->prompt.explanation = coreText(explanation);
        }
        return true;
    }

    // A question waits for the remarks that may follow it.
    void deliver() {
        if (finished_) {
            import_.add(finishedLine_, std::move(*finished_));
            finished_.reset();
        }
    }

    void endQuestion(const QString& key, int keyLine) {
        const AikenLines lines = pending_;
        const auto first = std::find_if(lines.rbegin(), lines.rend(),
                                        [](const AikenLine& line) { return labelOf(line).toUpper() == u'A'; });
        const std::size_t stemEnd = first == lines.rend() ? lines.size() : lines.rend() - first - 1;
        const QChar firstLabel = first == lines.rend() ? QChar(u'A') : labelOf(*first);
        const AikenLines stem = dropHeadings(dropUnanswered(lines.first(stemEnd), firstLabel));

        noteStrayRemark(stem);
        finishedLine_ = stem.empty() ? (lines.empty() ? keyLine : lines.back().number) : stem.front().number;
        const AikenLines rest = lines.subspan(stemEnd);
        const auto feedback = rest.empty() ? std::nullopt : feedbackOf(rest.back().text);
        finished_ = answerDraft(rest.first(rest.size() - (feedback ? 1 : 0)), key);
        draftIn(*finished_).prompt.explanation = coreText(feedback.value_or(QString()));
        draftIn(*finished_).prompt.text = coreText(joinLines(stem));
        pending_.clear();
    }

    // A paragraph that touches the last ANSWER line, and not its own question, may have been meant for the former.
    void noteStrayRemark(AikenLines stem) {
        if (finishedLine_ > 0 && !stem.empty() && !stem.front().afterBlank &&
            std::ranges::any_of(stem, &AikenLine::afterBlank)) {
            import_.note(stem.front().number,
                         tr("“%1” is shown with the question below it. If it explains the one above, start it with "
                            "“Explanation:”.")
                             .arg(excerpt(stem.front().text)));
        }
    }

    void leaveOutKeyless(AikenLines lines) {
        const auto first = std::find_if(lines.begin() + 1, lines.end(),
                                        [](const AikenLine& line) { return labelOf(line).toUpper() == u'A'; });
        const auto choices = readChoices({first, lines.end()});
        trivia::Draft draft = choiceDraft(choices.value_or(QStringList()), -1);
        draft.prompt.text = coreText(joinLines({lines.begin(), choices ? first : lines.end()}));
        import_.leaveOut(lines.front().number, {tr("The question has no “ANSWER:” line."),
                                                Omission::Reason::NoRightAnswer, std::move(draft)});
    }

    // Leaves out each earlier question that has choices but no ANSWER, and returns what follows them.
    AikenLines dropUnanswered(AikenLines lines, QChar firstLabel) {
        std::size_t done = 0;
        for (const ChoiceRun& run : findChoiceRuns(lines, firstLabel)) {
            if (run.choices >= trivia::minChoices) {
                leaveOutKeyless(lines.subspan(done, run.end - done));
                done = run.end;
            }
        }
        return lines.subspan(done);
    }

    void leaveOutUnanswered(AikenLines lines, QChar firstLabel) {
        if (const AikenLines rest = dropUnanswered(lines, firstLabel); !rest.empty()) {
            leaveOutKeyless(rest);
        }
    }

    // Of the paragraphs before a stem's last, one that ends like a sentence introduces it, and others do not.
    AikenLines dropHeadings(AikenLines stem) {
        static const QRegularExpression numbered(R"(^\h*\d+[.)-])");
        if (finishedLine_ == 0 && stem.size() > 1 && documents::isGreeting(stem.front().text)) {
            stem = stem.subspan(1);
        }
        while (!stem.empty()) {
            const auto next =
                std::find_if(stem.begin() + 1, stem.end(), [](const auto& line) { return line.afterBlank; });
            if (next == stem.end()) {
                break;
            }
            const QStringView last = (next - 1)->text.trimmed();
            const bool bothNumbered =
                matches(numbered, stem.front().text.toString()) && matches(numbered, next->text.toString());
            const bool standsAbove =
                next == stem.begin() + 1 || (next + 1 == stem.end() && matches(numbered, next->text.toString()));
            if (bothNumbered || (last.endsWith(u'?') && stem.back().text.trimmed().endsWith(u'?'))) {
                leaveOutUnanswered({stem.begin(), next}, u'A');
            } else if (standsAbove && !QStringView(u".:;?!”»\"").contains(last.back())) {
                import_.note(stem.front().number,
                             tr("“%1” is taken for a heading, and is skipped.").arg(excerpt(stem.front().text)));
            } else {
                break;
            }
            stem = {next, stem.end()};
        }
        return stem;
    }

    static tl::expected<QStringList, QString> readChoices(AikenLines lines) {
        QStringList choices;
        for (const AikenLine& line : lines) {
            const auto [label, text] = splitLabel(line.text);
            if (label.isNull()) {
                choices.back().append(u' ').append(text);
            } else if (label.toUpper().unicode() == u'A' + choices.size()) {
                choices += text.toString();
            } else {
                return tl::unexpected(tr("The choices are not lettered A, B, C… in order."));
            }
        }
        return tidiedTexts(choices);
    }

    static DraftResult answerDraft(AikenLines choiceLines, const QString& key) {
        if (choiceLines.empty()) {
            const auto truth = parseTruth(key);
            return truth ? DraftResult(trueFalseDraft(*truth))
                         : tl::unexpected(tr("The question has no choices lettered A, B, C…"));
        }
        const auto choices = readChoices(choiceLines);
        if (!choices) {
            return tl::unexpected(choices.error());
        }
        const auto right = aikenRightChoice(key, *choices);
        return right ? DraftResult(choiceDraft(*choices, *right)) : withUnknownKey(right.error(), *choices);
    }

    Import& import_;
    std::vector<AikenLine> pending_; // Since the last ANSWER, without the blank ones.
    std::optional<DraftResult> finished_;
    int finishedLine_ = 0;
};

} // namespace

bool isTypedAiken(const Source& source) {
    static const QRegularExpression type(R"(^\h*(?:multichoice|shortanswer|truefalse)\h*$)",
                                         QRegularExpression::MultilineOption);
    return matches(type, source.head) && isAiken(source);
}

bool isAiken(const Source& source) {
    constexpr auto options = QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression firstChoice(R"(^\h*\(?A[.)])", options);
    static const QRegularExpression giftAnswers(R"(^\{\h*(?:[=~#]|$))");
    const auto answer = answerLine().match(source.head);
    return answer.hasMatch() && !matches(giftAnswers, answer.captured(1)) && matches(firstChoice, source.head);
}

void readAiken(const Source& source, Import& import) {
    AikenReader(import).read(source.text());
}

} // namespace triada::banks
