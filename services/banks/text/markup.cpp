#include "services/banks/text/markup.h"

#include "core/trivia/text/delimiters.h"
#include "services/banks/text/html_entities.h"
#include "services/banks/text/html_tags.h"
#include "services/banks/text/markdown.h"
#include "services/banks/text/multilang.h"
#include "services/banks/text/words.h"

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

Fragment readWords(const QString& source, Markup markup) {
    switch (markup) {
    case Markup::MostlyPlain:
    case Markup::Cell:
        return readMostlyPlain(source, markup);
    case Markup::Unstated:
        return readUnstated(inOneLanguage(source));
    case Markup::Html:
        return htmlToText(inOneLanguage(source));
    case Markup::Markdown:
        return readUnstated(markdownAsHtml(inOneLanguage(source)));
    case Markup::Verbatim:
        break;
    }
    return {source.trimmed()};
}

// Moodle's TeX filter and Anki have delimiters of their own.
QString withUsualDelimiters(QString text) {
    static const QRegularExpression amongWords(R"(\[(tex|\$)\]((?:[^\[]++|\[(?!/?\1\]))++)\[/\1\])");
    static const QRegularExpression display(R"(\[\$\$\]((?:[^\[]++|\[(?!/?\$\$\]))++)\[/\$\$\])");
    return text.contains(u"[/") ? text.replace(amongWords, R"(\(\2\))").replace(display, R"(\[\1\])") : text;
}

} // namespace

QString withFormulas(const QString& packed) {
    QString text = withUsualDelimiters(packed);
    if (!text.contains(u'$') && !text.contains(u'\\')) {
        return text;
    }
    return qtText(findFormulas(trivia::RichText(text.toStdString()), trivia::SingleDollars::MayBeFormulas).packed());
}

Fragment readMarkup(const QString& source, Markup markup) {
    Fragment fragment = readWords(source, markup);
    fragment.text = markup == Markup::Verbatim ? fragment.text : withFormulas(fragment.text);
    return fragment;
}

QStringList tidiedTexts(QStringList sources, Markup markup) {
    for (QString& source : sources) {
        source = readMarkup(source, markup).text;
    }
    return sources;
}

} // namespace triada::banks
