#include "services/wording/spoken_symbols.h"

#include <QHash>
#include <QStringList>

namespace triada::trivia {
namespace {

struct SymbolName {
    const char* symbols; // Separated by spaces.
    const char* spanish;
    const char* english;
};

constexpr SymbolName symbolNames[] = {
    {"+", "más", "plus"},
    {"−", "menos", "minus"},
    {"±", "más menos", "plus or minus"},
    {"∓", "menos más", "minus or plus"},
    {"× ⋅ · ∗ ∙", "por", "times"},
    {"÷ /", "entre", "divided by"},
    {"=", "igual a", "equals"},
    {"≠", "distinto de", "is not equal to"},
    {"<", "menor que", "is less than"},
    {">", "mayor que", "is greater than"},
    {"≤ ⩽ ≦", "menor o igual que", "is less than or equal to"},
    {"≥ ⩾ ≧", "mayor o igual que", "is greater than or equal to"},
    {"≪", "mucho menor que", "is much less than"},
    {"≫", "mucho mayor que", "is much greater than"},
    {"≈ ≃", "aproximadamente igual a", "is approximately"},
    {"∼ ∽", "semejante a", "is similar to"},
    {"≅ ≡", "congruente con", "is congruent to"},
    {"≢ ≇", "no congruente con", "is not congruent to"},
    {"≮", "no menor que", "is not less than"},
    {"≯", "no mayor que", "is not greater than"},
    {"∤", "no divide a", "does not divide"},
    {"∝", "proporcional a", "is proportional to"},
    {"∈", "pertenece a", "is in"},
    {"∉", "no pertenece a", "is not in"},
    {"⊂ ⊊", "contenido en", "is a subset of"},
    {"⊆", "contenido o igual a", "is a subset of or equal to"},
    {"⊄ ⊈", "no contenido en", "is not a subset of"},
    {"⊃ ⊇", "contiene a", "is a superset of"},
    {"∪ ⋃", "unión", "union"},
    {"∩ ⋂", "intersección", "intersection"},
    {"∖", "menos", "minus"},
    {"∁", "complementario", "complement"},
    {"∅", "conjunto vacío", "empty set"},
    {"∀", "para todo", "for all"},
    {"∃", "existe", "there exists"},
    {"∄", "no existe", "there does not exist"},
    {"¬", "no", "not"},
    {"∧ ⋀", "y", "and"},
    {"∨ ⋁", "o", "or"},
    {"∘", "compuesta con", "composed with"},
    {"⊕ ⨁", "más en círculo", "circled plus"},
    {"⊗ ⨂", "por en círculo", "circled times"},
    {"⊥", "perpendicular a", "is perpendicular to"},
    {"∥", "paralelo a", "is parallel to"},
    {"∴", "por tanto", "therefore"},
    {"∵", "porque", "because"},
    {"→ ⟶", "flecha", "right arrow"},
    {"← ⟵", "flecha a la izquierda", "left arrow"},
    {"↔ ⟷", "flecha doble", "left right arrow"},
    {"↑", "flecha arriba", "up arrow"},
    {"↓", "flecha abajo", "down arrow"},
    {"↦ ⟼", "se transforma en", "maps to"},
    {"⇒ ⟹", "implica", "implies"},
    {"⇐ ⟸", "se deduce de", "is implied by"},
    {"⇔ ⟺", "si y solo si", "if and only if"},
    {"⇌ ⇋ ⇄ ⇆", "en equilibrio con", "is in equilibrium with"},
    {"∞", "infinito", "infinity"},
    {"∂", "parcial", "partial"},
    {"∇", "nabla", "del"},
    {"∠ ∡ ∢", "ángulo", "angle"},
    {"△", "triángulo", "triangle"},
    {"□", "cuadrado", "square"},
    {"°", "grados", "degrees"},
    {"%", "por ciento", "percent"},
    {"′", "prima", "prime"},
    {"!", "factorial", "factorial"},
    {"… ⋯ ⋮ ⋱", "puntos suspensivos", "dot dot dot"},
    {"²", "al cuadrado", "squared"},
    {"³", "al cubo", "cubed"},
    {"√", "raíz de", "root of"},
    {"ℏ", "h barra", "h bar"},
    {"ℓ", "ele", "ell"},
    {"ı", "i", "i"},
    {"ȷ", "j", "j"},
    {"(", "abre paréntesis", "open parenthesis"},
    {")", "cierra paréntesis", "close parenthesis"},
    {"[", "abre corchete", "open bracket"},
    {"]", "cierra corchete", "close bracket"},
    {"{", "abre llave", "open brace"},
    {"}", "cierra llave", "close brace"},
    {"⟨", "abre ángulo", "open angle"},
    {"⟩", "cierra ángulo", "close angle"},
    {"⌊", "abre suelo", "open floor"},
    {"⌋", "cierra suelo", "close floor"},
    {"⌈", "abre techo", "open ceiling"},
    {"⌉", "cierra techo", "close ceiling"},
    {"| ∣", "barra", "bar"},
    {"‖", "doble barra", "double bar"},
    {",", "coma", "comma"},
    {";", "punto y coma", "semicolon"},
    {":", "dos puntos", "colon"},
    {"ˆ", "con circunflejo", "hat"},
    {"˜", "con virgulilla", "tilde"},
    {"¯ ‾", "con raya", "bar"},
    {"˙", "punto", "dot"},
    {"¨", "dos puntos", "double dot"},
    {"⏜", "con arco", "arc"},
    {"∑", "sumatorio", "sum"},
    {"∏", "productorio", "product"},
    {"∫", "integral", "integral"},
    {"∬", "integral doble", "double integral"},
    {"∭", "integral triple", "triple integral"},
    {"∮ ∯", "integral cerrada", "contour integral"},
    {"sin sen", "seno", "sine"},
    {"cos", "coseno", "cosine"},
    {"tan tg", "tangente", "tangent"},
    {"cot cotg ctg", "cotangente", "cotangent"},
    {"sec", "secante", "secant"},
    {"csc cosec", "cosecante", "cosecant"},
    {"arcsin arcsen", "arcoseno", "arc sine"},
    {"arccos", "arcocoseno", "arc cosine"},
    {"arctan arctg", "arcotangente", "arc tangent"},
    {"sinh senh", "seno hiperbólico", "hyperbolic sine"},
    {"cosh", "coseno hiperbólico", "hyperbolic cosine"},
    {"tanh tgh", "tangente hiperbólica", "hyperbolic tangent"},
    {"log lg", "logaritmo", "log"},
    {"ln", "logaritmo neperiano", "natural log"},
    {"exp", "exponencial", "exponential"},
    {"lim", "límite", "limit"},
    {"max", "máximo", "maximum"},
    {"min", "mínimo", "minimum"},
    {"det", "determinante", "determinant"},
    {"gcd mcd", "máximo común divisor", "greatest common divisor"},
    {"lcm mcm", "mínimo común múltiplo", "least common multiple"},
    {"mod", "módulo", "modulo"},
    {"α", "alfa", "alpha"},
    {"β", "beta", "beta"},
    {"γ", "gamma", "gamma"},
    {"δ", "delta", "delta"},
    {"ε ϵ", "épsilon", "epsilon"},
    {"ζ", "dseta", "zeta"},
    {"η", "eta", "eta"},
    {"θ ϑ", "theta", "theta"},
    {"ι", "iota", "iota"},
    {"κ ϰ", "kappa", "kappa"},
    {"λ", "lambda", "lambda"},
    {"μ", "mu", "mu"},
    {"ν", "nu", "nu"},
    {"ξ", "xi", "xi"},
    {"ο", "ómicron", "omicron"},
    {"π ϖ", "pi", "pi"},
    {"ρ ϱ", "ro", "rho"},
    {"σ ς", "sigma", "sigma"},
    {"τ", "tau", "tau"},
    {"υ", "ípsilon", "upsilon"},
    {"φ ϕ", "fi", "phi"},
    {"χ", "ji", "chi"},
    {"ψ", "psi", "psi"},
    {"ω", "omega", "omega"},
};

} // namespace

QString spokenSymbol(std::string_view symbol, Language language) {
    static const auto names = [] {
        QHash<QString, const SymbolName*> bySymbol;
        for (const SymbolName& name : symbolNames) {
            for (const QString& each : QString(name.symbols).split(u' ')) {
                bySymbol.insert(each, &name);
            }
        }
        return bySymbol;
    }();
    const bool spanish = language == Language::Spanish;
    QString text = QString::fromUtf8(symbol.data(), std::ssize(symbol));
    const bool capitalGreek = text.size() == 1 && text[0].script() == QChar::Script_Greek && text[0].isUpper();
    const SymbolName* name = names.value(capitalGreek ? text.toLower() : text);
    if (!name) {
        return text;
    }
    const QString words = spanish ? name->spanish : name->english;
    return capitalGreek ? QString(spanish ? "%1 mayúscula" : "capital %1").arg(words) : words;
}

} // namespace triada::trivia
