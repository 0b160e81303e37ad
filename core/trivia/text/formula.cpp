#include "core/trivia/text/formula.h"

#include "core/trivia/text/chemistry.h"
#include "core/trivia/text/tex_tokens.h"
#include "core/trivia/text/tex_vocabulary.h"

#include <utility>

// A recursive descent. A formula is lines of cells, a cell is a row of atoms, and an atom may carry scripts. The first
// fault is kept and the rest of the input dropped, so every loop ends by itself and no caller has to check. Whatever
// recurses goes through deeper(), which counts the depth.
namespace triada::trivia {
namespace tex {
namespace {

using FaultKind = FormulaFault::Kind;

template <class... Parts>
MathNode nodeOf(MathKind kind, Parts... parts) {
    MathNode node{kind};
    (node.parts.push_back(std::move(parts)), ...);
    return node;
}

MathNode symbolOf(std::string_view text, MathRole role) {
    return {MathKind::Symbol, std::string(text), {}, role};
}

MathNode fenced(std::string_view open, MathNode body, std::string_view close) {
    return nodeOf(MathKind::Fenced, symbolOf(open, MathRole::Opening), std::move(body),
                  symbolOf(close, MathRole::Closing));
}

// A row of one is that one.
MathNode rowOf(std::vector<MathNode> parts) {
    return parts.size() == 1 ? std::move(parts.front()) : MathNode{MathKind::Row, {}, std::move(parts)};
}

MathNode stacked(MathNode base, MathNode lower, MathNode upper) {
    const MathRole role = base.role;
    MathNode scripts = nodeOf(MathKind::Scripts, std::move(base), std::move(lower), std::move(upper));
    scripts.parts.front().limits = Limits::Stacked;
    scripts.role = role;
    return scripts;
}

bool endsRow(std::string_view token) {
    constexpr std::string_view ends[] = {"", "}", "&", "\\\\", "\\cr", "\\newline", "\\right", "\\end"};
    return std::ranges::find(ends, token) != std::end(ends);
}

// Recurring decimals have a line or an arc over them.
bool startsDecimals(std::string_view rest) {
    if (rest.starts_with('\\')) {
        const auto construct = constructFor(takeToken(rest));
        if (!construct || construct->node.kind != MathKind::Over) {
            return false;
        }
        takeAnyOf(rest, " {");
    }
    return !rest.empty() && isDigit(rest.front());
}

std::optional<std::string_view> longArrowFor(std::string_view command) {
    constexpr std::pair<std::string_view, std::string_view> arrows[] = {
        {"\\xrightarrow", "→"}, {"\\xleftarrow", "←"},       {"\\xleftrightarrow", "↔"},   {"\\xRightarrow", "⇒"},
        {"\\xlongequal", "="},  {"\\xrightleftarrows", "⇄"}, {"\\xrightleftharpoons", "⇌"}};
    for (const auto& [name, arrow] : arrows) {
        if (name == command) {
            return arrow;
        }
    }
    return std::nullopt;
}

class Parser {
public:
    tl::expected<MathNode, FormulaFault> parse(std::string_view source) {
        rest_ = source;
        MathNode formula = parseLines("", 0);
        expect("");
        if (fault_) {
            return tl::unexpected(*fault_);
        }
        return formula;
    }

private:
    MathNode fail(FaultKind kind, std::string_view token = {}) {
        fault_ = fault_.value_or(FormulaFault{kind, std::string(token)});
        rest_ = {};
        return {};
    }

    std::string_view next() {
        skipSpaces(rest_);
        return takeToken(rest_);
    }

    std::string_view peek() {
        skipSpaces(rest_);
        std::string_view ahead = rest_;
        return takeToken(ahead);
    }

    bool accept(std::string_view token) { return peek() == token && takePrefix(rest_, token); }

    void expect(std::string_view wanted) {
        if (const std::string_view token = next(); token != wanted) {
            fail(token.empty() ? FaultKind::Unfinished : FaultKind::Misplaced, token);
        }
    }

    // An argument as it is written.
    std::string_view takeArgument() {
        if (endsRow(peek())) {
            fail(FaultKind::Unfinished);
        }
        if (!accept("{")) {
            return next();
        }
        const auto inside = takeThrough(rest_, "}");
        if (!inside) {
            fail(FaultKind::Unfinished);
        }
        return inside.value_or("");
    }

    MathNode parseOther(std::string_view source) {
        const std::string_view after = std::exchange(rest_, fault_ ? "" : source);
        MathNode row = parseRow();
        expect("");
        rest_ = fault_ ? "" : after;
        return row;
    }

    MathNode parseOption() {
        skipSpaces(rest_);
        return parseOther(takeEnclosed(rest_, "[", "]").value_or(""));
    }

