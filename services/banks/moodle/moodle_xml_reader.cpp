#include "services/banks/moodle/moodle_question.h"
#include "services/banks/moodle/moodle_xml.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"
#include "services/banks/xml/xml_reader.h"

#include <QUrl>

namespace triada::banks {

namespace {

std::optional<MoodleQuestion::Kind> kindOfType(const QString& type) {
    static const QHash<QString, MoodleQuestion::Kind> kinds{
        {"multichoice", MoodleQuestion::Kind::MultipleChoice},
        {"multichoiceset", MoodleQuestion::Kind::MultipleChoice},
        {"oumultiresponse", MoodleQuestion::Kind::MultipleChoice},
        {"truefalse", MoodleQuestion::Kind::TrueFalse},
        {"shortanswer", MoodleQuestion::Kind::ShortAnswer},
        {"numerical", MoodleQuestion::Kind::Numerical},
    };
    return kinds.contains(type) ? std::optional(kinds[type]) : std::nullopt;
}

Markup markupOfField(const XmlElement& field, Markup absent) {
    const QStringView format = field.attribute(u"format");
    if (format == u"html") {
        return Markup::Html;
    }
    if (format == u"plain_text") {
        return Markup::Verbatim;
    }
    if (format == u"markdown") {
        return Markup::Markdown;
    }
    return format.isEmpty() ? absent : Markup::Unstated;
}

// Very old files put a field's text straight in it.
Fragment textOfField(const XmlElement& field, Markup markup) {
    const XmlElement& text = field.child(u"text");
    if (!text.children.empty()) {
        return readMarkup(text.innerHtml(), Markup::Html);
    }
    return readMarkup(text.exists() ? text.text : field.text, markup);
}

Fragment formattedText(const XmlElement& field, Markup absent) {
    return textOfField(field, markupOfField(field, absent));
}

GradedAnswer readGradedAnswer(const XmlElement& answer, MoodleQuestion::Kind kind, Markup markup) {
    QString fraction = answer.attribute(u"fraction").toString().replace(u',', u'.').remove(u'%');
    // Moodle 1.x wrote it as an element, out of 1.
    const double percent =
        fraction.isEmpty() ? answer.child(u"fraction").text.toDouble() * fullMarks : fraction.toDouble();
    // Only a choice is formatted text, whatever the attribute says.
    return {kind == MoodleQuestion::Kind::MultipleChoice ? formattedText(answer, markup)
                                                         : textOfField(answer, Markup::Verbatim),
            percent, formattedText(answer.child(u"feedback"), markup).text, answer.child(u"tolerance").text};
}

// The one that the answer is given in.
QString baseUnitOf(const XmlElement& question) {
    for (const XmlElement& unit : question.child(u"units").children) {
        if (const XmlElement& multiplier = unit.child(u"multiplier");
            !multiplier.exists() || multiplier.text.toDouble() == 1) {
            return unit.child(u"unit_name").text;
        }
    }
    return {};
}

std::chrono::seconds taggedDuration(const XmlElement& question) {
    for (const XmlElement& tag : question.child(u"tags").children) {
        if (const QString text = tag.child(u"text").text.trimmed(); text.startsWith(moodleDurationTag)) {
            return std::chrono::seconds(text.sliced(moodleDurationTag.size()).toInt());
        }
    }
    return trivia::defaultDuration;
}

bool switchOf(const XmlElement& question, QStringView name, bool absent) {
    const QString text = question.child(name).text.trimmed();
    return text.isEmpty() ? absent : parseFlag(text).value_or(absent);
}

MoodleQuestion readMoodleElement(const XmlElement& element, MoodleQuestion::Kind kind) {
    const Markup markup = markupOfField(element.child(u"questiontext"), Markup::Unstated);
    MoodleQuestion question{.kind = kind,
                            .prompt = textOfField(element.child(u"questiontext"), markup),
                            .severalAllowed = !switchOf(element, u"single", true),
                            .generalFeedback = formattedText(element.child(u"generalfeedback"), markup).text,
                            .duration = taggedDuration(element),
                            .shuffle = switchOf(element, u"shuffleanswers", true),
                            .exact = switchOf(element, u"usecase", false),
                            .unit = baseUnitOf(element)};
    if (const QString image = element.child(u"image").text.trimmed(); !image.isEmpty()) {
        question.prompt.images.push_back({image});
    }
    for (const XmlElement& child : element.children) {
        if (child.is(u"answer")) {
            question.answers.push_back(readGradedAnswer(child, kind, markup));
        }
    }
    return question;
}

PictureResult findMoodlePicture(const XmlElement& question, const QString& source, PictureFolder& folder) {
    if (const QString& old = question.child(u"image_base64").text;
        !old.trimmed().isEmpty() && source == question.child(u"image").text.trimmed()) {
        return preparePicture(QByteArray::fromBase64(old.toLatin1()));
    }
    constexpr QStringView embedded = u"@@PLUGINFILE@@/";
    if (!source.startsWith(embedded)) {
        return folder.find(source);
    }
    const QString path = source.sliced(embedded.size()).section(u'?', 0, 0);
    const QString name = path.section(u'/', -1);
    for (const XmlElement& file : question.child(u"questiontext").children) {
        const QStringView given = file.attribute(u"name");
        if (file.is(u"file") && (given == name || given == QUrl::fromPercentEncoding(name.toUtf8()))) {
            return preparePicture(QByteArray::fromBase64(file.text.toLatin1()));
        }
    }
    return folder.find(path);
}

} // namespace

bool isMoodleXml(const Source& source) {
    return source.xmlRoot == u"quiz";
}

void readMoodleXml(const Source& source, Import& import) {
    XmlReader xml(source.bytes);
    QString category;
    while (import.proceed(xml.fractionRead()) && xml.enterNext(u"question")) {
        const XmlElement element = xml.readElement();
        const QString type = element.attribute(u"type").toString().toLower();
        if (type == u"category") {
            category = categoryOfPath(textOfField(element.child(u"category"), Markup::Verbatim).text);
        } else if (const auto kind = kindOfType(type)) {
            MoodleQuestion question = readMoodleElement(element, *kind);
            question.category = category;
            const auto find = [&](const QString& name) { return findMoodlePicture(element, name, import.pictures()); };
            importMoodleQuestion(element.line, question, find, import);
        } else {
            import.leaveOut(element.line, Causes::unplayableType(excerpt(type)));
        }
    }
    import.finishXml(xml);
}

} // namespace triada::banks
