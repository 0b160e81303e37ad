#pragma once

#include "core/trivia/match/view.h"

#include <QImage>
#include <QStringList>

#include <optional>
#include <string_view>

namespace triada::trivia {

// What a question shows once it is judged. It may come from another machine or from an unfinished draft, so nothing
// that shows it takes its positions or its sizes on trust.
struct Reveal {
    Solution solution;
    std::optional<Reply> given;
    Judgement judgement; // Of the reply given.

    [[nodiscard]] bool isRight(std::size_t part) const {
        return part < judgement.parts.size() && judgement.parts[part];
    }
};

[[nodiscard]] Reveal revealOf(const Outcome& outcome);

// The Picks or the Fills of a reply. There are none if it is of another kind.
template <class Parts>
[[nodiscard]] Parts partsOf(const std::optional<Reply>& reply) {
    const Parts* parts = reply ? std::get_if<Parts>(&*reply) : nullptr;
    return parts != nullptr ? *parts : Parts();
}

// For a screen reader: the text, with its formulas in words, and what the picture shows.
[[nodiscard]] QString spokenContent(const Content& content);

// What each choice is labelled with, which is also the key that picks it. They are letters if a choice speaks of the
// others by their letters, and otherwise 1 to 9 and 0. Choices past the tenth have none.
[[nodiscard]] QStringList keysOf(const std::vector<std::string>& choices);

// Null for anything but a PNG or a JPEG of a sensible size: the bytes may come from another machine.
[[nodiscard]] QImage decodePicture(std::string_view bytes);

} // namespace triada::trivia
