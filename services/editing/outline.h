#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

// Where things are in the text of an XML document, which no XML reader tells. It understands nothing of them, and the
// text must be well formed, with \n line ends.
namespace triada::editing {

struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    auto operator<=>(const Span&) const = default;
};

struct Outline {
    std::string_view name; // As written.
    Span whole;
    Span content; // Between its tags.

    [[nodiscard]] bool selfClosing() const { return content.end == whole.end; }
};

struct AttributeOutline {
    std::string_view name;
    Span whole; // With the space before it.
    Span value; // Inside its quotes.
};

// The element whose start tag is at `begin`.
[[nodiscard]] Outline outlineAt(std::string_view text, std::size_t begin);
[[nodiscard]] std::vector<Outline> childrenOf(std::string_view text, const Outline& parent);
[[nodiscard]] std::vector<AttributeOutline> attributesOf(std::string_view text, const Outline& element);
[[nodiscard]] std::string commentsIn(std::string_view text, Span span);

// As the bank's reader compares names: without their prefix, and in any letter case.
[[nodiscard]] bool isNamed(std::string_view written, std::string_view name);

[[nodiscard]] Span spaceBefore(std::string_view text, std::size_t place);
[[nodiscard]] Span spaceAfter(std::string_view text, std::size_t place);
// The line break and indentation that lead to a place; only spaces, or nothing, if it does not start a line.
[[nodiscard]] Span indentBefore(std::string_view text, std::size_t place);
[[nodiscard]] int lineBreaksIn(std::string_view text, Span span);

// An element with the comments right above it (none before `floor`), and the one that ends its last line.
[[nodiscard]] Span withComments(std::string_view text, Span element, std::size_t floor);
[[nodiscard]] std::size_t pastEndOfLineComment(std::string_view text, std::size_t place);

} // namespace triada::editing
