#include "services/banks/moodle/gift_syntax.h"

#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

constexpr QStringView reservedInGift = u"\\:#={}~";

bool isAnswerMark(QChar character) {
    return character == u'=' || character == u'~';
}

// Whether the text after "\n" makes it a LaTeX command such as \neq.
bool continuesCommand(QStringView rest) {
    static const QStringList endings{"e", "eq", "eg", "u", "ot", "otin", "abla", "leq", "geq"};
    const auto end = std::ranges::find_if_not(rest, [](QChar next) { return next.isLetter(); });
    return endings.contains(rest.first(end - rest.begin()));
}

bool hasUnescapedCommand(QStringView text, QStringView name) {
    for (qsizetype place = text.indexOf(u'\\'); place >= 0; place = text.indexOf(u'\\', place + 2)) {
        if (text.sliced(place + 1).startsWith(name)) {
            return true;
        }
    }
    return false;
}

// As in \sqrt{, x^{ or the second brace of \frac{1}{2}.
bool followsFormula(QStringView before) {
    qsizetype word = before.size();
    while (word > 0 && before[word - 1].isLetter()) {
        --word;
    }
    if (word < before.size()) {
        return before.first(word).endsWith(u'\\') && before[word] != u'n';
    }
    return before.endsWith(u'^') || before.endsWith(u'}') || (before.endsWith(u'_') && !before.endsWith(u"__"));
}

bool looksLikeAnswers(QStringView inside) {
    return !inside.isEmpty() && (isAnswerMark(inside.front()) || inside.front() == u'#' || giftTruth(inside));
}

std::optional<std::vector<BraceSpan>> outerBraceSpans(QStringView block) {
    std::vector<BraceSpan> spans;
    int depth = 0;
    for (qsizetype place = 0; place < block.size() && depth >= 0; ++place) {
        if (block[place] == u'\\') {
            ++place;
        } else if (block[place] == u'{' && ++depth == 1) {
            spans.push_back({place});
        } else if (block[place] == u'}' && --depth == 0) {
            spans.back().end = place + 1;
        }
    }
    return depth == 0 ? std::optional(std::move(spans)) : std::nullopt;
}

bool listsOnePerLine(QStringView answers) {
    int marked = 0;
    for (Lines lines(answers); lines.advance() && marked < 2;) {
        const QStringView line = lines.text().trimmed();
        marked += !line.isEmpty() && isAnswerMark(line.front()) ? 1 : 0;
    }
    return marked == 2;
}

// Whether a = or ~ inside an answer's line belongs to its text, as in "x = 3", "cd ~/notes" or "#Since 2+2=4".
bool isLeftUnescaped(QStringView answer, qsizetype place, bool onePerLine, bool inFeedback) {
    constexpr qsizetype longestSum = 24;
    static const QRegularExpression sum(R"(\d ?[-+*/x×·] ?\d+ ?$)");
    const QStringView before = answer.first(place);
    const QChar after = place + 1 < answer.size() ? answer[place + 1] : QChar(u' ');
    if (answer[place] == u'~') {
        const bool listsPaths = answer.size() > 1 && answer[1] == u'/';
        return onePerLine && after == u'/' && !listsPaths;
    }
    const bool opensWord = !before.isEmpty() && before.back().isSpace() && !after.isSpace();
    return before == u"~" ||
           (!opensWord && (onePerLine || (inFeedback && matches(sum, before.right(longestSum).toString()))));
}

// Moodle takes "~=Lima" for a right answer. But "~=MAX(A1)" in a quiz on spreadsheets, or "~==" in one on operators, is
// a wrong choice whose = was left unescaped, unless nothing else could be the right one.
void markRightOnes(std::vector<QStringView>& pieces) {
    static const QRegularExpression formula(R"(^~=(?:[\p{Lu}.]++\(|\$?[A-Z]{1,2}\$?\d|[=\\<>!]*+\s*+(?:#|$)))");
    const auto isGraded = [](QStringView piece) { return piece.startsWith(u'=') || piece.startsWith(u"~%"); };
    const auto hasBothMarks = [](QStringView piece) { return piece.startsWith(u"~="); };
    const auto isRightFormula = [](QStringView piece) { return piece.startsWith(u"==") || piece.startsWith(u"=\\="); };
    const bool onlyCandidate =
        std::ranges::none_of(pieces, isGraded) && std::ranges::count_if(pieces, hasBothMarks) == 1;
    const bool aboutFormulas = std::ranges::any_of(pieces, isRightFormula);
    for (QStringView& piece : pieces) {
        if (hasBothMarks(piece) && (onlyCandidate || (!aboutFormulas && !matches(formula, piece.toString())))) {
            piece = piece.sliced(1);
        }
    }
}

} // namespace

