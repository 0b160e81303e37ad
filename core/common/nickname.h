#pragma once

#include <string>
#include <string_view>

namespace triada {

// What a person is called, in any game: one line of UTF-8, with single spaces and at most `longest` characters.
// Two that differ only in letter case or Unicode composition are the same person. Accents count.
class Nickname {
public:
    static constexpr int longest = 24; // In code points.

    Nickname() = default;
    // Tidies the spaces, and cuts what is past the limit.
    explicit Nickname(std::string_view typed);
    // From another machine. It also drops the unseen characters that could disguise a name or reorder a line.
    [[nodiscard]] static Nickname received(std::string_view sent);
    // Whether nothing would be cut.
    [[nodiscard]] static bool fits(std::string_view typed);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool empty() const { return text_.empty(); }
    // Equal for all the spellings of one person. Progress is stored under it, so the recipe must not change.
    [[nodiscard]] std::string key() const;

    bool operator==(const Nickname& other) const { return key() == other.key(); }
    // Two people whose names differ at most in accents need a mark that tells them apart on one screen.
    [[nodiscard]] bool looksLike(const Nickname& other) const;

private:
    std::string text_;
};

} // namespace triada