    // With no `columns`, lines that have an & are aligned at it.
    MathNode parseLines(std::string_view columns, double columnGap) {
        MathNode table{.kind = MathKind::Table, .size = columnGap};
        std::size_t mostCells = 0;
        do {
            std::string_view ahead = rest_;
            rest_ = lengthFrom(takeEnclosed(ahead, "[", "]").value_or("")) && !table.parts.empty() ? ahead : rest_;
            MathNode& line = table.parts.emplace_back();
            while (accept("\\hline")) {
                line.ruleAbove = true;
            }
            do {
                line.parts.push_back(parseRow());
            } while (accept("&"));
            mostCells = std::max(mostCells, line.parts.size());
        } while (accept("\\\\") || accept("\\cr") || accept("\\newline"));

        if (MathNode& last = table.parts.back(); table.parts.size() > 1 && last.parts == std::vector<MathNode>(1)) {
            last.ruleAbove ? last.parts.clear() : table.parts.pop_back();
        }
        if (table.parts.size() == 1 && mostCells == 1) {
            return std::move(table.parts.front().parts.front());
        }
        table.text = !columns.empty() ? columns : (mostCells > 1 ? "rl" : "c");
        return table;
    }

    // A change of style or an \over reaches to the end of the row.
    MathNode parseRow() {
        const std::optional<MathFace> outerFace = face_;
        std::vector<MathNode> atoms;
        MathNode row;
        while (!endsRow(peek()) && row.isEmpty()) {
            if (const std::string_view infix = peek(); infix == "\\over" || infix == "\\atop" || infix == "\\choose") {
                next();
                row = nodeOf(infix == "\\over" ? MathKind::Fraction : MathKind::Stack, rowOf(std::move(atoms)),
                             deeper([this] { return parseRow(); }));
                row = infix == "\\choose" ? fenced("(", std::move(row), ")") : std::move(row);
                atoms.clear();
            } else if (MathNode atom = parseScripted(); !atom.isEmpty()) {
                atoms.push_back(std::move(atom));
            }
        }
        face_ = outerFace;
        return row.isEmpty() ? rowOf(std::move(atoms)) : row;
    }

    MathNode parseScripted() {
        const bool hasBase = !isAmong(peek().front(), "^_'");
        MathNode base = hasBase ? parseAtom(true) : MathNode();
        if (const bool stacks = accept("\\limits"); stacks || accept("\\nolimits")) {
            base.limits = stacks ? Limits::Stacked : Limits::Beside;
        }
        std::optional<MathNode> lower;
        std::vector<MathNode> upper;
        bool raised = false;
        for (std::string_view token = peek(); token == "^" || token == "_" || (token == "'" && !raised);
             token = peek()) {
            next();
            if (token == "'") {
                upper.push_back(symbolOf("′", MathRole::Ordinary));
            } else if (token == "^" ? std::exchange(raised, true) : lower.has_value()) {
                return fail(FaultKind::Misplaced, token);
            } else if (token == "^") {
                upper.push_back(parseAtom());
            } else {
                lower = parseAtom();
            }
        }
        if (!lower && upper.empty()) {
            return base;
        }
        const MathRole role = base.role;
        MathNode scripts =
            nodeOf(MathKind::Scripts, std::move(base), std::move(lower).value_or(MathNode()), rowOf(std::move(upper)));
        scripts.role = role;
        return scripts;
    }

    template <class Parse>
    MathNode deeper(Parse parseInside) {
        MathNode node = ++depth_ > maxFormulaNesting ? fail(FaultKind::TooDeep) : parseInside();
        --depth_;
        return node;
    }

    // As an argument only a number's first digit counts: \frac12.
    MathNode parseAtom(bool wholeNumber = false) {
        return deeper([&] {
            const std::string_view token = next();
            if (endsRow(token) || token == "^" || token == "_") {
                return fail(token.empty() ? FaultKind::Unfinished : FaultKind::Misplaced, token);
            }
            if (token == "{") {
                return parseGroup();
            }
            if (isDigit(token.front())) {
                return inFace(symbolOf(wholeNumber ? takeNumber(token) : std::string(token), MathRole::Number));
            }
            if (auto symbol = symbolFor(token == "'" ? "′" : token)) {
                return inFace(std::move(*symbol));
            }
            return token.front() == '\\' ? parseCommand(token) : inFace(characterOf(token));
        });
    }

    // Braces take away the space round an operator: {=}.
    MathNode parseGroup() {
        MathNode group = parseRow();
        expect("}");
        const bool spaced = group.role >= MathRole::Binary;
        group.role = spaced ? MathRole::Ordinary : group.role;
        return group;
    }