qsizetype findUnescaped(QStringView text, QStringView mark) {
    for (qsizetype place = 0; place < text.size(); ++place) {
        if (text[place] == u'\\') {
            ++place;
        } else if (text[place] == mark.front() && text.sliced(place).startsWith(mark)) {
            return place;
        }
    }
    return -1;
}

QString giftEscaped(const QString& text) {
    QString escaped;
    for (const QChar character : text) {
        if (character == u'\n' || reservedInGift.contains(character)) {
            escaped += u'\\';
        }
        escaped += character == u'\n' ? QChar(u'n') : character;
    }
    return escaped;
}

QString giftUnescaped(QStringView text, Markup markup) {
    const bool hasFormula = markup != Markup::Verbatim && (text.contains(u'$') || text.contains(u"\\("));
    // Whoever left the backslash of \begin unescaped means "\\" as the end of a row.
    const bool keepsRowEnds = hasFormula && hasUnescapedCommand(text, u"begin");
    QString plain;
    for (qsizetype place = 0; place < text.size(); ++place) {
        const QChar next = text[place] == u'\\' && place + 1 < text.size() ? text[place + 1] : QChar();
        if (reservedInGift.contains(next)) {
            plain += keepsRowEnds && next == u'\\' ? "\\" : "";
            plain += text[++place];
        } else if (next == u'n' && !(hasFormula && continuesCommand(text.sliced(place + 2)))) {
            plain += u'\n';
            ++place;
        } else {
            plain += text[place];
        }
    }
    return plain;
}

Markup takeGiftMarkup(QStringView& text, Markup absent) {
    constexpr std::pair<QStringView, Markup> names[] = {{u"[html]", Markup::Html},
                                                        {u"[plain]", Markup::Verbatim},
                                                        {u"[markdown]", Markup::Markdown},
                                                        {u"[moodle]", Markup::Unstated}};
    text = text.trimmed();
    for (const auto& [name, markup] : names) {
        if (text.startsWith(name, Qt::CaseInsensitive)) {
            text = text.sliced(name.size());
            return markup;
        }
    }
    return absent;
}

std::optional<std::vector<BraceSpan>> findAnswerSpans(QStringView block) {
    auto spans = outerBraceSpans(block);
    if (!spans) {
        return std::nullopt;
    }
    std::erase_if(*spans, [&](const BraceSpan& span) {
        const QStringView inside = span.inside(block);
        // An exponent T is no truth value.
        return followsFormula(block.first(span.start)) && !(looksLikeAnswers(inside) && inside.size() > 1);
    });
    const auto isSure = [&](const BraceSpan& span) { return looksLikeAnswers(span.inside(block)); };
    if (std::ranges::any_of(*spans, isSure)) {
        const auto isEssay = [&](const BraceSpan& span) {
            return span.inside(block).isEmpty() && block.sliced(span.end).startsWith(u'\n');
        };
        std::erase_if(*spans, [&](const BraceSpan& span) { return !isSure(span) && !isEssay(span); });
    }
    return spans;
}

std::optional<bool> giftTruth(QStringView answers) {
    const QStringView word = answers.left(answers.indexOf(u'#')).trimmed();
    return word.isEmpty() || isAnswerMark(word.front()) ? std::nullopt : parseTruthOrInitial(word);
}

std::vector<QStringView> splitGiftAnswers(QStringView answers) {
    const bool onePerLine = listsOnePerLine(answers);
    std::vector<QStringView> pieces;
    qsizetype start = 0;
    bool lineStart = true;
    bool inFeedback = false;
    const auto cutAt = [&](qsizetype end) {
        if (const QStringView piece = answers.sliced(start, end - start).trimmed(); !piece.isEmpty()) {
            pieces.push_back(piece);
        }
        start = end;
        inFeedback = false;
    };
    for (qsizetype place = 0; place < answers.size(); ++place) {
        const QChar character = answers[place];
        if (character == u'\\') {
            ++place;
        } else if (isAnswerMark(character) &&
                   (lineStart || !isLeftUnescaped(answers.sliced(start), place - start, onePerLine, inFeedback))) {
            cutAt(place);
        }
        inFeedback = inFeedback || character == u'#';
        lineStart = character == u'\n' || (lineStart && character.isSpace());
    }
    cutAt(answers.size());
    markRightOnes(pieces);
    return pieces;
}

} // namespace triada::banks
