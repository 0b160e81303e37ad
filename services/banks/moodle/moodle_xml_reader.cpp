#include "core/trivia/questions/numbers.h"
#include "services/banks/moodle/cloze.h"
#include "services/banks/moodle/moodle_import.h"
#include "services/banks/moodle/moodle_settings.h"
#include "services/banks/moodle/moodle_xml.h"
#include "services/banks/text/gap_marks.h"
#include "services/banks/text/multilang.h"
#include "services/banks/text/words.h"
#include "services/banks/xml/xml_reader.h"

#include <QUrl>

namespace triada::banks {

namespace {

std::optional<MoodleQuestion::Kind> kindOfType(const QString& type) {
    using enum MoodleQuestion::Kind;
    static const QHash<QString, MoodleQuestion::Kind> kinds{{"multichoice", MultipleChoice},
                                                            {"multichoiceset", MultipleChoice},
                                                            {"oumultiresponse", MultipleChoice},
                                                            {"truefalse", TrueFalse},
                                                            {"shortanswer", ShortAnswer},
                                                            {"numerical", Numerical},
                                                            {"ordering", Ordering},
                                                            {"matching", Matching},
                                                            {"match", Matching},
                                                            {"ddmatch", Matching},
                                                            {"cloze", Gaps},
                                                            {"multianswer", Gaps},
                                                            {"gapselect", Gaps},
                                                            {"ddwtos", Gaps}};
    return kinds.contains(type) ? std::optional(kinds[type]) : std::nullopt;
}

Markup markupOfField(const XmlElement& field, Markup absent) {
    const QStringView format = field.attribute(u"format");
    if (format == u"html" || !field.child(u"text").children.empty()) {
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

// Very old files put a field's text straight in it, and people type its tags without escaping them.
QString sourceOfField(const XmlElement& field) {
    const XmlElement& text = field.child(u"text");
    if (!text.children.empty()) {
        return text.innerHtml();
    }
    return text.exists() ? text.text : field.text;
}

// Moodle takes a stem with no format for HTML. Many are plain text all the same, with line breaks or a "<b>" that is
// talked about, so only one that opens as HTML does is taken for it unseen.
Markup markupOfStem(const XmlElement& field) {
    static const QRegularExpression opensAsHtml(R"(^\s*+<(?:p|div|h[1-6]|ul|ol|table|pre)(?:\s[^<>]*+)?>\s*+\S)",
                                                QRegularExpression::CaseInsensitiveOption);
    return markupOfField(field, matches(opensAsHtml, sourceOfField(field)) ? Markup::Html : Markup::Unstated);
}

QString typedTextOf(const XmlElement& field) {
    const bool tagged = !field.child(u"text").children.empty();
    return plainText(readMarkup(sourceOfField(field), tagged ? Markup::Html : Markup::Verbatim).text);
}

// The file at that path, or else any of that name.
const XmlElement* findEmbeddedFile(const XmlElement& field, const QString& encodedPath) {
    const XmlElement* namesake = nullptr;
    for (const QString& path : {u'/' + encodedPath, u'/' + QUrl::fromPercentEncoding(encodedPath.toUtf8())}) {
        for (const XmlElement& file : field.children) {
            const QString name = u'/' + file.attribute(u"name").toString();
            if (file.is(u"file") && path.endsWith(name)) {
                QString folder = file.attribute(u"path").toString();
                if ((folder.endsWith(u'/') ? folder.chopped(1) : folder) + name == path) {
                    return &file;
                }
                namesake = namesake != nullptr ? namesake : &file;
            }
        }
    }
    return namesake;
}

class MoodleElementReader {
public:
    // What it reads finds its pictures through the element and the folder, which must outlive it.
    MoodleElementReader(const XmlElement& element, PictureFolder& folder)
        : element_(element), stem_(element.child(u"questiontext")), folder_(folder), markup_(markupOfStem(stem_)) {}

    [[nodiscard]] MoodleText stem() const { return stemFrom(sourceOfField(stem_)); }

    [[nodiscard]] MoodleResult question(const QString& type) const {
        const auto kind = kindOfType(type);
        if (!kind) {
            return tl::unexpected(Causes::unplayableType(excerpt(type)));
        }
        MoodleQuestion question{.kind = *kind,
                                .picking = pickingOf(type),
                                .generalFeedback = shown(element_.child(u"generalfeedback"), markup_).fragment.text,
                                .points = element_.child(u"defaultgrade").text.trimmed(),
                                .shuffle = switchOf(u"shuffleanswers").value_or(true),
                                .exact = switchOf(u"usecase").value_or(false)};
        readUnits(question);
        readAnswers(question);
        tl::expected<QString, QString> source = sourceOfField(stem_);
        if (*kind == MoodleQuestion::Kind::Gaps) {
            const QString text = inOneLanguage(*source).remove(gapStandIn.front());
            source = type == u"cloze" || type == u"multianswer" ? takeClozeGaps(text, question)
                                                                : takeNumberedGaps(text, question);
        }
        if (!source) {
            return tl::unexpected(source.error());
        }
        question.prompt = stemFrom(*source);
        readTags(question);
        return question;
    }

private:
    [[nodiscard]] FindPicture picturesOf(const XmlElement& field) const {
        return [&field, &element = element_, &folder = folder_](const QString& source) {
            if (const QString& old = element.child(u"image_base64").text;
                !old.trimmed().isEmpty() && source == element.child(u"image").text.trimmed()) {
                return preparePicture(QByteArray::fromBase64(old.toLatin1()));
            }
            constexpr QStringView embedded = u"@@PLUGINFILE@@/";
            if (!source.startsWith(embedded)) {
                return folder.find(source);
            }
            const QString path = source.sliced(embedded.size()).section(u'?', 0, 0);
            const XmlElement* file = findEmbeddedFile(field, path);
            return file != nullptr ? preparePicture(QByteArray::fromBase64(file->text.toLatin1())) : folder.find(path);
        };
    }

    [[nodiscard]] MoodleText shown(const XmlElement& field, Markup absent) const {
        return {readShownText(sourceOfField(field), markupOfField(field, absent)), picturesOf(field)};
    }

    [[nodiscard]] MoodleText stemFrom(const QString& source) const {
        MoodleText text{readShownText(source, markup_), picturesOf(stem_)};
        if (const QString image = element_.child(u"image").text.trimmed(); !image.isEmpty()) {
            text.fragment.images.push_back({image});
        }
        return text;
    }

    [[nodiscard]] std::optional<bool> switchOf(QStringView name) const {
        const QString text = element_.child(name).text.trimmed();
        return text.isEmpty() ? std::nullopt : parseFlag(text);
    }

    [[nodiscard]] MoodleQuestion::Picking pickingOf(const QString& type) const {
        using enum MoodleQuestion::Picking;
        const std::optional<bool> single = switchOf(u"single");
        if (!single) {
            return type == u"multichoice" ? Unstated : Several;
        }
        return *single ? One : Several;
    }

    // The answers are given in the first whose multiplier is 1.
    void readUnits(MoodleQuestion& question) const {
        for (const XmlElement& unit : element_.child(u"units").children) {
            const QString name = unit.child(u"unit_name").text.trimmed();
            const XmlElement& given = unit.child(u"multiplier");
            const auto multiplier = trivia::parseNumber(given.exists() ? coreText(given.text) : "1");
            if (name.isEmpty() || !multiplier || *multiplier <= trivia::Decimal()) {
                continue;
            }
            if (question.unit.isEmpty() && multiplier->toString() == "1") {
                question.unit = name;
            } else {
                question.otherUnits.push_back({coreText(name), multiplier->toString()});
            }
        }
    }

    void readAnswers(MoodleQuestion& question) const {
        using enum MoodleQuestion::Kind;
        for (const XmlElement& child : element_.children) {
            if (child.is(u"subquestion")) {
                question.pairs.emplace_back(shown(child, markup_), shown(child.child(u"answer"), Markup::Unstated));
            } else if (child.is(u"answer")) {
                const QString fraction = child.attribute(u"fraction").toString().remove(u'%');
                // Moodle 1.x wrote it as an element, out of 1.
                const double percent =
                    fraction.isEmpty() ? parseDecimal(child.child(u"fraction").text).value_or(0) * trivia::fullPercent
                                       : parseDecimal(fraction).value_or(0);
                // What is typed is never formatted text, whatever the attribute says.
                const bool isShown = question.kind == MultipleChoice || question.kind == Ordering;
                question.answers.push_back({isShown ? shown(child, markup_) : MoodleText{{typedTextOf(child)}}, percent,
                                            shown(child.child(u"feedback"), markup_).fragment.text,
                                            child.child(u"tolerance").text});
            }
        }
    }

    // "[[2]]" is a gap for the second option, among those of its group.
    [[nodiscard]] tl::expected<QString, QString> takeNumberedGaps(QString text, MoodleQuestion& question) const {
        static const QRegularExpression numbered(R"(\[\[(\d++)\]\])");
        QList<std::pair<int, MoodleText>> options;
        for (const XmlElement& child : element_.children) {
            if (child.is(u"selectoption") || child.is(u"dragbox")) {
                options.emplace_back(std::max(1, child.child(u"group").text.toInt()), shown(child, Markup::Unstated));
            }
        }
        for (auto found = numbered.globalMatch(text);
             found.hasNext() && std::ssize(question.gaps) <= trivia::maxParts;) {
            const QString number = found.next().captured(1);
            const int right = number.toInt() - 1;
            if (right < 0 || right >= options.size()) {
                return tl::unexpected(Causes::noSuchChoice(excerpt("[[" + number + "]]")));
            }
            MoodleQuestion& gap = question.gaps.emplace_back();
            for (qsizetype index = 0; index < options.size() && std::ssize(gap.answers) <= trivia::maxAnswers;
                 ++index) {
                const auto& [group, content] = options[index];
                const bool isRight = content.fragment.text == options[right].second.fragment.text;
                if (group == options[right].first) {
                    gap.answers.push_back({content, isRight ? trivia::fullPercent : 0});
                }
            }
        }
        return text.replace(numbered, gapStandIn.toString());
    }

    void readTags(MoodleQuestion& question) const {
        for (const XmlElement& tag : element_.child(u"tags").children) {
            if (const QString text = tag.child(u"text").text.trimmed(); text.startsWith(moodleSettingTag)) {
                applySetting({text.section(u'-', 1, 1), text.section(u'-', 2)}, question);
            }
        }
    }

    const XmlElement& element_;
    const XmlElement& stem_;
    PictureFolder& folder_;
    Markup markup_;
};

} // namespace

bool isMoodleXml(const Source& source) {
    return source.xmlRoot == u"quiz";
}

void readMoodleXml(Source source, Import& import) {
    XmlReader xml(std::move(source.bytes));
    MoodleImport entries(import);
    while (import.proceed(xml.fractionRead()) && xml.enterNext(u"question")) {
        const XmlElement element = xml.readElement();
        const QString type = element.attribute(u"type").toString().toLower();
        const MoodleElementReader reader(element, import.pictures());
        if (type == u"category") {
            entries.enterCategory(typedTextOf(element.child(u"category")));
        } else if (type == u"description") {
            entries.addDescription(element.line, reader.stem());
        } else {
            MoodleResult question = reader.question(type);
            const QString text = question ? QString() : reader.stem().fragment.text;
            entries.addQuestion(element.line, std::move(question), text);
        }
    }
    entries.endPassage();
    import.finishXml(xml);
}

} // namespace triada::banks