    // A comma between digits is a decimal mark, as in Spanish, and gets no space.
    std::string takeNumber(std::string_view firstDigit) {
        std::string number(firstDigit);
        for (;;) {
            number += takeAnyOf(rest_, "0123456789");
            std::string_view ahead = rest_;
            const bool comma = takePrefix(ahead, ",") || takePrefix(ahead, "{,}");
            if ((!comma && !takePrefix(ahead, ".")) || !startsDecimals(ahead)) {
                return number;
            }
            number += comma ? ',' : '.';
            rest_ = ahead;
        }
    }

    static MathNode characterOf(std::string_view token) {
        const bool accentedLatin = token >= "À" && token <= "ž";
        if (!isLetter(token.front()) && !accentedLatin) {
            return symbolOf(token, MathRole::Ordinary);
        }
        return {MathKind::Symbol, std::string(token), {}, MathRole::Letter, MathFace::Italic};
    }

    [[nodiscard]] MathNode inFace(MathNode symbol) const {
        if (face_ && symbol.role == MathRole::Letter) {
            symbol.face = *face_;
        } else if (face_ && symbol.role == MathRole::Number && face_ != MathFace::Italic) {
            symbol.face = face_ == MathFace::BoldItalic ? MathFace::Bold : *face_;
        }
        return symbol;
    }

    MathNode parseCommand(std::string_view command) {
        if (auto construct = constructFor(command)) {
            for (int count = 0; count < construct->arguments; ++count) {
                construct->node.parts.push_back(parseAtom());
            }
            return std::move(construct->node);
        }
        if (const Macro* macro = macroFor(command)) {
            return parseMacro(*macro);
        }
        if (const FaceCommand* face = faceCommandFor(command)) {
            return parseInFace(*face);
        }
        if (const auto height = delimiterHeightFor(command)) {
            MathNode delimiter = parseDelimiter();
            delimiter.size = *height;
            return delimiter;
        }
        if (const auto arrow = longArrowFor(command)) {
            MathNode symbol = symbolOf(*arrow, MathRole::Relation);
            symbol.stretches = true;
            MathNode lower = parseOption();
            return stacked(std::move(symbol), std::move(lower), parseAtom());
        }
        if (command == "\\displaystyle" || command == "\\textstyle" || command == "\\scriptstyle") {
            return nodeOf(command == "\\displaystyle" ? MathKind::DisplayStyle : MathKind::TextStyle, parseRow());
        }
        if (command == "\\overset" || command == "\\stackrel" || command == "\\underset") {
            MathNode label = parseAtom();
            MathNode base = parseOther(takeArgument());
            return command == "\\underset" ? stacked(std::move(base), std::move(label), {})
                                           : stacked(std::move(base), {}, std::move(label));
        }
        return parseCommandWithOwnSyntax(command);
    }

    MathNode parseCommandWithOwnSyntax(std::string_view command) {
        if (command == "\\sqrt") {
            MathNode index = parseOption();
            return nodeOf(MathKind::Root, parseAtom(), std::move(index));
        }
        if (command == "\\left") {
            const MathNode open = parseDelimiter();
            MathNode body = parseRow();
            expect("\\right");
            return fenced(open.text, std::move(body), parseDelimiter().text);
        }
        if (command == "\\begin") {
            return parseEnvironment();
        }
        if (command == "\\operatorname") {
            return parseFunctionName();
        }
        if (command == "\\not") {
            MathNode symbol = parseOther(takeArgument());
            symbol.text = negated(symbol.text);
            return symbol.kind == MathKind::Symbol ? symbol : fail(FaultKind::Misplaced, command);
        }
        if (command == "\\hspace") {
            accept("*");
            const auto width = lengthFrom(takeArgument());
            return width ? MathNode{.kind = MathKind::Space, .size = *width} : fail(FaultKind::Misplaced, command);
        }
        if (command == "\\ce" || command == "\\pu") {
            return parseChemistry(command);
        }
        return fail(FaultKind::UnknownCommand, command);
    }

    MathNode parseMacro(const Macro& macro) {
        std::string_view arguments[2];
        for (int index = 0; index < macro.arguments; ++index) {
            arguments[index] = takeArgument();
        }
        std::string expanded;
        for (std::string_view pattern = macro.expansion; !pattern.empty();) {
            expanded +=
                takePrefix(pattern, "#") ? arguments[takeCharacter(pattern) == "1" ? 0 : 1] : takeCharacter(pattern);
        }
        return parseOther(expanded);
    }

    // Each translation lengthens its input, so one inside another could grow without bound.
    MathNode parseChemistry(std::string_view command) {
        if (std::exchange(inChemistry_, true)) {
            return fail(FaultKind::Misplaced, command);
        }
        MathNode row = parseOther(command == "\\ce" ? fromChemistry(takeArgument()) : fromQuantity(takeArgument()));
        inChemistry_ = false;
        return row;
    }

