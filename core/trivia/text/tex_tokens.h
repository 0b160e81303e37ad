#pragma once

#include "core/trivia/text/utf8.h"

#include <optional>

// Each of these takes something from the front of `rest`.
namespace triada::trivia::tex {

[[nodiscard]] constexpr bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

[[nodiscard]] constexpr bool isLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

[[nodiscard]] constexpr bool isAmong(char byte, std::string_view bytes) {
    return bytes.find(byte) != std::string_view::npos;
}

constexpr std::string_view takeBytes(std::string_view& rest, std::size_t count) {
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(taken.size());
    return taken;
}

constexpr std::string_view takeAnyOf(std::string_view& rest, std::string_view bytes) {
    return takeBytes(rest, rest.find_first_not_of(bytes));
}

constexpr bool takePrefix(std::string_view& rest, std::string_view prefix) {
    return rest.starts_with(prefix) && !takeBytes(rest, prefix.size()).empty();
}

// Text pasted from a web page brings no-break, thin and zero-width spaces.
constexpr void skipSpaces(std::string_view& rest) {
    while (!takeAnyOf(rest, " \t\r\n").empty() || takePrefix(rest, "\u00A0") || takePrefix(rest, "\u2009") ||
           takePrefix(rest, "\u200B")) {
    }
}

// A command with its backslash, or one character.
constexpr std::string_view takeToken(std::string_view& rest) {
    if (!rest.starts_with('\\')) {
        return takeCharacter(rest);
    }
    std::size_t length = 1;
    while (length < rest.size() && isLetter(rest[length])) {
        ++length;
    }
    return takeBytes(rest, length > 1 ? length : 1 + firstCharacter(rest.substr(1)).size());
}

// Through the first `close` outside braces, which is left out of the result. If there is none, nothing is taken.
constexpr std::optional<std::string_view> takeThrough(std::string_view& rest, std::string_view close) {
    int depth = 0;
    for (std::string_view ahead = rest; !ahead.empty();) {
        const std::size_t length = rest.size() - ahead.size();
        const std::string_view token = takeToken(ahead);
        if (token == close && depth == 0) {
            return takeBytes(rest, length + close.size()).substr(0, length);
        }
        depth += (token == "{" ? 1 : 0) - (token == "}" ? 1 : 0);
    }
    return std::nullopt;
}

// What lies between `open` and `close`, if `rest` starts with such a pair.
constexpr std::optional<std::string_view> takeEnclosed(std::string_view& rest, std::string_view open,
                                                       std::string_view close) {
    std::string_view ahead = rest;
    const auto inside = takePrefix(ahead, open) ? takeThrough(ahead, close) : std::nullopt;
    rest = inside ? ahead : rest;
    return inside;
}

} // namespace triada::trivia::tex
