#pragma once

#include "core/trivia/text/rich_text.h"

namespace triada::trivia {

// The HTML elements that give a style, innermost first.
[[nodiscard]] inline std::vector<const char*> tagsOf(TextStyle style) {
    const std::pair<bool, const char*> tags[] = {{style.script == Script::Raised, "sup"},
                                                 {style.script == Script::Lowered, "sub"},
                                                 {style.code, "code"},
                                                 {style.underline, "u"},
                                                 {style.italic, "i"},
                                                 {style.bold, "b"}};
    std::vector<const char*> names;
    for (const auto& [wanted, name] : tags) {
        if (wanted) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace triada::trivia
