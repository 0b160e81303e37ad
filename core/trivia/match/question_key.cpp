#include "core/trivia/match/question_key.h"

#include "core/trivia/text/rich_text.h"

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

namespace triada::trivia {
namespace {

// FNV-1a, with a byte that UTF-8 never uses to end each field.
std::uint64_t hashField(std::uint64_t hash, std::string_view field) {
    constexpr std::uint64_t prime = 0x100000001b3;
    for (const char byte : field) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
    }
    return (hash ^ 0xff) * prime;
}

// Right choices are sorted, and known by their pictures too, so that reordering them changes nothing.
std::vector<std::string> rightAnswerParts(const Question& question) {
    std::vector<std::string> parts;
    for (const Choice& choice : question.listedChoices()) {
        if (choice.correct) {
            parts.push_back(plainOf(choice.text).append(choice.picture.bytes()));
        }
    }
    std::ranges::sort(parts);
    return parts.empty() ? std::vector{question.rightAnswer()} : parts;
}

} // namespace

std::string keyOf(const Question& question) {
    std::uint64_t hash = 0xcbf29ce484222325;
    hash = hashField(hash, question.text());
    for (const std::string& part : rightAnswerParts(question)) {
        hash = hashField(hash, part);
    }
    hash = hashField(hash, question.picture().bytes());

    std::string key;
    for (int shift = 60; shift >= 0; shift -= 4) {
        key += "0123456789abcdef"[(hash >> shift) & 0xf];
    }
    return key;
}

} // namespace triada::trivia
