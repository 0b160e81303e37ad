#include "core/trivia/text/delimiters.h"

#include "core/trivia/text/tex_tokens.h"

#include <algorithm>
#include <array>
#include <optional>

// Finds formulas among words. A dollar sign is far more often a price, a spreadsheet's cell or a variable of some
// language, so `$…$` follows Pandoc's rule: no space inside either sign, and no digit after the second. Where code
// passes that rule ("$a+$b", "$HOME/$USER"), what lies between the signs gives it away: it ends as no formula does.
namespace triada::trivia {
namespace {

using tex::isAmong;

struct Delimiters {
    std::string_view open;
    std::string_view close;
    RunKind kind;
};

constexpr std::array<Delimiters, 3> pairedDelimiters{
    {{"\\(", "\\)", RunKind::Formula}, {"\\[", "\\]", RunKind::DisplayFormula}, {"$$", "$$", RunKind::DisplayFormula}}};

struct FormulaSpan {
    std::size_t start;
    std::size_t end;
    Run formula;
};

constexpr std::string_view asciiSpaces = " \t\r\n";

// The first `close` that no backslash escapes.
std::size_t findClose(std::string_view text, std::size_t place, std::string_view close) {
    for (; place < text.size(); place += text[place] == '\\' ? 2 : 1) {
        if (text.substr(place).starts_with(close)) {
            return place;
        }
    }
    return std::string_view::npos;
}

// Several words and no sign of mathematics, as between the two $$ of a question on the shell or on restaurants' prices.
bool isProse(std::string_view source) {
    int words = 0;
    for (int letters = 0; const char byte : source) {
        letters = tex::isLetter(byte) ? letters + 1 : 0;
        words += letters == 2 ? 1 : 0;
    }
    return words >= 2 && source.find(' ') != std::string_view::npos &&
           source.find_first_of("\\^_=+<>{|") == std::string_view::npos;
}

// A regular expression has groups in \( and \) too, and refers back to them as \1.
bool hasBackReference(std::string_view text) {
    for (auto place = text.find('\\'); place < text.size() - 1; place = text.find('\\', place + 2)) {
        if (text[place + 1] == '1') {
            return true;
        }
    }
    return false;
}

bool isFormulaBetweenDollars(std::string_view before, std::string_view source, std::string_view after) {
    if (source.empty() || isAmong(source.front(), asciiSpaces) || isAmong(source.back(), asciiSpaces) ||
        (!after.empty() && tex::isDigit(after.front()))) {
        return false;
    }
    if (source.find_first_of("\\^") != std::string_view::npos && !isAmong(source.back(), "\"'")) {
        return true;
    }
    const bool closesPrice = !before.empty() && tex::isDigit(before.back()); // "5$/10$"
    const bool opensName = !after.empty() && (tex::isLetter(after.front()) || isAmong(after.front(), "_{"));
    const bool dangles = isAmong(source.back(), "+-*/=<>,.;:([{&|\"'@!") && opensName;
    const bool interpolates = source.starts_with('{') && after.starts_with('{'); // "${a}${b}"
    const bool unbalanced = std::ranges::count(source, '{') != std::ranges::count(source, '}');
    return !isProse(source) && !closesPrice && !dangles && !interpolates && !unbalanced &&
           !isAmong(source.front(), ",;:)?/\"'") && !isAmong(source.back(), "(\"") &&
           source.find('\n') == std::string_view::npos;
}

class FormulaFinder {
public:
    FormulaFinder(std::string_view text, SingleDollars dollars) : text_(text), dollars_(dollars) {}

