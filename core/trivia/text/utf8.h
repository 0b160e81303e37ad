#pragma once

#include <algorithm>
#include <string_view>

namespace triada::trivia {

// The bytes of the first code point. A byte that is not UTF-8 is a character by itself.
[[nodiscard]] constexpr std::string_view firstCharacter(std::string_view text) {
    const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    const bool starts = !text.empty() && static_cast<unsigned char>(text.front()) >= 0xC0U;
    std::size_t length = 1;
    while (starts && length < std::min<std::size_t>(text.size(), 4) && continues(text[length])) {
        ++length;
    }
    return text.substr(0, length);
}

constexpr std::string_view takeCharacter(std::string_view& text) {
    const std::string_view character = firstCharacter(text);
    text.remove_prefix(character.size());
    return character;
}

} // namespace triada::trivia
