#include "services/banks/cards/card.h"

#include "core/trivia/text/rich_text.h"
#include "services/banks/text/gap_marks.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {
namespace {

// Not "km/h", "TCP/IP" or "x / 2", where the slash is part of one answer.
QStringList cardAlternatives(const QString& back) {
    static const QRegularExpression spacedSlash(R"(\h+/\h+)");
    static const QRegularExpression words(R"(^[^\d/=+]*\pL{2}[^\d/=+]*$)");
    static const QRegularExpression longWords = wholly(R"(\p{Ll}{4,}(?:/\p{Ll}{4,})+)");
    const QStringList parts = matches(longWords, back) ? back.split(u'/') : back.split(spacedSlash);
    return std::ranges::all_of(parts, [](const QString& part) { return matches(words, part); }) ? parts
                                                                                                : QStringList{back};
}

// Only words that a dictionary puts there. In "óxido de hierro (III)" the brackets are part of the answer.
QString withoutPlaceholders(QString answer) {
    static const QRegularExpression placeholder(
        R"((?:^|\h)\((?:(?:a |de |con |en |por |para |to |of |with |for |at |on |about )?)"
        R"((?:algo|alguien|algn?|something|someone|somebody|sth|sb|so)\.?[ /,]*)++\)|^\(to\)(?=\h)|\h\((?:[mf]|pl|sing|adj|adv|fam|formal|informal)\.?\)$)");
    return answer.remove(placeholder).simplified();
}

// Nobody types TeX: a formula that is a plain number or fraction may be typed as one.
QString typeableFormula(QString answer) {
    static const QRegularExpression fraction = wholly(R"(\\\(\s*\\[dt]?frac\{(-?\d+)\}\{(\d+)\}\s*\\\))");
    static const QRegularExpression plain = wholly(R"(\\\(([^\\{}^_]+)\\\))");
    return answer.replace(fraction, R"(\1/\2)").replace(plain, R"(\1)").trimmed();
}

} // namespace

trivia::Draft cardDraft(const QString& back) {
    constexpr qsizetype longestList = 300;
    const QString written = plainText(back);
    QStringList answers{written};
    for (const QString& alternative : written.size() <= longestList ? cardAlternatives(written) : QStringList()) {
        answers << alternative << withoutPlaceholders(alternative) << typeableFormula(alternative);
    }
    answers.removeDuplicates();
    answers.removeAll(QString());
    trivia::Draft draft = answers.isEmpty() ? trivia::textualDraft({}) : typedDraft(answers);
    draft.card = true;
    return trivia::withoutUnusedFields(std::move(draft));
}

DraftResult cardDraft(const Fragment& front, const Fragment& back, const FindPicture& findPicture) {
    DraftResult draft = withPrompt(cardDraft(back.text), front, findPicture);
    if (draft && back.text.isEmpty() && !isOnlyText(back)) {
        return tl::unexpected(Omission(Causes::pictureInAnswer(), Omission::Reason::Other, std::move(*draft)));
    }
    return draft;
}

DraftResult blanksDraft(Fragment text, const QStringList& answers, const FindPicture& findPicture) {
    const std::string marked = withGapsMarked(text.text.toStdString());
    if (answers.count(answers.value(0)) == answers.size()) {
        text.text =
            qtText(withGapsAsStandIns(marked)).replace(gapStandIn.front(), qtText(std::string(trivia::plainGap)));
        return withPrompt(cardDraft(answers.value(0)), text, findPicture);
    }
    std::vector<trivia::Gap> gaps;
    for (const QString& answer : answers) {
        const trivia::Draft typed = cardDraft(answer);
        gaps.push_back({.answers = typed.answers, .numeric = !trivia::numbersOf(typed).empty()});
    }
    text.text = qtText(marked);
    return withPrompt(trivia::gapsDraft(std::move(gaps)), text, findPicture);
}

Fragment ankiField(const QString& field, Markup markup) {
    static const QRegularExpression sound(R"(\[sound:[^\[\]]*+\]|\[\[type:[^\[\]]*+\]\])");
    Fragment text = readMarkup(QString(field).remove(sound), markup);
    // Beside a text, a sound only says it aloud.
    text.hasMedia |= text.text.isEmpty() && text.images.empty() && field.contains(u"[sound:");
    return text;
}

} // namespace triada::banks
