#include "services/banks/xml/xml_reader.h"

#include "services/banks/limits.h"
#include "services/banks/text/words.h"

#include <algorithm>
#include <string_view>

namespace triada::banks {

namespace {

constexpr qsizetype maxEntityCharacters = 1'000'000;
constexpr int maxElementsInTree = 100'000;

constexpr int maxAttributes = 256;

int attributesOfTag(std::string_view tag) {
    int count = 0;
    for (std::size_t place = 0; place < tag.size() && tag[place] != '>'; ++place) {
        if (tag[place] == '"' || tag[place] == '\'') {
            place = std::min(tag.find(tag[place], place + 1), tag.size());
            ++count;
        }
    }
    return count;
}

// Qt compares each attribute of a tag with every other, and cannot be stopped meanwhile.
std::optional<int> lineOfCrowdedTag(std::string_view text) {
    constexpr std::size_t shortestCrowded = maxAttributes * std::string_view(" a=''").size();
    for (std::size_t start = text.find('<'); start != std::string_view::npos;) {
        // The tags that end within this reach are too short to be crowded.
        start = text.rfind('<', start + shortestCrowded);
        const std::size_t next = text.find('<', start + 1);
        const std::string_view tag = text.substr(start, next - start);
        if (tag.size() > shortestCrowded && tag[1] != '!' && attributesOfTag(tag) > maxAttributes) {
            return static_cast<int>(std::ranges::count(text.substr(0, start), '\n')) + 1;
        }
        start = next;
    }
    return std::nullopt;
}

} // namespace

XmlReader::XmlReader(QByteArray utf8)
    : prolog_(readProlog(utf8)),
      prologLines_(static_cast<int>(std::count(utf8.cbegin(), utf8.cbegin() + prolog_.length, '\n'))),
      wholeSize_(utf8.size()),
      text_(std::move(utf8)) {
    buffer_.open(QIODevice::ReadOnly);
    buffer_.seek(prolog_.length);
    stream_.setDevice(&buffer_);
    stream_.setNamespaceProcessing(false);
    stream_.setEntityResolver(this);
    if (const auto line = lineOfCrowdedTag({text_.constData(), static_cast<std::size_t>(text_.size())})) {
        refusal_ = Refusal{*line, tr("A tag is over the limit of 256 attributes.")};
        stream_.raiseError(refusal_->cause);
    }
}

bool XmlReader::enterChild() {
    while (!stream_.atEnd()) {
        const auto token = advance();
        if (token == QXmlStreamReader::StartElement || token == QXmlStreamReader::EndElement) {
            return token == QXmlStreamReader::StartElement;
        }
    }
    return false;
}

bool XmlReader::enterNext(QStringView name) {
    while (!stream_.atEnd()) {
        if (advance() == QXmlStreamReader::StartElement && at(name)) {
            return true;
        }
    }
    return false;
}

bool XmlReader::at(QStringView name) const {
    return sameName(stream_.name(), name);
}

XmlElement XmlReader::startTag() const {
    return {.name = stream_.name().toString(), .attributes = stream_.attributes(), .line = tokenLine_};
}

XmlElement XmlReader::readElement() {
    XmlElement element;
    readElement(element);
    return element;
}

void XmlReader::readElement(XmlElement& reused) {
    constexpr int usualChildren = 6; // A question's text, four choices and explanation.
    reused.children.reserve(usualChildren);
    int elementsLeft = maxElementsInTree;
    overwrite(reused, elementsLeft);
    dropWhatIsRead();
}

// So a large file and all its questions are never in memory together. The rest moves down in place, where a copy would
// need more room first, and only when it is the smaller half, so that no more bytes move in all than the file has.
void XmlReader::dropWhatIsRead() {
    if (const qint64 read = buffer_.pos(); read > std::max<qint64>(mebibyte, text_.size() / 2) && text_.isDetached()) {
        std::copy(text_.cbegin() + read, text_.cend(), text_.begin());
        text_.chop(read);
        text_.squeeze();
        buffer_.seek(0);
    }
}

void XmlReader::overwrite(XmlElement& element, int& elementsLeft) {
    if (const QStringView name = stream_.name(); element.name != name) {
        element.name.setUnicode(name.data(), name.size());
    }
    // One by one: while its list is shared, Qt must allocate another, with room for 16, for the next tag.
    element.attributes.clear();
    for (const QXmlStreamAttributes attributes = stream_.attributes(); const QXmlStreamAttribute& next : attributes) {
        element.attributes.push_back(next);
    }
    element.line = tokenLine_;
    element.text.truncate(0);
    std::size_t children = 0;
    while (!stream_.atEnd()) {
        const auto token = advance();
        if (token == QXmlStreamReader::EndElement) {
            break;
        }
        if (token == QXmlStreamReader::Characters) {
            element.text += stream_.text();
        } else if (token == QXmlStreamReader::StartElement) {
            if (--elementsLeft < 0) {
                refuse(tr("One entry is over the limit of 100,000 elements."));
            }
            XmlElement& child =
                children < element.children.size() ? element.children[children] : element.children.emplace_back();
            ++children;
            child.placeInParent = element.text.size();
            overwrite(child, elementsLeft);
        }
    }
    element.children.resize(children);
}

void XmlReader::skipElement() {
    for (const int outside = depth_ - 1; depth_ > outside && !stream_.atEnd();) {
        advance();
    }
}

double XmlReader::fractionRead() const {
    return static_cast<double>(wholeSize_ - text_.size() + buffer_.pos()) / static_cast<double>(wholeSize_ + 1);
}

std::optional<Refusal> XmlReader::finish() {
    while (!stream_.atEnd()) {
        advance();
    }
    if (!refusal_ && stream_.hasError()) {
        refusal_ = Refusal{currentLine(), describeError()};
    }
    return refusal_;
}

QString XmlReader::resolveUndeclaredEntity(const QString& name) {
    const auto entity = prolog_.entities.constFind(name);
    if (entity == prolog_.entities.constEnd()) {
        refuse(tr("The file does not define “&%1;”, and nothing is fetched. Write the character itself.")
                   .arg(excerpt(name)));
        return {};
    }
    // Each use counts, so that even entities that expand to nothing come to an end.
    expanded_ += name.size() + entity->size();
    if (expanded_ > maxEntityCharacters) {
        refuse(tr("The file's entities expand beyond the limit of 1,000,000 characters."));
        return {};
    }
    return entity->isEmpty() ? QStringLiteral("") : *entity; // Null would mean undefined.
}

QXmlStreamReader::TokenType XmlReader::advance() {
    tokenLine_ = currentLine();
    const auto token = stream_.readNext();
    if (token == QXmlStreamReader::StartElement && ++depth_ > maxNesting) {
        refuse(Causes::tooDeep());
    } else if (token == QXmlStreamReader::EndElement) {
        --depth_;
    } else if (token == QXmlStreamReader::DTD) {
        refuse(tr("The XML is not well formed: a DOCTYPE is out of place."));
    }
    return refusal_ ? QXmlStreamReader::Invalid : token;
}

void XmlReader::refuse(const QString& cause) {
    if (!refusal_) {
        refusal_ = Refusal{currentLine(), cause};
    }
    stream_.raiseError(cause);
}

int XmlReader::currentLine() const {
    return prologLines_ + static_cast<int>(stream_.lineNumber());
}

QString XmlReader::describeError() const {
    if (stream_.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
        return tr("The XML is cut short: the file ends before its last tag is closed.");
    }
    return tr("The XML is not well formed at column %1. %2")
        .arg(QString::number(stream_.columnNumber()), describeMistake());
}

// Qt tells its errors apart only by their texts, which are often untranslated and speak of its own grammar.
QString XmlReader::describeMistake() const {
    const std::pair<const char*, QString> mistakes[] = {
        {"Opening and ending tag mismatch.", tr("An end tag does not match the tag that is open.")},
        {"Extra content at end of document.", tr("There is more after the end of the root element.")},
        {"Start tag expected.", tr("There is text outside the root element.")},
        {"Invalid character reference.", tr("A reference that starts with &# names no valid character.")},
        {"Invalid XML character.", tr("There is a control character, which XML does not allow.")},
        {"XML declaration not at start of document.", tr("The <?xml … ?> declaration can only open the file.")},
    };
    for (const auto& [qtWording, wording] : mistakes) {
        if (stream_.errorString() == QCoreApplication::translate("QXmlStream", qtWording)) {
            return wording;
        }
    }
    return tr(
        "A character is out of place. Attributes go once each, in quotes; in a text, write & as &amp; and < as &lt;.");
}

} // namespace triada::banks
