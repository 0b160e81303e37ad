#include "services/banks/moodle/aiken_syntax.h"

#include "services/banks/drafting.h"

namespace triada::banks {

namespace {

// From 0, for a key such as "B", "b)" or "B - text". Otherwise -1.
int labelledPlace(const QString& key) {
    static const QRegularExpression letter(R"(^\(?([A-Za-z])(?:$|[.)]|\h+[-–(]))");
    const QString label = letter.match(key).captured(1).toUpper();
    return label.isEmpty() ? -1 : label.front().unicode() - u'A';
}

std::optional<int> choiceNamedBy(const QString& key, const QStringList& choices) {
    const int place = labelledPlace(key);
    const QString text = splitLabel(key).second.toString();
    const bool hasText = place >= 0 && !text.isEmpty() && text != key;
    // "A. Lincoln" may be the whole text of another choice.
    if (place < 0 || (hasText && findChoice(choices, key))) {
        return findChoice(choices, key);
    }
    const bool contradicted = hasText && findChoice(choices, text).value_or(place) != place;
    return place < choices.size() && !contradicted ? std::optional(place) : std::nullopt;
}

} // namespace

const QRegularExpression& answerLine() {
    static const QRegularExpression line(
        R"(^\h*(?:(?:correct |right )?answer|respuesta(?: correcta)?|soluci[oó]n)\h*[:：]\h*(.*)$)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return line;
}

std::pair<QChar, QStringView> splitLabel(QStringView line) {
    line = line.trimmed();
    line = line.sliced(line.startsWith(u'(') ? 1 : 0);
    const bool labelled =
        line.size() >= 2 && line[0].unicode() < 0x80 && line[0].isLetter() && (line[1] == u')' || line[1] == u'.');
    if (!labelled) {
        return {QChar(), line};
    }
    // In "B.-5" and "B.-sin x" the dash is a minus.
    const bool dashed =
        line.size() > 4 && line[2] == u'-' && (line[3].isSpace() || (line[3].isUpper() && line[4].isLower()));
    return {line[0], line.sliced(dashed ? 3 : 2).trimmed()};
}

std::optional<QString> feedbackOf(QStringView line) {
    static const QRegularExpression start(
        R"(^\h*(?:(?:feedback|explanation|(?:explica|retroalimenta|justifica)ci[oó]n)\h*:|gfeed\.)(.*)$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = start.match(line.toString());
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

QString takeContinuation(Lines& lines) {
    QString text;
    Lines last = lines;
    for (Lines ahead = lines; ahead.advance(); last = ahead) {
        if (ahead.text().trimmed().isEmpty() || feedbackOf(ahead.text())) {
            break;
        }
        if (!splitLabel(ahead.text()).first.isNull() || matches(answerLine(), ahead.text().toString())) {
            return {};
        }
        text.append(u' ').append(ahead.text().trimmed());
    }
    lines = last;
    return text;
}

tl::expected<int, QString> aikenRightChoice(const QString& key, const QStringList& choices) {
    static const QRegularExpression several =
        wholly(R"([A-Za-z](?:\)?(?:\h*[,;/&+]\h*|\h+\(?(?:(?:and|or|y|o)\h+)?)[A-Za-z])+[.)]?)");
    if (key.isEmpty()) {
        return unplayable(trivia::FaultKind::NoRightChoice);
    }
    const bool quotesItsChoice = choices.value(labelledPlace(key)) == splitLabel(key).second; // As "B) x" may.
    if (!quotesItsChoice && matches(several, key)) {
        return unplayable(trivia::FaultKind::SeveralRightChoices);
    }
    if (const auto right = choiceNamedBy(key, choices)) {
        return *right;
    }
    return tl::unexpected(Causes::noSuchChoice(excerpt(key)));
}

} // namespace triada::banks
