#include "services/banks/xml/prolog.h"

#include <QRegularExpression>

#include <optional>
#include <string_view>

namespace triada::banks {

namespace {

using Rest = std::optional<std::string_view>; // Nothing, if what was being skipped never ends.

Rest restAfter(std::string_view text, std::string_view end, std::size_t from) {
    const std::size_t place = text.find(end, from);
    return place == std::string_view::npos ? Rest() : text.substr(place + end.size());
}

Rest restAfterDoctype(std::string_view text) {
    bool inSubset = false;
    Rest rest = text;
    while (rest && !rest->empty()) {
        const char next = rest->front();
        if (next == '>' && !inSubset) {
            return rest->substr(1);
        }
        if (next == '"' || next == '\'') {
            rest = restAfter(*rest, rest->substr(0, 1), 1);
        } else if (rest->starts_with("<!--")) {
            rest = restAfter(*rest, "-->", 4);
        } else {
            inSubset = next == '[' || (inSubset && next != ']');
            rest->remove_prefix(1);
        }
    }
    return std::nullopt;
}

void collectEntities(std::string_view doctype, QHash<QString, QString>& entities) {
    static const QRegularExpression declaration(R"re(<!ENTITY\s++([\w.-]++)\s++(?|"([^"]*+)"|'([^']*+)'))re");
    for (const auto& match : declaration.globalMatch(QString::fromUtf8(doctype.data(), std::ssize(doctype)))) {
        entities.insert(match.captured(1), match.captured(2));
    }
}

} // namespace

XmlProlog readProlog(const QByteArray& utf8) {
    XmlProlog prolog;
    std::string_view text(utf8.constData(), utf8.size());
    for (Rest rest = text; rest;) {
        text = rest->substr(std::min(rest->find_first_not_of(" \t\n"), rest->size()));
        if (text.starts_with("<?")) {
            rest = restAfter(text, "?>", 2);
        } else if (text.starts_with("<!--")) {
            rest = restAfter(text, "-->", 4);
        } else if (text.starts_with("<!DOCTYPE")) {
            rest = restAfterDoctype(text);
            collectEntities(text.substr(0, rest ? text.size() - rest->size() : 0), prolog.entities);
        } else {
            rest.reset();
        }
    }
    prolog.length = utf8.size() - std::ssize(text);

    static const QRegularExpression startTag(R"(^<(?:[\w.-]+:)?([\w.-]+))");
    constexpr qsizetype longestName = 100;
    prolog.rootName = startTag.match(QString::fromUtf8(utf8.mid(prolog.length, longestName))).captured(1).toLower();
    return prolog;
}

} // namespace triada::banks
