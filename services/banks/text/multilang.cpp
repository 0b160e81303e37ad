#include "services/banks/text/multilang.h"

#include "services/banks/text/html_tags.h"
#include "services/common/language.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <vector>

namespace triada::banks {

namespace {

struct Passage {
    QStringList languages;
    qsizetype start = 0; // With its marks.
    qsizetype end = 0;
    QStringView content;
};

// "es_MX, en" is Spanish and English.
QStringList languagesNamed(const QString& list) {
    static const QRegularExpression varietyOrSpace(R"([-_][^,]*+|\s)");
    return list.toLower().remove(varietyOrSpace).split(u',');
}

std::vector<Passage> bracedPassages(const QString& text) {
    static const QRegularExpression mark(R"(\{\s*+mlang\b\s*+([\w\s,-]*+)\})",
                                         QRegularExpression::CaseInsensitiveOption);
    std::vector<Passage> passages;
    QRegularExpressionMatch opening;
    for (const auto& match : mark.globalMatch(text)) {
        if (opening.hasMatch()) {
            const bool closes = match.capturedLength(1) == 0;
            passages.push_back({languagesNamed(opening.captured(1)), opening.capturedStart(),
                                closes ? match.capturedEnd() : match.capturedStart(),
                                QStringView(text).first(match.capturedStart()).sliced(opening.capturedEnd())});
        }
        opening = match.capturedLength(1) > 0 ? match : QRegularExpressionMatch();
    }
    return passages;
}

std::vector<Passage> spanPassages(QStringView text) {
    std::vector<Passage> passages;
    HtmlTag opening;
    qsizetype start = 0;
    int depth = 0;
    for (qsizetype place = text.indexOf(u'<'); place >= 0; place = text.indexOf(u'<', place + 1)) {
        const auto tag = leadingTag(text.sliced(place));
        if (!tag || tag->name != u"span") {
            continue;
        }
        if (depth > 0) {
            depth += tag->closing ? -1 : 1;
            if (depth == 0) {
                passages.push_back({languagesNamed(opening.attributes.value("lang")), start, place + tag->length,
                                    text.first(place).mid(start + opening.length)});
            }
        } else if (tag->attributes.contains("lang") && tag->attributes.value("class").contains(u"multilang")) {
            opening = *tag;
            start = place;
            depth = 1;
        }
    }
    return passages;
}

QString languageToKeep(const std::vector<Passage>& passages) {
    for (const QString& wanted : {languageCode(currentLanguage()), QStringLiteral("other")}) {
        if (std::ranges::any_of(passages, [&](const Passage& passage) { return passage.languages.contains(wanted); })) {
            return wanted;
        }
    }
    return passages.front().languages.front();
}

QString keepOneLanguage(const QString& text, const std::vector<Passage>& passages) {
    if (passages.empty()) {
        return text;
    }
    const QString language = languageToKeep(passages);
    QString kept;
    qsizetype place = 0;
    for (const Passage& passage : passages) {
        // A space between two translations of the same words belongs to neither.
        const QStringView before = QStringView(text).first(passage.start).mid(place);
        if (!before.trimmed().isEmpty() || passage.languages == passages.front().languages) {
            kept += before;
        }
        if (passage.languages.contains(language)) {
            kept += passage.content;
        }
        place = passage.end;
    }
    return kept + text.sliced(place);
}

} // namespace

QString inOneLanguage(const QString& text) {
    const QString unbraced = text.contains(u'{') ? keepOneLanguage(text, bracedPassages(text)) : text;
    return unbraced.contains(u"multilang") ? keepOneLanguage(unbraced, spanPassages(unbraced)) : unbraced;
}

} // namespace triada::banks
