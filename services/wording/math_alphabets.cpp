#include "services/wording/math_alphabets.h"

namespace triada::trivia {
namespace {

// Where each stretch starts, or 0 if the face has none.
struct MathAlphabet {
    MathFace face;
    char32_t latin;
    char32_t digits;
    char32_t greek;
    QStringView exceptions; // Pairs of a letter and its form, for those that Unicode had before the alphabet.
};

constexpr MathAlphabet mathAlphabets[] = {
    {MathFace::Bold, U'𝐀', U'𝟎', U'𝚨', u""},
    {MathFace::BoldItalic, U'𝑨', U'𝟎', U'𝜜', u""},
    {MathFace::DoubleStruck, U'𝔸', U'𝟘', 0, u"CℂHℍNℕPℙQℚRℝZℤ"},
    {MathFace::Calligraphic, U'𝒜', 0, 0, u"BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ"},
    {MathFace::Fraktur, U'𝔄', 0, 0, u"CℭHℌIℑRℜZℨ"},
};

char32_t letterIn(const MathAlphabet& alphabet, char32_t letter) {
    for (qsizetype place = 0; place < alphabet.exceptions.size(); place += 2) {
        if (alphabet.exceptions[place].unicode() == letter) {
            return alphabet.exceptions[place + 1].unicode();
        }
    }
    constexpr char32_t capitals = 26; // As many in Greek, with its variants.
    const struct {
        char32_t first, last, start, skipped;
    } stretches[] = {{U'A', U'Z', alphabet.latin, 0},
                     {U'a', U'z', alphabet.latin, capitals},
                     {U'0', U'9', alphabet.digits, 0},
                     {U'Α', U'Ω', alphabet.greek, 0},
                     {U'α', U'ω', alphabet.greek, capitals}};
    for (const auto& [first, last, start, skipped] : stretches) {
        if (start != 0 && letter >= first && letter <= last) {
            return start + skipped + (letter - first);
        }
    }
    return letter;
}

} // namespace

QString inMathAlphabet(const QString& text, MathFace face) {
    const MathAlphabet* alphabet = std::ranges::find(mathAlphabets, face, &MathAlphabet::face);
    if (alphabet == std::end(mathAlphabets)) {
        return text;
    }
    std::u32string letters = text.toStdU32String();
    for (char32_t& letter : letters) {
        letter = letterIn(*alphabet, letter);
    }
    return QString::fromStdU32String(letters);
}

} // namespace triada::trivia
