#pragma once

#include "core/room/messages.h"

#include <QLatin1String>

#include <algorithm>
#include <array>

namespace triada::net {

// How one value of an enum is written on the wire.
template <class Enum>
struct Spelling {
    Enum value;
    const char* word;
};

template <class Enum, std::size_t Size>
[[nodiscard]] QLatin1String wordFor(Enum value, const std::array<Spelling<Enum>, Size>& spellings) {
    const auto index = std::ranges::find(spellings, value, &Spelling<Enum>::value) - spellings.begin();
    return QLatin1String(spellings.at(static_cast<std::size_t>(index)).word);
}

inline constexpr auto reasonWords = std::to_array<Spelling<room::Reason>>({
    {room::Reason::Leaving, "leaving"},
    {room::Reason::OtherVersion, "other_version"},
    {room::Reason::Full, "full"},
    {room::Reason::CodeNeeded, "code_needed"},
    {room::Reason::WrongCode, "wrong_code"},
    {room::Reason::TooManyTries, "too_many_tries"},
    {room::Reason::MatchOver, "match_over"},
    {room::Reason::Busy, "busy"},
    {room::Reason::Silent, "silent"},
    {room::Reason::Garbled, "garbled"},
    {room::Reason::TooLarge, "too_large"},
    {room::Reason::Flooding, "flooding"},
    {room::Reason::Locked, "locked"},
    {room::Reason::Removed, "removed"},
    {room::Reason::Replaced, "replaced"},
    {room::Reason::OtherGame, "other_game"},
});

} // namespace triada::net