    std::vector<FormulaSpan> findAll() {
        if (hasBackReference(text_)) {
            return {};
        }
        std::vector<FormulaSpan> spans;
        for (auto place = text_.find_first_of("\\$"); place < text_.size(); place = text_.find_first_of("\\$", place)) {
            if (auto span = formulaAt(place)) {
                place = span->end;
                spans.push_back(std::move(*span));
            } else {
                place += text_[place] == '\\' || text_.substr(place).starts_with("$$") ? 2 : 1;
            }
        }
        // Exporters add an empty formula, to wake MathJax. With no other, it is more likely what the question is about.
        const bool allEmpty =
            std::ranges::all_of(spans, [](const FormulaSpan& span) { return span.formula.text.empty(); });
        return allEmpty ? std::vector<FormulaSpan>() : spans;
    }

private:
    std::optional<FormulaSpan> formulaAt(std::size_t place) {
        for (std::size_t index = 0; index < pairedDelimiters.size(); ++index) {
            const auto& [open, close, kind] = pairedDelimiters[index];
            if (!text_.substr(place).starts_with(open)) {
                continue;
            }
            const std::size_t start = place + open.size();
            const std::size_t end = neverCloses_[index] ? std::string_view::npos : findClose(text_, start, close);
            neverCloses_[index] = end == std::string_view::npos;
            const std::string_view source = text_.substr(start, end - start);
            const bool mistaken =
                open == "$$" && !neverCloses_[index] &&
                (source.starts_with('$') || text_.substr(end - 1).starts_with(" $$$") || isProse(source));
            if (neverCloses_[index] || mistaken) {
                return std::nullopt;
            }
            const bool blank = source.find_first_not_of(asciiSpaces) == std::string_view::npos;
            return FormulaSpan{place, end + close.size(), {std::string(blank ? "" : source), {}, kind}};
        }
        return text_[place] == '$' && dollars_ == SingleDollars::MayBeFormulas ? betweenDollars(place) : std::nullopt;
    }

    [[nodiscard]] std::optional<FormulaSpan> betweenDollars(std::size_t place) const {
        const std::size_t end = findClose(text_, place + 1, "$");
        if (end == std::string_view::npos) {
            return std::nullopt;
        }
        const std::string_view source = text_.substr(place + 1, end - place - 1);
        if (!isFormulaBetweenDollars(text_.substr(0, place), source, text_.substr(end + 1))) {
            return std::nullopt;
        }
        return FormulaSpan{place, end + 1, {std::string(source), {}, RunKind::Formula}};
    }

    std::string_view text_;
    SingleDollars dollars_;

    std::array<bool, pairedDelimiters.size()> neverCloses_{}; // Searching anew from each opening would be quadratic.
};

using RunIterator = std::vector<Run>::const_iterator;

// An editor's emphasis may begin or end inside a formula, so the search is over all these runs' words at once.
void appendWithFormulas(RunIterator first, RunIterator last, SingleDollars dollars, std::vector<Run>& found) {
    std::string words;
    std::for_each(first, last, [&](const Run& run) { words += run.text; });
    std::vector<FormulaSpan> spans = FormulaFinder(words, dollars).findAll();
    auto span = spans.begin();
    std::size_t done = 0;
    std::size_t runEnd = 0;
    for (; first != last; ++first) {
        runEnd += first->text.size();
        for (; span != spans.end() && span->start < runEnd; ++span) {
            found.push_back({words.substr(done, span->start - done), first->style});
            found.push_back(std::move(span->formula));
            done = span->end;
        }
        if (done < runEnd) {
            found.push_back({words.substr(done, runEnd - done), first->style});
            done = runEnd;
        }
    }
}

} // namespace

RichText findFormulas(RichText text, SingleDollars dollars) {
    if (text.plain().find('\\') == std::string::npos && text.plain().find('$') == std::string::npos) {
        return text;
    }
    const std::vector<Run> runs = text.runs();
    const auto mayHoldFormula = [](const Run& run) {
        return run.kind == RunKind::Words && !run.style.code && run.style.script == Script::Baseline;
    };
    std::vector<Run> found;
    for (auto run = runs.begin(); run != runs.end();) {
        const auto last = std::find_if_not(run, runs.end(), mayHoldFormula);
        appendWithFormulas(run, last, dollars, found);
        run = last;
        if (run != runs.end()) {
            found.push_back(*run++);
        }
    }
    return RichText(std::move(found));
}

std::string sourceOf(const Run& formula) {
    const Delimiters& pair = *std::ranges::find(pairedDelimiters, formula.kind, &Delimiters::kind);
    return std::string(pair.open).append(formula.text).append(pair.close);
}

bool standsAlone(const std::vector<Run>& runs, std::size_t index) {
    const auto isWords = [&](std::size_t place) { return runs[place].kind == RunKind::Words; };
    if (runs[index].kind != RunKind::DisplayFormula) {
        return false;
    }
    if (index + 1 < runs.size()) {
        std::string_view after = runs[index + 1].text;
        tex::takeAnyOf(after, " ");
        if (!isWords(index + 1) || !(after.starts_with('\n') || (after.empty() && index + 2 == runs.size()))) {
            return false;
        }
    }
    while (index > 0 && isWords(index - 1) && runs[index - 1].text.find('\n') == std::string::npos) {
        --index;
    }
    return index == 0 || isWords(index - 1);
}

} // namespace triada::trivia
