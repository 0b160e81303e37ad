#include "core/arena/line_reader.h"

#include "core/arena/notation.h"

namespace triada::arena {

std::string joined(Words words) {
    std::string text;
    for (const std::string& word : words) {
        text += (text.empty() ? "" : " ") + word;
    }
    return text;
}

bool LineReader::next() {
    words_.clear();
    while (words_.empty() && !rest_.empty()) {
        const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
        words_ = splitWords(rest_.substr(0, end));
        rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
        ++number_;
    }
    return !words_.empty();
}

} // namespace triada::arena
