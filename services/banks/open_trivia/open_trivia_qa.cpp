#include "services/banks/open_trivia/open_trivia_qa.h"

#include "services/banks/drafting.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"

namespace triada::banks {

namespace {

// "#Q" and the stem, "^" and the right answer's text, then "A", "B"… and each choice.
struct QaEntry {
    int line = 0;
    QString stem;
    QStringList rightAnswers;
    QStringList choices;

    void append(QStringView text) {
        const QChar nextLabel(static_cast<char16_t>(u'A' + choices.size()));
        if (text.startsWith(u'^')) {
            rightAnswers += text.sliced(1).trimmed().toString();
        } else if (rightAnswers.isEmpty()) {
            stem.append(u'\n').append(text);
        } else if (text.front().isUpper() && (text.size() == 1 || text[1].isSpace()) &&
                   (text.front() >= nextLabel || choices.isEmpty())) {
            choices += text.sliced(1).trimmed().toString();
        } else {
            (choices.isEmpty() ? rightAnswers : choices).back().append(u' ').append(text);
        }
    }

    [[nodiscard]] QString faultOfKey() const {
        if (rightAnswers.size() == 1) {
            return Causes::noSuchChoice(excerpt(rightAnswers.front()));
        }
        return unplayable(rightAnswers.isEmpty() ? trivia::FaultKind::NoAnswer : trivia::FaultKind::SeveralRightChoices)
            .value();
    }

    [[nodiscard]] DraftResult toDraft() const {
        const auto right = rightAnswers.size() == 1 ? findChoice(choices, rightAnswers.front()) : std::nullopt;
        DraftResult draft = right ? DraftResult(choiceDraft(tidiedTexts(choices), *right))
                                  : withUnknownKey(faultOfKey(), tidiedTexts(choices));
        draftIn(draft).prompt.text = coreText(readMarkup(stem, Markup::MostlyPlain).text);
        return draft;
    }
};

} // namespace

bool isOpenTriviaQa(const Source& source) {
    static const QRegularExpression question(R"(^\h*#Q\h)", QRegularExpression::MultilineOption);
    return matches(question, source.head);
}

void readOpenTriviaQa(const Source& source, Import& import) {
    const QString text = source.text();
    std::optional<QaEntry> entry;
    const auto endEntry = [&] {
        if (entry) {
            import.add(entry->line, entry->toDraft());
        }
    };
    for (Lines lines(text); lines.advance() && import.proceed(lines.fractionRead());) {
        const QStringView line = lines.text().trimmed();
        if (line.startsWith(u"#Q")) {
            endEntry();
            entry = QaEntry{lines.number(), line.sliced(2).toString()};
        } else if (entry && !line.isEmpty()) {
            entry->append(line);
        } else if (line.startsWith(u'^')) {
            import.add(lines.number(), unplayable(trivia::FaultKind::NoText));
        }
    }
    endEntry();
}

} // namespace triada::banks
