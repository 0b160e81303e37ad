#include "services/banks/text/markdown.h"

#include "core/trivia/text/delimiters.h"
#include "services/banks/text/html.h"
#include "services/banks/text/styled_text.h"
#include "services/banks/text/words.h"

#include <QRegularExpression>

namespace triada::banks {
namespace {

// As entities, which the rules for emphasis do not see and the reading of HTML restores.
QString shieldedFromMarkdown(const QString& text) {
    return text.toHtmlEscaped()
        .replace(u'*', "&#42;")
        .replace(u'_', "&#95;")
        .replace(u'[', "&#91;")
        .replace(u'\\', "&#92;");
}

QString withCodeSpans(const QString& markdown) {
    static const QRegularExpression fenceEnds(R"(\A[\w+#-]*+\n|(?<=\S)\s++\z)"); // The first line names a language.
    QStringList pieces = markdown.split(u'`');
    if (pieces.size() % 2 == 0) {
        return markdown;
    }
    for (qsizetype index = 1; index < pieces.size(); index += 2) {
        const bool fenced = index >= 3 && pieces[index - 1].isEmpty() && pieces[index - 2].isEmpty();
        pieces[index] =
            withStyle(shieldedFromMarkdown(fenced ? pieces[index].remove(fenceEnds) : pieces[index]), {.code = true});
    }
    return pieces.join(QString());
}

QString withShieldedFormulas(const QString& packed) {
    std::vector<trivia::Run> runs =
        findFormulas(trivia::RichText(packed.toStdString()), trivia::SingleDollars::MayBeFormulas).runs();
    for (trivia::Run& run : runs) {
        if (run.isFormula()) {
            run = {shieldedFromMarkdown(QString::fromStdString(sourceOf(run))).toStdString()};
        }
    }
    return QString::fromStdString(trivia::RichText(std::move(runs)).packed());
}

} // namespace

QString markdownAsHtml(const QString& markdown) {
    static const QRegularExpression picture(R"(!\[([^\[\]"\n]*+)\]\(([^()\s"]++)[^()\n]*+\))");
    static const QRegularExpression link(R"(\[([^\[\]\n]++)\]\(([^()\s]++)\))");
    static const QRegularExpression emphasis(
        R"((?<![\w\\])((?<!\*)\*{1,3}|_{1,2})(?!\s)([^*_\n]++)(?<!\s)\1(?!\w|(?<=\*)\*))",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression escape(R"(\\([*_]))");
    QString text = withShieldedFormulas(withCodeSpans(markdown)).replace(picture, R"(<img alt="\1" src="\2">)");
    text = withEachReplaced(text, link, [](const QRegularExpressionMatch& match) {
        if (isSoundOrVideo(match.captured(2))) {
            return QString("<audio src=''>");
        }
        return match.captured(match.captured(2).startsWith(u"http") ? 1 : 0);
    });
    for (int level = 0; level < 2; ++level) { // Italic within bold, or the reverse.
        text = withEachReplaced(text, emphasis, [](const QRegularExpressionMatch& match) {
            const qsizetype signs = match.capturedLength(1);
            return withStyle(match.captured(2), {.bold = signs >= 2, .italic = signs != 2});
        });
    }
    return text.replace(escape, R"(\1)");
}

} // namespace triada::banks
