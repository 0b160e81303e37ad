#include "services/banks/trivia/content.h"

#include "core/trivia/text/delimiters.h"
#include "core/trivia/text/style_tags.h"
#include "services/banks/refusal.h"
#include "services/banks/text/gap_marks.h"
#include "services/banks/text/html.h"
#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::banks {

namespace {

// A line break before indentation is how XML is laid out, not part of the text.
QString unwrapped(const QString& text) {
    QString result;
    for (Lines lines(text); lines.advance();) {
        const QStringView line = lines.text().trimmed();
        const bool continues = !line.isEmpty() && lines.text().front().isSpace() && !result.endsWith(u'\n');
        result += continues ? u' ' : u'\n';
        result += line;
    }
    return result.trimmed();
}

bool keepsItsSpaces(const XmlElement& element) {
    return element.attribute(u"space") == u"preserve";
}

// The element with `filler` in place of each of that name inside it. Those are added to `taken`.
XmlElement withoutElements(const XmlElement& element, QStringView name, QStringView filler,
                           std::vector<XmlElement>& taken) {
    XmlElement result{.name = element.name, .attributes = element.attributes};
    qsizetype copied = 0;
    for (const XmlElement& child : element.children) {
        result.text += element.text.sliced(copied, child.placeInParent - copied);
        copied = child.placeInParent;
        if (child.is(name)) {
            result.text += filler;
            taken.push_back(child);
        } else {
            result.children.emplace_back(withoutElements(child, name, filler, taken)).placeInParent =
                result.text.size();
        }
    }
    result.text += element.text.sliced(copied);
    return result;
}

trivia::TextStyle styleWithin(const XmlElement& tag, trivia::TextStyle style) {
    style.bold = style.bold || tag.is(u"b") || tag.is(u"strong");
    style.italic = style.italic || tag.is(u"i") || tag.is(u"em");
    style.underline = style.underline || tag.is(u"u");
    style.code = style.code || tag.is(u"code");
    if (tag.is(u"sup") || tag.is(u"sub")) {
        style.script = tag.is(u"sup") ? trivia::Script::Raised : trivia::Script::Lowered;
    }
    return style;
}

void appendRunsAsTyped(const XmlElement& element, trivia::TextStyle style, std::vector<trivia::Run>& runs) {
    qsizetype read = 0;
    const auto readUpTo = [&](qsizetype end) {
        runs.push_back({withoutControls(element.text.sliced(read, end - read)).toStdString(), style});
        read = end;
    };
    for (const XmlElement& child : element.children) {
        readUpTo(child.placeInParent);
        runs.push_back({child.is(u"br") ? "\n" : "", style});
        appendRunsAsTyped(child, styleWithin(child, style), runs);
    }
    readUpTo(element.text.size());
}

// Packed, but with its formulas still to be found.
std::string wordsOfElement(const XmlElement& element) {
    if (element.children.empty()) {
        const bool asTyped = !element.text.contains(u'\n') || keepsItsSpaces(element);
        return coreText(asTyped ? element.text : unwrapped(element.text));
    }
    if (!keepsItsSpaces(element)) {
        return coreText(htmlToText(element.innerHtml()).text);
    }
    std::vector<trivia::Run> runs;
    appendRunsAsTyped(element, {}, runs);
    return coreText(qtText(trivia::RichText(std::move(runs)).packed()));
}

void appendWords(XmlElement& element, const trivia::Run& run, bool breakByTag) {
    const std::vector<const char*> tags = tagsOf(run.style);
    XmlElement* innermost = &element;
    std::for_each(tags.rbegin(), tags.rend(), [&](const char* name) { innermost = &innermost->add(name); });
    const QStringList lines = breakByTag ? qtText(run.text).split(u'\n') : QStringList{qtText(run.text)};
    innermost->text += lines.front();
    for (const QString& line : lines.sliced(1)) {
        innermost->add("br");
        innermost->text += line;
    }
}

XmlElement elementOfRuns(const QString& name, const trivia::RichText& text, bool withGaps, bool breakByTag) {
    XmlElement element{.name = name, .flows = true};
    for (const trivia::Run& run : text.runs()) {
        if (run.kind == trivia::RunKind::Words) {
            appendWords(element, run, breakByTag);
        } else if (run.kind == trivia::RunKind::Gap && withGaps) {
            element.add("gap");
        } else {
            element.text += qtText(run.isFormula() ? sourceOf(run) : std::string(trivia::plainGap));
        }
    }
    return element;
}

} // namespace