    MathNode parseInFace(const FaceCommand& command) {
        if (command.scope == FaceScope::Words) {
            return parseWords(command.face);
        }
        const std::optional<MathFace> outerFace = std::exchange(face_, command.face);
        if (command.scope == FaceScope::RestOfGroup) {
            return {};
        }
        MathNode argument = parseAtom();
        face_ = outerFace;
        return argument;
    }

    MathNode parseWords(MathFace face) {
        const std::string_view words = takeArgument();
        const std::string_view after = std::exchange(rest_, words);
        std::vector<MathNode> parts;
        while (!rest_.empty()) {
            if (const auto formula = takeEnclosed(rest_, "$", "$")) {
                parts.push_back(parseOther(*formula));
            } else if (rest_.starts_with('\\')) {
                parts.push_back(parseAtom());
            } else if (const std::string_view character = takeCharacter(rest_); !isAmong(character.front(), "{}")) {
                if (parts.empty() || parts.back().kind != MathKind::Words) {
                    parts.push_back({.kind = MathKind::Words, .face = face});
                }
                parts.back().text += isAmong(character.front(), "~\t\r\n") ? " " : character;
            }
        }
        rest_ = fault_ ? "" : after;
        return rowOf(std::move(parts));
    }

    MathNode parseFunctionName() {
        const Limits limits = accept("*") ? Limits::StackedInDisplay : Limits::Beside;
        const std::string_view name = takeArgument();
        MathNode function = name.find_first_of("\\{^_") == std::string_view::npos
                                ? symbolOf(name, MathRole::Function)
                                : parseOther(std::string("\\rm ").append(name));
        function.role = MathRole::Function;
        function.limits = limits;
        return function;
    }

    MathNode parseDelimiter() {
        const std::string_view token = next();
        if (token == ".") {
            return symbolOf("", MathRole::Ordinary);
        }
        if (token.ends_with("vert") || token.ends_with("Vert")) {
            return symbolOf(token.ends_with("vert") ? "|" : "‖", MathRole::Ordinary);
        }
        const auto symbol = symbolFor(token == "<" ? "⟨" : (token == ">" ? "⟩" : token));
        const bool delimits = symbol && (symbol->role == MathRole::Opening || symbol->role == MathRole::Closing ||
                                         std::string_view("|‖∣∥/∖↑↓").find(symbol->text) != std::string_view::npos);
        if (!delimits || symbol->kind != MathKind::Symbol) {
            return fail(token.empty() ? FaultKind::Unfinished : FaultKind::Misplaced, token);
        }
        return *symbol;
    }

    MathNode parseEnvironment() {
        const std::string_view name = takeArgument();
        const Environment* environment = environmentFor(name);
        if (!environment) {
            return fail(FaultKind::UnknownCommand, std::string("\\begin{").append(name).append("}"));
        }
        const std::string columns = environment->columns.empty() ? takeColumns() : std::string(environment->columns);
        MathNode table = parseLines(columns, environment->columnGap);
        expect("\\end");
        if (takeArgument() != name) {
            return fail(FaultKind::Misplaced, "\\end");
        }
        const bool bare = environment->open.empty() && environment->close.empty();
        return bare ? table : fenced(environment->open, std::move(table), environment->close);
    }

    std::string takeColumns() {
        skipSpaces(rest_);
        takeEnclosed(rest_, "[", "]");
        std::string columns;
        for (std::string_view written = takeArgument(); !written.empty();) {
            if (!takeEnclosed(written, "{", "}")) {
                const char letter = takeCharacter(written).front();
                columns.append(isAmong(letter, "lcr|p") ? 1 : 0, letter == 'p' ? 'l' : letter);
            }
        }
        return columns.find_first_not_of('|') == std::string::npos ? "c" : columns;
    }

    std::string_view rest_;
    std::optional<FormulaFault> fault_;
    std::optional<MathFace> face_; // Nothing: each letter's usual one.
    int depth_ = 0;
    bool inChemistry_ = false;
};

} // namespace
} // namespace tex

tl::expected<MathNode, FormulaFault> parseFormula(std::string_view source) {
    if (source.size() > maxFormulaBytes) {
        return tl::unexpected(FormulaFault{FormulaFault::Kind::TooLong});
    }
    return tex::Parser().parse(source);
}

std::vector<TableColumn> columnsOf(const MathNode& table) {
    std::vector<TableColumn> written;
    bool ruled = false;
    for (const char letter : table.text) {
        if (letter != '|') {
            written.push_back({letter, ruled});
        }
        ruled = letter == '|';
    }
    written.back().ruleAfter = ruled;
    std::vector<TableColumn> columns;
    for (const MathNode& line : table.parts) {
        while (columns.size() < line.parts.size()) {
            columns.push_back(written[columns.size() % written.size()]);
        }
    }
    return columns;
}

} // namespace triada::trivia
