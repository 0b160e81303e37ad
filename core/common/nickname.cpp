#include "core/common/nickname.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <vector>

namespace triada {
namespace {

using CodePoints = std::vector<utf8proc_int32_t>;

// A byte that is not UTF-8 becomes U+FFFD.
CodePoints codePointsOf(std::string_view text) {
    CodePoints points;
    while (!text.empty()) {
        utf8proc_int32_t point = 0;
        const auto size =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
        points.push_back(size > 0 ? point : 0xfffd);
        text.remove_prefix(size > 0 ? size : 1);
    }
    return points;
}

std::string utf8Of(const CodePoints& points) {
    std::string text;
    for (const auto point : points) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
    }
    return text;
}

bool partsWords(utf8proc_int32_t point) {
    const auto category = utf8proc_category(point);
    return (point >= '\t' && point <= '\r') || point == 0x85 || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool isUnseen(utf8proc_int32_t point) {
    const bool joiner = point == 0x200c || point == 0x200d; // Emoji and Persian need them.
    const auto category = utf8proc_category(point);
    return !joiner && !partsWords(point) && (category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF);
}

CodePoints withSingleSpaces(const CodePoints& points) {
    CodePoints tidy;
    for (const auto point : points) {
        if (!partsWords(point)) {
            tidy.push_back(point);
        } else if (!tidy.empty() && tidy.back() != ' ') {
            tidy.push_back(' ');
        }
    }
    if (!tidy.empty() && tidy.back() == ' ') {
        tidy.pop_back();
    }
    return tidy;
}

CodePoints composed(const std::string& text, int moreOptions = 0) {
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE | moreOptions);
    CodePoints points(text.size() * 4 + 1); // No character decomposes into more than four.
    const auto size = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                                         points.data(), std::ssize(points), options);
    points.resize(utf8proc_normalize_utf32(points.data(), size, options));
    return points;
}

// Unicode's simple folding, in which a character stays one character: "Weiß" and "Weiss" are two people. utf8proc has
// only the full folding. Where that gives several, the simple one is the lower case, but for the Turkish İ.
utf8proc_int32_t simplyFolded(utf8proc_int32_t point) {
    std::array<utf8proc_int32_t, 4> full{};
    if (utf8proc_decompose_char(point, full.data(), full.size(), UTF8PROC_CASEFOLD, nullptr) == 1) {
        return full.front();
    }
    return point == 0x130 ? point : utf8proc_tolower(point);
}

} // namespace

Nickname::Nickname(std::string_view typed) {
    CodePoints points = withSingleSpaces(codePointsOf(typed));
    points.resize(std::min<std::size_t>(points.size(), longest));
    text_ = utf8Of(withSingleSpaces(points));
}

Nickname Nickname::received(std::string_view sent) {
    CodePoints points = codePointsOf(sent);
    std::erase_if(points, isUnseen);
    return Nickname(utf8Of(points));
}

bool Nickname::fits(std::string_view typed) {
    return std::ssize(withSingleSpaces(codePointsOf(typed))) <= longest;
}

std::string Nickname::key() const {
    CodePoints points = composed(text_);
    std::ranges::transform(points, points.begin(), simplyFolded);
    return utf8Of(points);
}

bool Nickname::looksLike(const Nickname& other) const {
    return composed(key(), UTF8PROC_STRIPMARK) == composed(other.key(), UTF8PROC_STRIPMARK);
}

} // namespace triada
