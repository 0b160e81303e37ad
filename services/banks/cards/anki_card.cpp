#include "services/banks/cards/anki_card.h"

#include "services/banks/limits.h"
#include "services/banks/text/words.h"

namespace triada::banks {
namespace {

struct FilledTemplate {
    QString html;
    QStringList shown; // The names of the fields, in order.
    QString typed;
};

// Anki's templates are Mustache: {{Field}}, {{filter:Field}}, and sections {{#Field}}…{{/Field}} and {{^Field}}.
FilledTemplate filled(QString layout, const QHash<QString, QString>& fields) {
    static const QRegularExpression tag(R"(\{\{\s*+([#^/]?)\s*+([^{}]*+)\}\})");
    static const QRegularExpression script(R"(<(script|style)\b.*?</\1>|<!--.*?-->)",
                                           QRegularExpression::DotMatchesEverythingOption |
                                               QRegularExpression::CaseInsensitiveOption);
    layout.remove(script).replace(u'\n', u' ');
    FilledTemplate result;
    qsizetype done = 0;
    int hiddenDepth = 0;
    for (const QRegularExpressionMatch& match : tag.globalMatch(layout)) {
        result.html += hiddenDepth == 0 ? layout.sliced(done, match.capturedStart() - done) : QString();
        done = match.capturedEnd();
        const QString sign = match.captured(1);
        const QString name = match.captured(2).section(u':', -1).trimmed();
        const QString filters = match.captured(2).section(u':', 0, -2);
        const QString value = fields.value(name);
        if (sign == u"/") {
            hiddenDepth = std::max(hiddenDepth - 1, 0);
        } else if (!sign.isEmpty()) {
            hiddenDepth += hiddenDepth > 0 || value.trimmed().isEmpty() == (sign == u"#") ? 1 : 0;
        } else if (hiddenDepth == 0 && filters.contains(u"type")) {
            result.typed = name;
        } else if (hiddenDepth == 0 && !filters.contains(u"hint") && !filters.startsWith(u"tts") &&
                   result.html.size() < mebibyte) {
            result.html += value;
            result.shown += name;
        }
    }
    result.html += hiddenDepth == 0 ? layout.sliced(done) : QString();
    return result;
}

} // namespace

AnkiSides sidesOf(const AnkiCard& card) {
    const FilledTemplate front = filled(card.frontTemplate, card.fields);
    QStringList onBack = filled(card.backTemplate, card.fields).shown;
    onBack.prepend(front.typed);
    onBack.removeDuplicates();
    QStringList values;
    for (const QString& name : onBack) {
        if (!card.fields.value(name).trimmed().isEmpty() && (name == front.typed || !front.shown.contains(name))) {
            values += card.fields.value(name);
        }
    }
    // A sound or a picture on the back often stands before the words.
    const auto hasWords = [](const QString& value) { return !ankiField(value, Markup::Html).text.isEmpty(); };
    const qsizetype first = std::ranges::find_if(values, hasWords) - values.begin();
    return {front.html, values.value(first, values.value(0)), values.value(first + 1)};
}

void addAnkiCard(Import& import, int line, const AnkiSides& sides, const QString& deck, Markup markup,
                 const FindPicture& findPicture) {
    const bool cloze = hasCloze(sides.front);
    std::vector<DraftResult> drafts =
        cloze ? clozeDrafts(sides.front, markup, findPicture)
              : std::vector{cardDraft(ankiField(sides.front, markup), ankiField(sides.answer, markup), findPicture)};
    const QString& more = cloze ? sides.answer : sides.more;
    QString explanation = more.isEmpty() ? more : ankiField(more, markup).text;
    if (explanation.size() > trivia::maxTextLength) {
        import.note(line, Import::tr("The explanation is over the limit of 4,000 characters, so the card has none."));
        explanation.clear();
    }
    for (DraftResult& draft : drafts) {
        if (draft || draft.error().draft) {
            trivia::Prompt& prompt = draftIn(draft).prompt;
            prompt.category = coreText(deck.section("::", -1));
            prompt.explanation = coreText(explanation);
        }
        const QString front = draft ? QString() : ankiField(sides.front, markup).text;
        import.add(line, std::move(draft), front);
    }
}

} // namespace triada::banks
