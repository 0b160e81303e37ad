#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace triada::arena {

using Words = std::span<const std::string>;

// With single spaces between them.
[[nodiscard]] std::string joined(Words words);

// The words of each line that has any, whatever its line ends.
class LineReader {
public:
    explicit LineReader(std::string_view text) : rest_(text) {}

    // False at the end of the text.
    bool next();
    [[nodiscard]] const std::string& keyword() const { return words_.front(); }
    [[nodiscard]] Words values() const { return Words(words_).subspan(1); }
    [[nodiscard]] int number() const { return std::max(1, number_); }

private:
    std::string_view rest_;
    std::vector<std::string> words_;
    int number_ = 0;
};

} // namespace triada::arena
