#include "core/trivia/text/rich_text.h"

#include "core/trivia/text/delimiters.h"
#include "core/trivia/text/scripts.h"
#include "core/trivia/text/style_tags.h"

#include <algorithm>
#include <optional>

namespace triada::trivia {

struct RichText::Marked {
    std::vector<Run> runs;
    std::string packed;
};

namespace {

// A mark is one of the 32 noncharacters from U+FDD0, and is known here by its distance from that one. Marks are stored
// and sent, so their numbers never change.
constexpr std::string_view markPrefix = "\xEF\xB7";
constexpr int firstMarkByte = 0x90;
constexpr int markCount = 32;
constexpr std::size_t markLength = 3;

constexpr int boldBit = 1; // Marks 0 to 15 say which emphasis follows.
constexpr int italicBit = 2;
constexpr int underlineBit = 4;
constexpr int codeBit = 8;
constexpr int baselineMark = 16; // Then raised, then lowered.
constexpr int formulaMark = 19;
constexpr int displayFormulaMark = 20;
constexpr int formulaEndMark = 21;
constexpr int gapMark = 22;

struct FoundMark {
    std::size_t place;
    int mark;
};

std::optional<FoundMark> firstMarkIn(std::string_view text) {
    for (auto place = text.find(markPrefix); place != std::string_view::npos && place + markLength <= text.size();
         place = text.find(markPrefix, place + 1)) {
        const int mark = static_cast<unsigned char>(text[place + markPrefix.size()]) - firstMarkByte;
        if (mark >= 0 && mark < markCount) {
            return FoundMark{place, mark};
        }
    }
    return std::nullopt;
}

void appendMark(std::string& packed, int mark) {
    packed.append(markPrefix).push_back(static_cast<char>(firstMarkByte + mark));
}

int emphasisMark(TextStyle style) {
    return (style.bold ? boldBit : 0) | (style.italic ? italicBit : 0) | (style.underline ? underlineBit : 0) |
           (style.code ? codeBit : 0);
}

std::vector<Run> unpackRuns(std::string_view packed) {
    std::vector<Run> runs(1);
    TextStyle style;
    while (const auto found = firstMarkIn(packed)) {
        runs.back().text = packed.substr(0, found->place);
        packed.remove_prefix(found->place + markLength);
        const int mark = found->mark;
        RunKind kind = RunKind::Words;
        if (mark < baselineMark) {
            style = {(mark & boldBit) != 0, (mark & italicBit) != 0, (mark & underlineBit) != 0, (mark & codeBit) != 0,
                     style.script};
        } else if (mark < formulaMark) {
            style.script = static_cast<Script>(mark - baselineMark);
        } else if (mark < formulaEndMark) {
            kind = mark == formulaMark ? RunKind::Formula : RunKind::DisplayFormula;
        } else if (mark == gapMark) {
            runs.push_back({.kind = RunKind::Gap});
        }
        runs.push_back({{}, style, kind});
    }
    runs.back().text = packed;
    return runs;
}

std::string packRuns(const std::vector<Run>& runs) {
    std::string packed;
    TextStyle current;
    const auto changeTo = [&](TextStyle style) {
        if (emphasisMark(style) != emphasisMark(current)) {
            appendMark(packed, emphasisMark(style));
        }
        if (style.script != current.script) {
            appendMark(packed, baselineMark + static_cast<int>(style.script));
        }
        current = style;
    };
    for (const Run& run : runs) {
        changeTo(run.style);
        if (run.isFormula()) {
            appendMark(packed, run.kind == RunKind::Formula ? formulaMark : displayFormulaMark);
        }
        packed += run.text;
        if (run.kind != RunKind::Words) {
            appendMark(packed, run.kind == RunKind::Gap ? gapMark : formulaEndMark);
        }
    }
    changeTo({});
    return packed;
}

// Appends byte by byte, so that not even the halves of a mark can meet.
void appendWithoutMarks(std::string& text, std::string_view more) {
    for (const char byte : more) {
        text += byte;
        if (text.size() >= markLength && firstMarkIn(std::string_view(text).substr(text.size() - markLength))) {
            text.resize(text.size() - markLength);
        }
    }
}

std::vector<Run> tidiedRuns(std::vector<Run> runs) {
    std::vector<Run> tidied;
    for (Run& run : runs) {
        const bool words = run.kind == RunKind::Words;
        run.style = words ? run.style : TextStyle();
        if (!words || tidied.empty() || tidied.back().kind != RunKind::Words || tidied.back().style != run.style) {
            tidied.push_back({{}, run.style, run.kind});
        }
        if (run.kind != RunKind::Gap) {
            appendWithoutMarks(tidied.back().text, run.text);
            if (tidied.back().text.empty()) {
                tidied.pop_back();
            }
        }
    }
    return tidied;
}

std::string plainFormOf(const Run& run) {
    if (run.isFormula()) {
        return "\\(" + run.text + "\\)";
    }
    return run.kind == RunKind::Gap ? std::string(plainGap) : run.text;
}

// A script is converted whole, whatever the emphasis within it.
std::string plainFormOf(const std::vector<Run>& runs) {
    std::string plain;
    for (auto run = runs.begin(); run != runs.end();) {
        const Script script = run->style.script;
        std::string stretch;
        for (; run != runs.end() && run->style.script == script; ++run) {
            stretch += plainFormOf(*run);
        }
        plain += inPlainScript(stretch, script);
    }
    return plain;
}

std::string escapedForHtml(std::string_view text) {
    std::string escaped;
    for (const char byte : text) {
        switch (byte) {
        case '&':
            escaped += "&amp;";
            break;
        case '<':
            escaped += "&lt;";
            break;
        case '>':
            escaped += "&gt;";
            break;
        case '\n':
            escaped += "<br>";
            break;
        default:
            escaped += byte;
        }
    }
    return escaped;
}

std::string htmlFormOf(const Run& run) {
    std::string html = escapedForHtml(run.isFormula() ? sourceOf(run) : plainFormOf(run));
    for (const char* name : tagsOf(run.style)) {
        html = std::string("<").append(name).append(">").append(html).append("</").append(name).append(">");
    }
    return html;
}

} // namespace

RichText::RichText(std::string packed) {
    if (isPlainText(packed)) {
        plain_ = std::move(packed);
    } else {
        *this = RichText(unpackRuns(packed));
    }
}

RichText::RichText(std::vector<Run> runs) {
    runs = tidiedRuns(std::move(runs));
    plain_ = plainFormOf(runs);
    if (std::string packed = packRuns(runs); !isPlainText(packed)) {
        marked_ = std::make_shared<const Marked>(Marked{std::move(runs), std::move(packed)});
    }
}

const std::string& RichText::packed() const {
    return marked_ ? marked_->packed : plain_;
}

std::string RichText::html() const {
    std::string html;
    for (const Run& run : runs()) {
        html += htmlFormOf(run);
    }
    return html;
}

std::vector<Run> RichText::runs() const {
    if (marked_) {
        return marked_->runs;
    }
    return std::vector<Run>(plain_.empty() ? 0 : 1, Run{plain_});
}

bool RichText::hasEmphasis() const {
    return marked_ && std::ranges::any_of(marked_->runs, [](const Run& run) { return run.style != TextStyle(); });
}

bool RichText::hasFormula() const {
    return marked_ && std::ranges::any_of(marked_->runs, &Run::isFormula);
}

int RichText::gapCount() const {
    return marked_ ? static_cast<int>(std::ranges::count(marked_->runs, RunKind::Gap, &Run::kind)) : 0;
}

bool isPlainText(std::string_view packed) {
    return !firstMarkIn(packed);
}

std::string plainOf(std::string packed) {
    if (isPlainText(packed)) {
        return packed;
    }
    return RichText(std::move(packed)).plain();
}

} // namespace triada::trivia
