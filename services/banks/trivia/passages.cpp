#include "services/banks/trivia/passages.h"

#include "services/banks/text/words.h"
#include "services/banks/trivia/content.h"
#include "services/banks/xml/xml_reader.h"

#include <algorithm>
#include <string_view>

namespace triada::banks {

namespace {

// In any letter case. Qt's own search for that takes several times as long.
bool mentionsPassage(const QByteArray& utf8) {
    constexpr std::string_view word = "passage";
    const std::string_view text(utf8.constData(), utf8.size());
    for (const char initial : {'p', 'P'}) {
        for (auto place = text.find(initial); place != std::string_view::npos; place = text.find(initial, place + 1)) {
            const auto isSame = [](char byte, char letter) { return byte == letter || byte == letter - 'a' + 'A'; };
            if (std::ranges::equal(text.substr(place, word.size()), word, isSame)) {
                return true;
            }
        }
    }
    return false;
}

void collectPassages(XmlReader& xml, QMultiHash<QString, XmlElement>& found) {
    while (xml.enterChild()) {
        if (xml.at(u"question")) {
            xml.skipElement();
        } else if (xml.at(u"passage")) {
            const XmlElement element = xml.readElement();
            found.insert(element.attribute(u"id").toString(), element);
        } else {
            collectPassages(xml, found);
        }
    }
}

} // namespace

Passages::Passages(const QByteArray& utf8) : utf8_(mentionsPassage(utf8) ? utf8 : QByteArray()) {}

tl::expected<trivia::Passage, QString> Passages::find(const QString& id, PictureFolder& pictures) {
    if (!elements_) {
        XmlReader xml(utf8_);
        collectPassages(xml, elements_.emplace());
    }
    if (const auto known = read_.constFind(id); known != read_.cend()) {
        return *known;
    }
    tl::expected<trivia::Passage, QString> passage;
    if (const qsizetype count = elements_->count(id); count == 1) {
        passage = contentOf(elements_->value(id), pictures).map([](trivia::Content content) {
            return trivia::Passage(std::move(content));
        });
    } else {
        const QString cause =
            count == 0 ? tr("No <passage> has the id “%1”.") : tr("Several passages have the id “%1”.");
        passage = tl::unexpected(cause.arg(excerpt(id)));
    }
    return *read_.insert(id, passage);
}

QHash<QString, trivia::Passage> Passages::found() const {
    QHash<QString, trivia::Passage> passages;
    for (auto next = read_.begin(); next != read_.end(); ++next) {
        if (next.value()) {
            passages.insert(next.key(), *next.value());
        }
    }
    return passages;
}

} // namespace triada::banks
