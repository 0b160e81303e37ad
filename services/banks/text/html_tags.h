#pragma once

#include <QHash>
#include <QString>

#include <optional>

namespace triada::banks {

// What an element means for the text around it.
enum class TagRole {
    Unknown,
    Neutral,
    Inline,
    Block,
    Break,
    Cell,
    List,
    Item,
    Pre,
    Raised,
    Lowered,
    Image,
    Media,
    Hidden
};

struct HtmlTag {
    QString name; // In lower case.
    TagRole role = TagRole::Unknown;
    bool closing = false;
    QHash<QString, QString> attributes;
    qsizetype length = 0; // From < to >.
};

// The tag that the text starts with. "<b and c>" and "<placeholder>" are no tags.
[[nodiscard]] std::optional<HtmlTag> leadingTag(QStringView text);

} // namespace triada::banks
