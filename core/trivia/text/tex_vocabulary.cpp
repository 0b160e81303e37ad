#include "core/trivia/text/tex_vocabulary.h"

#include <algorithm>
#include <unordered_map>

namespace triada::trivia::tex {
namespace {

// Entries are separated by spaces. One is a symbol, then each of the commands that give it: "≤\le\leq".
struct SymbolGroup {
    MathRole role;
    std::string_view entries;
    MathFace face = MathFace::Upright;
    Limits limits = Limits::Beside;
};

constexpr SymbolGroup symbolGroups[] = {
    {MathRole::Letter,
     R"(α\alpha β\beta γ\gamma δ\delta ϵ\epsilon ε\varepsilon ζ\zeta η\eta θ\theta ϑ\vartheta ι\iota κ\kappa ϰ\varkappa
        λ\lambda μ\mu\micro ν\nu ξ\xi ο\omicron π\pi ϖ\varpi ρ\rho ϱ\varrho σ\sigma ς\varsigma τ\tau υ\upsilon ϕ\phi
        φ\varphi χ\chi ψ\psi ω\omega ı\imath\i ȷ\jmath)",
     MathFace::Italic},
    {MathRole::Letter, R"(Γ\Gamma\varGamma Δ\Delta\varDelta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Υ\Upsilon Φ\Phi\varPhi
        Ψ\Psi Ω\Omega\varOmega\ohm Å\AA\angstrom)"},
    {MathRole::Ordinary,
     R"(∞\infty ∂\partial ∇\nabla ∀\forall ∃\exists ∄\nexists ∅\emptyset\varnothing\empty ¬\neg\lnot ∠\angle
        ∡\measuredangle ∢\sphericalangle △\triangle\bigtriangleup ▽\bigtriangledown □\square\Box ■\blacksquare
        ▲\blacktriangle ◊\lozenge\Diamond ★\bigstar ◯\bigcirc ℏ\hbar\hslash ℓ\ell ℘\wp ℜ\Re ℑ\Im ℵ\aleph ∁\complement
        ′\prime °\degree\textdegree …\ldots\dots\dotsc\dotso ⋯\cdots\dotsm\dotsb ⋮\vdots ⋱\ddots ⊤\top ✓\checkmark √\surd
        ♣\clubsuit ♢\diamondsuit ♡\heartsuit ♠\spadesuit ♭\flat ♮\natural ♯\sharp †\dagger\dag ‡\ddagger §\S €\euro
        £\pounds ‰\permil\textperthousand %\% $\$ &\& #\# _\_ |\vert ‖\|\Vert /\slash)"},
    {MathRole::Binary,
     R"(+ − ±\pm ∓\mp ×\times ÷\div ⋅\cdot\cdotp\centerdot · ∗\ast ⋆\star ∘\circ ∙\bullet ∩\cap ∪\cup ⊔\sqcup ⊓\sqcap
        ⊎\uplus ∧\wedge\land ∨\vee\lor ⊻\veebar ∖\setminus\smallsetminus\backslash ⊕\oplus ⊖\ominus ⊗\otimes ⊘\oslash
        ⊙\odot ⋄\diamond ◁\triangleleft ▷\triangleright)"},
    {MathRole::Relation,
     R"(= : <\lt\textless >\gt\textgreater ≤\le\leq ≥\ge\geq ⩽\leqslant ⩾\geqslant ≦\leqq ≧\geqq ≠\ne\neq ≈\approx\thickapprox ∼\sim
        ∽\backsim ≃\simeq ≅\cong ≡\equiv ≐\doteq ≜\triangleq ≔\coloneqq ≍\asymp ∝\propto ≪\ll ≫\gg ≲\lesssim ≳\gtrsim
        ≮\nless ≯\ngtr ≰\nleq ≱\ngeq ≁\nsim ≇\ncong ≺\prec ≻\succ ⪯\preceq ⪰\succeq ∈\in ∉\notin ∋\ni ⊂\subset ⊃\supset
        ⊆\subseteq ⊇\supseteq ⊊\subsetneq ⊋\supsetneq ⫋\subsetneqq ⊈\nsubseteq ⊉\nsupseteq ⊑\sqsubseteq ∣\mid ∤\nmid
        ∥\parallel ∦\nparallel ⊥\perp\bot ⊢\vdash ⊣\dashv ⊨\models\vDash ⋈\bowtie\Join ⌢\frown ⌣\smile ∴\therefore ∵\because
        →\to\rightarrow\rarr ←\gets\leftarrow\larr ↔\leftrightarrow ⇒\Rightarrow ⇐\Leftarrow ⇔\Leftrightarrow
        ⟶\longrightarrow ⟵\longleftarrow ⟷\longleftrightarrow ⟹\Longrightarrow\implies ⟸\Longleftarrow\impliedby
        ⟺\Longleftrightarrow\iff ↦\mapsto ⟼\longmapsto ↪\hookrightarrow ↑\uparrow ↓\downarrow ↕\updownarrow ⇑\Uparrow
        ⇓\Downarrow ↗\nearrow ↘\searrow ↙\swarrow ↖\nwarrow ⇌\rightleftharpoons ⇋\leftrightharpoons ⇄\rightleftarrows
        ⇆\leftrightarrows ⇀\rightharpoonup ⇝\leadsto\rightsquigarrow ↛\nrightarrow ⇏\nRightarrow)"},
    {MathRole::Opening, R"x(( [\lbrack {\{\lbrace ⟨\langle ⌊\lfloor ⌈\lceil)x"},
    {MathRole::Closing, R"x() ]\rbrack }\}\rbrace ⟩\rangle ⌋\rfloor ⌉\rceil ! ?)x"},
    {MathRole::Punctuation, ", ;"},
    {MathRole::LargeOperator, R"(∫\int ∬\iint ∭\iiint ∮\oint ∯\oiint)"},
    {MathRole::LargeOperator, R"(∑\sum ∏\prod ∐\coprod ⋃\bigcup ⋂\bigcap ⋁\bigvee ⋀\bigwedge ⨁\bigoplus ⨂\bigotimes)",
     MathFace::Upright, Limits::StackedInDisplay},
};

// Spanish has names of its own: sen, tg, mcd.
constexpr std::string_view functionNames =
    "sin cos tan cot sec csc arcsin arccos arctan arccot sinh cosh tanh coth sech "
    "sen tg cotg ctg cosec arcsen arctg senh tgh log ln lg exp arg deg dim ker hom "
    "det gcd lcm mcd mcm sgn tr rank Pr";
constexpr std::string_view functionNamesWithLimits = "lim limsup liminf max min sup inf";

constexpr std::pair<std::string_view, double> namedSpaces[] = {
    {"\\,", 0.17},      {"\\thinspace", 0.17}, {"\\:", 0.22},  {"\\>", 0.22},    {"\\;", 0.28},
    {"\\!", -0.17},     {"\\ ", 0.3},          {"\\\n", 0.3},  {"\\space", 0.3}, {"~", 0.3},
    {"\\enspace", 0.5}, {"\\quad", 1},         {"\\qquad", 2},
};

template <class Visit>
void forEachEntry(std::string_view entries, Visit visit) {
    for (auto start = entries.find_first_not_of(" \n"); start != std::string_view::npos;) {
        const auto end = entries.find_first_of(" \n", start);
        visit(entries.substr(start, end - start));
        start = entries.find_first_not_of(" \n", end);
    }
}

using SymbolTable = std::unordered_map<std::string, MathNode>;

SymbolTable makeSymbolTable() {
    SymbolTable table;
    for (const SymbolGroup& group : symbolGroups) {
        forEachEntry(group.entries, [&](std::string_view entry) {
            const std::string symbol(entry.substr(0, entry.find('\\')));
            for (std::size_t start = 0; start != std::string_view::npos;) {
                const auto end = entry.find('\\', start + 1);
                table[std::string(entry.substr(start, end - start))] = {MathKind::Symbol, symbol,     {},
                                                                        group.role,       group.face, group.limits};
                start = end;
            }
        });
    }
    for (const auto& [names, limits] :
         {std::pair(functionNames, Limits::Beside), std::pair(functionNamesWithLimits, Limits::StackedInDisplay)}) {
        const MathNode function{.kind = MathKind::Symbol, .role = MathRole::Function, .limits = limits};
        forEachEntry(names,
                     [&](std::string_view name) { (table[std::string("\\").append(name)] = function).text = name; });
    }
    for (const auto& [name, width] : namedSpaces) {
        table[std::string(name)] = {.kind = MathKind::Space, .size = width};
    }
    for (const auto& [typed, meant] : {std::pair("-", "−"), {"–", "−"}, {"*", "∗"}, {"µ", "μ"}, {"’", "′"}}) {
        table[typed] = table.at(meant);
    }
    return table;
}

struct Accent {
    std::string_view name;
    std::string_view symbol;
    bool stretches = false;
    MathKind kind = MathKind::Over;
};

constexpr Accent accents[] = {
    {"\\hat", "ˆ"},
    {"\\check", "ˇ"},
    {"\\tilde", "˜"},
    {"\\acute", "´"},
    {"\\grave", "`"},
    {"\\dot", "˙"},
    {"\\ddot", "¨"},
    {"\\breve", "˘"},
    {"\\mathring", "˚"},
    {"\\bar", "¯"},
    {"\\vec", "→"},
    {"\\widehat", "ˆ", true},
    {"\\widetilde", "˜", true},
    {"\\overline", lineAccent, true},
    {"\\overrightarrow", "→", true},
    {"\\overleftarrow", "←", true},
    {"\\overleftrightarrow", "↔", true},
    {"\\overbrace", "⏞", true},
    {"\\overparen", "⏜", true},
    {"\\wideparen", "⏜", true},
    {"\\overarc", "⏜", true},
    {"\\underline", lineAccent, true, MathKind::Under},
    {"\\underbrace", "⏟", true, MathKind::Under},
};

constexpr Macro macros[] = {
    {"\\dfrac", 2, R"(\displaystyle\frac{#1}{#2})"},
    {"\\cfrac", 2, R"(\displaystyle\frac{#1}{#2})"},
    {"\\tfrac", 2, R"(\textstyle\frac{#1}{#2})"},
    {"\\nicefrac", 2, "{}^{#1}/_{#2}"},
    {"\\sfrac", 2, "{}^{#1}/_{#2}"},
    {"\\binom", 2, R"(#1\choose #2)"},
    {"\\tbinom", 2, R"(#1\choose #2)"},
    {"\\dbinom", 2, R"(\displaystyle{#1\choose #2})"},
    {"\\substack", 1, R"(\begin{gathered}#1\end{gathered})"},
    {"\\bmod", 0, R"(\mathbin{\operatorname{mod}})"},
    {"\\mod", 0, R"(\;\bmod)"},
    {"\\pmod", 1, R"(\;(\operatorname{mod}#1))"},
    {"\\abs", 1, R"(\left|#1\right|)"},
    {"\\norm", 1, R"(\left\|#1\right\|)"},
    {"\\bra", 1, R"(\left\langle #1\right|)"},
    {"\\ket", 1, R"(\left|#1\right\rangle)"},
    {"\\lvert", 0, R"(\mathopen|)"},
    {"\\rvert", 0, R"(\mathclose|)"},
    {"\\lVert", 0, R"(\mathopen\|)"},
    {"\\rVert", 0, R"(\mathclose\|)"},
    {"\\colon", 0, R"({:}\;)"},
    {"\\fbox", 1, R"(\boxed{\text{#1}})"},
    {"\\hphantom", 1, R"(\phantom{#1})"},
    {"\\textsuperscript", 1, R"({}^{\text{#1}})"},
    {"\\textsubscript", 1, R"({}_{\text{#1}})"},
    {"\\rule", 2, R"(\underline{\hspace{#1}})"},
    {"\\tag", 1, R"(\qquad\text{(#1)})"},
    {"\\celsius", 0, R"(\mathrm{°C})"},
    {"\\N", 0, R"(\mathbb N)"},
    {"\\Z", 0, R"(\mathbb Z)"},
    {"\\Q", 0, R"(\mathbb Q)"},
    {"\\R", 0, R"(\mathbb R)"},
    {"\\C", 0, R"(\mathbb C)"},
    {"\\LaTeX", 0, R"(\text{LaTeX})"},
    {"\\'", 1, "\\text{#1\u0301}"},
    {"\\`", 1, "\\text{#1\u0300}"},
    {"\\~", 1, "\\text{#1\u0303}"},
    {"\\\"", 1, "\\text{#1\u0308}"},
    // Colours and sizes are the theme's to choose.
    {"\\color", 1, ""},
    {"\\textcolor", 2, "#2"},
    {"\\colorbox", 2, R"(\text{#2})"},
    {"\\label", 1, ""},
    {"\\require", 1, ""},
    {"\\vphantom", 1, ""},
    {"\\vspace", 1, ""},
    {"\\smash", 1, "#1"},
    {"\\ensuremath", 1, "#1"},
};

constexpr std::string_view ignoredCommands =
    R"(\tiny \scriptsize \footnotesize \small \normalsize \large \Large \LARGE \huge \Huge \nonumber \notag \strut
       \mathstrut \allowbreak \nobreak \relax \hfill \middle \boldmath \/ \-)";

constexpr FaceCommand faceCommands[] = {
    {"\\mathrm", MathFace::Upright, FaceScope::Argument},
    {"\\mathsf", MathFace::Upright, FaceScope::Argument},
    {"\\mathtt", MathFace::Upright, FaceScope::Argument},
    {"\\mathit", MathFace::Italic, FaceScope::Argument},
    {"\\mathbf", MathFace::Bold, FaceScope::Argument},
    {"\\boldsymbol", MathFace::BoldItalic, FaceScope::Argument},
    {"\\bold", MathFace::Bold, FaceScope::Argument},
    {"\\bm", MathFace::BoldItalic, FaceScope::Argument},
    {"\\pmb", MathFace::BoldItalic, FaceScope::Argument},
    {"\\mathbb", MathFace::DoubleStruck, FaceScope::Argument},
    {"\\Bbb", MathFace::DoubleStruck, FaceScope::Argument},
    {"\\mathcal", MathFace::Calligraphic, FaceScope::Argument},
    {"\\mathscr", MathFace::Calligraphic, FaceScope::Argument},
    {"\\mathfrak", MathFace::Fraktur, FaceScope::Argument},
    {"\\text", MathFace::Upright, FaceScope::Words},
    {"\\textrm", MathFace::Upright, FaceScope::Words},
    {"\\textnormal", MathFace::Upright, FaceScope::Words},
    {"\\textsf", MathFace::Upright, FaceScope::Words},
    {"\\texttt", MathFace::Upright, FaceScope::Words},
    {"\\mbox", MathFace::Upright, FaceScope::Words},
    {"\\hbox", MathFace::Upright, FaceScope::Words},
    {"\\textit", MathFace::Italic, FaceScope::Words},
    {"\\emph", MathFace::Italic, FaceScope::Words},
    {"\\textbf", MathFace::Bold, FaceScope::Words},
    {"\\rm", MathFace::Upright, FaceScope::RestOfGroup},
    {"\\sf", MathFace::Upright, FaceScope::RestOfGroup},
    {"\\tt", MathFace::Upright, FaceScope::RestOfGroup},
    {"\\it", MathFace::Italic, FaceScope::RestOfGroup},
    {"\\bf", MathFace::Bold, FaceScope::RestOfGroup},
    {"\\cal", MathFace::Calligraphic, FaceScope::RestOfGroup},
};

constexpr Environment environments[] = {
    {"matrix", "c", 0.9},
    {"smallmatrix", "c", 0.5},
    {"pmatrix", "c", 0.9, "(", ")"},
    {"bmatrix", "c", 0.9, "[", "]"},
    {"Bmatrix", "c", 0.9, "{", "}"},
    {"vmatrix", "c", 0.9, "|", "|"},
    {"Vmatrix", "c", 0.9, "‖", "‖"},
    {"cases", "l", 1, "{"},
    {"dcases", "l", 1, "{"},
    {"rcases", "l", 1, "", "}"},
    {"array", "", 0.9},
    {"subarray", "", 0.5},
    {"tabular", "", 0.9},
    {"aligned", "rl", 0},
    {"align", "rl", 0},
    {"split", "rl", 0},
    {"eqnarray", "rcl", 0.3},
    {"gathered", "c", 0},
    {"gather", "c", 0},
    {"multline", "c", 0},
    {"equation", "c", 0},
};

template <class Entry, std::size_t count>
const Entry* entryNamed(const Entry (&entries)[count], std::string_view name) {
    const Entry* entry = std::ranges::find(entries, name, &Entry::name);
    return entry == std::end(entries) ? nullptr : entry;
}

} // namespace

