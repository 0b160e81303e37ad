#pragma once

#include "services/editing/outline.h"

#include <QString>

#include <map>

namespace triada::editing {

// Gathers changes to an XML text, all placed by the original, and leaves every other byte as it is.
class Splicer {
public:
    explicit Splicer(std::string_view text) : text_(text) {}

    void replace(Span span, std::string replacement);
    // After whatever was inserted there before.
    void insert(std::size_t place, std::string addition);
    // With its line, if it has one to itself.
    void remove(Span span);
    // In the attribute's own place and quotes, if it has them. An empty value removes it.
    void setAttribute(const Outline& element, std::string_view name, const QString& value);
    // The comments inside are kept.
    void setContent(const Outline& element, const QString& content);

    [[nodiscard]] std::string result() const;

private:
    std::string_view text_;
    std::multimap<Span, std::string> changes_;
};

// The text with the element written as a pair of tags, so that children can be inserted.
[[nodiscard]] std::string withEndTag(std::string_view text, const Outline& element, std::string_view space);

} // namespace triada::editing
