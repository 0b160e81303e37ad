#include "core/trivia/text/scripts.h"

#include "core/trivia/text/utf8.h"

namespace triada::trivia {
namespace {

struct ScriptAlphabet {
    std::string_view ordinary;
    std::string_view twins;
    char sign;
};

constexpr ScriptAlphabet raisedAlphabet{"0123456789+-−–=()abcdefghijklmnoprstuvwxyzºª°®™",
                                        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻºª°®™", '^'};
constexpr ScriptAlphabet loweredAlphabet{"0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ",
                                         '_'};

// Empty if there is none.
std::string_view twinOf(std::string_view character, ScriptAlphabet alphabet) {
    while (!alphabet.ordinary.empty()) {
        const std::string_view twin = takeCharacter(alphabet.twins);
        if (takeCharacter(alphabet.ordinary) == character) {
            return twin;
        }
    }
    return {};
}

} // namespace

std::string inPlainScript(std::string_view text, Script script) {
    if (script == Script::Baseline) {
        return std::string(text);
    }
    const ScriptAlphabet& alphabet = script == Script::Raised ? raisedAlphabet : loweredAlphabet;
    std::string shifted;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view twin = twinOf(takeCharacter(rest), alphabet);
        if (twin.empty()) {
            const bool single = firstCharacter(text) == text;
            return std::string(1, alphabet.sign).append(single ? "" : "(").append(text).append(single ? "" : ")");
        }
        shifted += twin;
    }
    return shifted;
}

} // namespace triada::trivia