std::optional<MathNode> symbolFor(std::string_view token) {
    static const SymbolTable table = makeSymbolTable();
    const auto found = table.find(std::string(token));
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

std::string negated(const std::string& symbol) {
    constexpr std::pair<std::string_view, std::string_view> negations[] = {
        {"=", "≠"}, {"∈", "∉"}, {"⊂", "⊄"}, {"⊃", "⊅"}, {"⊆", "⊈"}, {"⊇", "⊉"}, {"≡", "≢"}, {"<", "≮"}, {">", "≯"},
        {"≤", "≰"}, {"≥", "≱"}, {"∃", "∄"}, {"∣", "∤"}, {"|", "∤"}, {"∥", "∦"}, {"≈", "≉"}, {"→", "↛"}, {"⇒", "⇏"}};
    for (const auto& [plain, struck] : negations) {
        if (plain == symbol) {
            return std::string(struck);
        }
    }
    return symbol + "\u0338";
}

std::optional<Construct> constructFor(std::string_view command) {
    if (const Accent* accent = entryNamed(accents, command)) {
        return Construct{{.kind = accent->kind,
                          .text = std::string(accent->symbol),
                          .limits = command.ends_with("brace") ? Limits::Stacked : Limits::Beside,
                          .stretches = accent->stretches}};
    }
    static const std::unordered_map<std::string_view, Construct> constructs{
        {"\\frac", {{MathKind::Fraction}, 2}},
        {"\\boxed", {{MathKind::Boxed}}},
        {"\\cancel", {{MathKind::Cancelled}}},
        {"\\bcancel", {{MathKind::Cancelled}}},
        {"\\xcancel", {{MathKind::Cancelled}}},
        {"\\phantom", {{MathKind::Phantom}}},
        {"\\mathord", {}},
        {"\\mathop", {{.role = MathRole::Function, .limits = Limits::StackedInDisplay}}},
        {"\\mathbin", {{.role = MathRole::Binary}}},
        {"\\mathrel", {{.role = MathRole::Relation}}},
        {"\\mathopen", {{.role = MathRole::Opening}}},
        {"\\mathclose", {{.role = MathRole::Closing}}},
    };
    const auto found = constructs.find(command);
    return found == constructs.end() ? std::nullopt : std::optional(found->second);
}

const Macro* macroFor(std::string_view command) {
    static constexpr Macro nothing{"", 0, ""};
    const Macro* macro = entryNamed(macros, command);
    forEachEntry(macro ? "" : ignoredCommands,
                 [&](std::string_view name) { macro = name == command ? &nothing : macro; });
    return macro;
}

const FaceCommand* faceCommandFor(std::string_view command) {
    return entryNamed(faceCommands, command);
}

const Environment* environmentFor(std::string_view name) {
    return entryNamed(environments, name.substr(0, name.find('*')));
}

std::optional<double> delimiterHeightFor(std::string_view command) {
    if (command.ends_with('l') || command.ends_with('r') || command.ends_with('m')) {
        command.remove_suffix(1);
    }
    for (const auto& [name, height] : {std::pair("\\big", 1.2), {"\\Big", 1.8}, {"\\bigg", 2.4}, {"\\Bigg", 3.0}}) {
        if (command == name) {
            return height;
        }
    }
    return std::nullopt;
}

std::optional<double> lengthFrom(std::string_view text) {
    constexpr double longest = 20;
    double number = 0;
    double place = 0; // Of the next digit, once past the point.
    std::string unit;
    for (const char byte : text) {
        if (const int digit = byte - '0'; digit >= 0 && digit <= 9) {
            number = std::min(place == 0 ? number * 10 + digit : number + digit * place, 1e6);
            place /= 10;
        } else if (byte == '.' || byte == ',') {
            place = 0.1;
        } else if (byte != ' ' && byte != '-') {
            unit += byte;
        }
    }
    for (const auto& [name, ems] : {std::pair("em", 1.0),
                                    {"ex", 0.45},
                                    {"pt", 0.1},
                                    {"px", 0.06},
                                    {"mu", 0.056},
                                    {"mm", 0.28},
                                    {"cm", 2.8},
                                    {"in", 7.2}}) {
        if (unit == name) {
            return text.find('-') == std::string_view::npos ? std::min(number * ems, longest)
                                                            : -std::min(number * ems, 0.3);
        }
    }
    return std::nullopt;
}

} // namespace triada::trivia::tex
