#pragma once

#include "core/trivia/text/rich_text.h"
#include "services/banks/text/html_tags.h"

namespace triada::banks {

// The value of a property in the tag's own style attribute, in lower case.
[[nodiscard]] QString cssValue(const HtmlTag& tag, QStringView property);

// Follows the emphasis that the open elements give, by their names or their styles.
class HtmlEmphasis {
public:
    void apply(const HtmlTag& tag);
    [[nodiscard]] trivia::TextStyle current() const { return open_.empty() ? trivia::TextStyle() : open_.back().style; }

private:
    struct OpenElement {
        QString name;
        trivia::TextStyle style;
    };

    std::vector<OpenElement> open_;
};

// Counts a list's items as a browser does.
class HtmlList {
public:
    explicit HtmlList(const HtmlTag& list);

    // "•", "3.", "c." or "III.".
    [[nodiscard]] QString markerOf(const HtmlTag& item);

private:
    bool numbered_;
    QChar type_; // As in the attribute: 1, a, A, i or I.
    qint64 next_;
};

} // namespace triada::banks
