#include "services/banks/text/markup.h"

#include "services/banks/text/html_entities.h"
#include "services/banks/text/html_tags.h"
#include "services/banks/text/multilang.h"

#include <QRegularExpression>
#include <QSet>

namespace triada::banks {

namespace {

struct TagSurvey {
    bool closedPair = false;
    bool standalone = false;    // <br> or <img>.
    bool onlyTypography = true; // Nothing but what a word processor's buttons make.
};

TagSurvey surveyTags(QStringView text) {
    static const QSet<QString> typography{"b", "br", "em", "i", "p", "span", "strong", "sub", "sup", "u"};
    TagSurvey survey;
    QSet<QString> opened;
    for (qsizetype place = text.indexOf(u'<'); place >= 0; place = text.indexOf(u'<', place + 1)) {
        if (const auto tag = leadingTag(text.sliced(place))) {
            survey.closedPair |= tag->closing && opened.contains(tag->name);
            survey.standalone |= tag->role == TagRole::Break || tag->attributes.contains("src");
            survey.onlyTypography &= typography.contains(tag->name);
            if (!tag->closing) {
                opened.insert(tag->name);
            }
            place += tag->length - 1;
        }
    }
    return survey;
}

// Text pasted from a web page is full of no-break spaces, and would not wrap.
QString withOrdinarySpaces(QString text) {
    return text.replace(QChar::Nbsp, u' ').trimmed();
}

Fragment readUnstated(const QString& source) {
    const TagSurvey survey = surveyTags(source);
    if (survey.closedPair || survey.standalone) {
        Fragment converted = htmlToText(source, LineBreaks::AreKept);
        // A text that is nothing but a tag is about that tag.
        if (!converted.text.isEmpty() || !converted.images.empty() || converted.hasMedia) {
            return converted;
        }
    }
    return {withOrdinarySpaces(decodeEntities(source))};
}

Fragment readMostlyPlain(const QString& source, Markup markup) {
    static const QRegularExpression wrappedWords(R"(^<[^?.:]*>$)");
    const QString text = withOrdinarySpaces(source);
    const TagSurvey survey = surveyTags(text);
    // "<b>text</b>", with no sentence in it, is likelier a choice in a quiz about HTML.
    if (survey.closedPair && survey.onlyTypography && !text.contains(wrappedWords)) {
        return htmlToText(text, LineBreaks::AreKept);
    }
    // So is a lone "&nbsp;".
    const bool decodes = markup == Markup::Cell && firstWholeEntity(text) != text;
    return {decodes ? withOrdinarySpaces(decodeWholeEntities(text)) : text};
}

// Emphasis, code, links and pictures. The rest of Markdown reads well as it is.
QString withoutMarkdown(const QString& text) {
    static const std::pair<QRegularExpression, QString> rules[] = {
        {QRegularExpression(R"(!\[([^\[\]"\n]*+)\]\(([^()\s"]++)[^()\n]*+\))"), R"(<img alt="\1" src="\2">)"},
        {QRegularExpression(R"(\[([^\[\]\n]++)\]\(https?:[^()\s]++\))"), R"(\1)"},
        {QRegularExpression(R"((?<![\w*\\])(\*{1,3}|_{1,2})(?!\s)([^*_\n]++)(?<!\s)\1(?![\w*]))",
                            QRegularExpression::UseUnicodePropertiesOption),
         R"(\2)"},
        {QRegularExpression(R"(\\([*_]))"), R"(\1)"},
    };
    QStringList pieces = text.split(u'`');
    if (pieces.size() % 2 == 0) {
        pieces = {text};
    }
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        if (const bool code = index % 2 == 1; code) {
            pieces[index] = pieces[index].toHtmlEscaped();
            continue;
        }
        for (const auto& [pattern, replacement] : rules) {
            pieces[index].replace(pattern, replacement);
        }
    }
    return pieces.join(QString());
}

} // namespace

Fragment readMarkup(const QString& source, Markup markup) {
    switch (markup) {
    case Markup::MostlyPlain:
    case Markup::Cell:
        return readMostlyPlain(source, markup);
    case Markup::Unstated:
        return readUnstated(inOneLanguage(source));
    case Markup::Html:
        return htmlToText(inOneLanguage(source));
    case Markup::Markdown:
        return readUnstated(withoutMarkdown(inOneLanguage(source)));
    case Markup::Verbatim:
        break;
    }
    return {source.trimmed()};
}

QStringList tidiedTexts(QStringList sources, Markup markup) {
    for (QString& source : sources) {
        source = readMarkup(source, markup).text;
    }
    return sources;
}

} // namespace triada::banks