std::string richTextOf(const XmlElement& element, std::vector<XmlElement>* gaps) {
    std::string text =
        gaps == nullptr ? wordsOfElement(element) : wordsOfElement(withoutElements(element, u"gap", gapStandIn, *gaps));
    if (text.find('\\') != std::string::npos || text.find('$') != std::string::npos) {
        text = trivia::findFormulas(std::move(text)).packed();
    }
    if (gaps != nullptr) {
        text = withGapsMarked(text);
    }
    return text;
}

std::string plainTextOf(const XmlElement& element) {
    return trivia::plainOf(wordsOfElement(element));
}

PictureResult pictureOf(const XmlElement& picture, PictureFolder& pictures) {
    const QString source = picture.attribute(u"src").toString();
    return source.isEmpty() ? preparePicture(QByteArray::fromBase64(picture.text.toLatin1())) : pictures.find(source);
}

tl::expected<trivia::Content, QString> contentOf(const XmlElement& element, PictureFolder& pictures) {
    if (element.children.empty()) {
        return trivia::Content{richTextOf(element)};
    }
    std::vector<XmlElement> found;
    std::string text = richTextOf(withoutElements(element, u"picture", {}, found));
    if (found.empty()) {
        return trivia::Content{std::move(text)};
    }
    const PictureResult picture = pictureOf(found.front(), pictures);
    if (!picture || found.size() > 1) {
        return tl::unexpected(picture ? Causes::severalPictures() : picture.error());
    }
    return trivia::Content{std::move(text), *picture, coreText(found.front().attribute(u"alt"))};
}

XmlElement& addRichText(XmlElement& parent, const QString& name, const std::string& packed, const GapWriter& gap) {
    if (trivia::isPlainText(packed)) {
        return addPlainText(parent, name, packed);
    }
    const trivia::RichText text(packed);
    XmlElement element = elementOfRuns(name, text, gap != nullptr, text.hasEmphasis());
    // Tags are read as in HTML, where a row of spaces is one. Where that would change the text, it says so.
    std::vector<XmlElement> gaps;
    if (richTextOf(element, gap ? &gaps : nullptr) != packed) {
        element = elementOfRuns(name, text, gap != nullptr, false);
        element.set("xml:space", "preserve");
    }
    for (XmlElement& child : element.children) {
        if (gap && child.is(u"gap")) {
            gap(child);
        }
    }
    element.placeInParent = parent.text.size();
    return parent.children.emplace_back(std::move(element));
}

XmlElement& addPlainText(XmlElement& parent, const QString& name, const std::string& text) {
    XmlElement& element = parent.add(name, qtText(text));
    element.flows = true;
    if (element.text.contains(u'\n') && unwrapped(element.text) != element.text) {
        element.set("xml:space", "preserve");
    }
    return element;
}

void addPicture(XmlElement& parent, const trivia::Picture& picture, const std::string& description) {
    if (!picture.empty()) {
        parent.add("picture", QString::fromLatin1(toBase64(picture))).setIfAny("alt", qtText(description));
    }
}

XmlElement& addContent(XmlElement& parent, const QString& name, const trivia::Content& content) {
    XmlElement& element = addRichText(parent, name, content.text);
    addPicture(element, content.picture, content.pictureDescription);
    return element;
}

} // namespace triada::banks
