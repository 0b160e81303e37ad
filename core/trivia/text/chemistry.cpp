#include "core/trivia/text/chemistry.h"

#include "core/trivia/text/tex_tokens.h"

namespace triada::trivia::tex {
namespace {

constexpr std::string_view decimalDigits = "0123456789";

// One that begins another comes after it.
constexpr std::pair<std::string_view, std::string_view> reactionArrows[] = {
    {"<=>>", "\\xrightleftharpoons"}, {"<<=>", "\\xrightleftharpoons"},
    {"<=>", "\\xrightleftharpoons"},  {"<-->", "\\xrightleftarrows"},
    {"<->", "\\xleftrightarrow"},     {"->", "\\xrightarrow"},
    {"<-", "\\xleftarrow"},           {"→", "\\xrightarrow"}};

// What a character means depends on whether it follows an element: "2" is then a count and "+" a charge.
class ChemistryTranslator {
public:
    explicit ChemistryTranslator(std::string_view equation, bool isLabel = false)
        : rest_(equation), isLabel_(isLabel) {}

    std::string translate() {
        while (!rest_.empty()) {
            if (!takeArrow() && !takeNumber() && !takeScript() && !takeSign()) {
                takeOther();
            }
        }
        return "\\mathrm{" + tex_ + "}";
    }

private:
    void write(std::string_view before, std::string_view text = {}, std::string_view after = {}) {
        tex_.append(before).append(text).append(after);
    }

    std::string takeLabel() {
        const auto label = isLabel_ ? std::nullopt : takeEnclosed(rest_, "[", "]");
        return label ? ChemistryTranslator(*label, true).translate() : std::string();
    }

    bool takeArrow() {
        for (const auto& [typed, command] : reactionArrows) {
            if (takePrefix(rest_, typed)) {
                const std::string above = takeLabel();
                write(command, "[{" + takeLabel(), "}]");
                write("{", above, "}");
                afterElement_ = false;
                return true;
            }
        }
        return false;
    }

    bool takeNumber() {
        if (!isDigit(rest_.front())) {
            return false;
        }
        if (afterElement_) {
            write("_{", takeAnyOf(rest_, decimalDigits), "}");
            return true;
        }
        const std::string_view amount = takeAnyOf(rest_, "0123456789.,");
        if (rest_.size() > 1 && isDigit(rest_[1]) && takePrefix(rest_, "/")) {
            write("\\frac{", amount, "}");
            write("{", takeAnyOf(rest_, decimalDigits), "}");
        } else {
            write(amount);
        }
        takeAnyOf(rest_, " ");
        write("\\,");
        return true;
    }

    bool takeScript() {
        if (rest_.size() < 2 || !isAmong(rest_.front(), "^_") || rest_[1] == ' ') {
            return false;
        }
        // A charge stands after a count, but a mass number stands over an atomic number.
        const bool upper = takeCharacter(rest_) == "^";
        write((upper && afterElement_) || !(afterElement_ || tex_.ends_with('}')) ? "{}" : "", upper ? "^" : "_");
        auto script = takeEnclosed(rest_, "{", "}");
        script = script ? script : takeAnyOf(rest_, upper ? "0123456789+-IV" : decimalDigits);
        write("{", script->empty() ? takeToken(rest_) : *script, "}");
        return true;
    }

    bool takeSign() {
        if (!isAmong(rest_.front(), "+-=#")) {
            return false;
        }
        const std::string_view sign = takeCharacter(rest_);
        const bool beforeState = rest_.size() > 1 && rest_[0] == '(' && isAmong(rest_[1], "aslg");
        const bool endsFormula = rest_.empty() || isAmong(rest_.front(), " )]},;/") || beforeState;
        if (afterElement_ && endsFormula && isAmong(sign.front(), "+-")) {
            write("{}^{", sign, "}");
        } else if (afterElement_ && sign != "+") {
            write("{", sign == "#" ? "\\equiv" : sign, "}");
        } else {
            write(sign == "#" ? "\\equiv " : sign);
        }
        afterElement_ = false;
        return true;
    }

    void takeOther() {
        if (const auto mathematics = takeEnclosed(rest_, "$", "$")) {
            write("\\mathit{", *mathematics, "}");
            return;
        }
        const std::string_view token = takeToken(rest_);
        const bool alone = !afterElement_ && (rest_.empty() || rest_.front() == ' ');
        if (alone && (token == "^" || token == "v")) {
            write(token == "^" ? "{\\uparrow}" : "{\\downarrow}");
        } else if (token == "*" || (token == "." && afterElement_ && !rest_.empty())) {
            write("\\cdot ");
        } else if (token == " ") {
            write(afterElement_ && !rest_.empty() && (isLetter(rest_.front()) || isAmong(rest_.front(), "(v^")) ? "\\ "
                                                                                                                : " ");
        } else {
            write(token, token.starts_with('\\') ? " " : "");
        }
        afterElement_ = isLetter(token.front()) || isAmong(token.front(), ")]}");
    }

    std::string_view rest_;
    bool isLabel_;
    std::string tex_;
    bool afterElement_ = false;
};

} // namespace

std::string fromChemistry(std::string_view equation) {
    return ChemistryTranslator(equation).translate();
}

std::string fromQuantity(std::string_view quantity) {
    std::string tex = "\\mathrm{";
    for (char previous = ' '; !quantity.empty();) {
        const bool beforeDigits = quantity.size() > 1 && (isDigit(quantity[1]) || quantity[1] == '-');
        const bool powerOfTen = isDigit(previous) && isAmong(quantity.front(), "eE") && beforeDigits;
        const bool exponent = isLetter(previous) && isAmong(quantity.front(), "-0123456789");
        if (powerOfTen || exponent || (quantity.front() == '^' && beforeDigits)) {
            takeBytes(quantity, exponent ? 0 : 1);
            tex.append(powerOfTen ? "\\cdot 10^{" : "^{").append(takeAnyOf(quantity, "-0123456789")).append("}");
            previous = ' ';
        } else {
            const std::string_view token = takeToken(quantity);
            tex.append(token == " " ? "\\," : token);
            previous = token.front();
        }
    }
    return tex + "}";
}

} // namespace triada::trivia::tex
