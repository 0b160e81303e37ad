#include "services/editing/splicer.h"

#include "services/banks/text/words.h"

#include <algorithm>

namespace triada::editing {
namespace {

std::string escapedContent(const QString& content) {
    return banks::withoutControls(content)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .toStdString();
}

// A reader would turn a plain tab or line break into a space.
std::string escapedValue(const QString& value, char quote) {
    QString escaped = banks::withoutControls(value).toHtmlEscaped().replace('\n', "&#10;").replace('\t', "&#9;");
    return (quote == '\'' ? escaped.replace('\'', "&apos;") : escaped).toStdString();
}

void fill(Splicer& splicer, const Outline& element, std::string content) {
    if (element.selfClosing()) {
        splicer.replace({element.whole.end - 2, element.whole.end},
                        '>' + content + "</" + std::string(element.name) + '>');
    } else {
        splicer.replace(element.content, std::move(content));
    }
}

} // namespace

void Splicer::replace(Span span, std::string replacement) {
    changes_.emplace(span, std::move(replacement));
}

void Splicer::insert(std::size_t place, std::string addition) {
    replace({place, place}, std::move(addition));
}

void Splicer::remove(Span span) {
    const Span after = spaceAfter(text_, span.end);
    const int breaksAfter = lineBreaksIn(text_, after);
    if (breaksAfter == 0) {
        replace({span.begin, after.end}, {});
        return;
    }
    // The blank lines above go too, unless they are all that would part its neighbours.
    const bool partedBelow = breaksAfter > 1 || text_.substr(after.end).starts_with("</");
    replace({(partedBelow ? spaceBefore : indentBefore)(text_, span.begin).begin, span.end}, {});
}

void Splicer::setAttribute(const Outline& element, std::string_view name, const QString& value) {
    const std::vector<AttributeOutline> attributes = attributesOf(text_, element);
    const auto found =
        std::ranges::find_if(attributes, [name](const AttributeOutline& next) { return isNamed(next.name, name); });
    if (found != attributes.end() && value.isEmpty()) {
        replace(found->whole, {});
    } else if (found != attributes.end()) {
        replace(found->value, escapedValue(value, text_[found->value.end]));
    } else if (!value.isEmpty()) {
        insert(attributes.empty() ? element.whole.begin + 1 + element.name.size() : attributes.back().whole.end,
               ' ' + std::string(name) + "=\"" + escapedValue(value, '"') + '"');
    }
}

void Splicer::setContent(const Outline& element, const QString& content) {
    fill(*this, element, escapedContent(content) + commentsIn(text_, element.content));
}

std::string Splicer::result() const {
    std::string result;
    result.reserve(text_.size());
    std::size_t copied = 0;
    for (const auto& [span, replacement] : changes_) {
        // Two neighbours that are removed may both claim the space between them.
        result += Span{copied, std::max(copied, span.begin)}.in(text_);
        result += replacement;
        copied = std::max(copied, span.end);
    }
    return result.append(text_.substr(copied));
}

std::string withEndTag(std::string_view text, const Outline& element, std::string_view space) {
    Splicer splicer(text);
    if (element.selfClosing()) {
        fill(splicer, element, std::string(space));
    }
    return splicer.result();
}

} // namespace triada::editing
