#include "core/trivia/text/formula.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::trivia {

class FormulaTest : public QObject {
    Q_OBJECT

    static QString outline(const MathNode& node) {
        static const QStringList names{"",      "",        "text",    "space",   "frac",  "stack",
                                       "root",  "scripts", "fenced",  "over",    "under", "table",
                                       "boxed", "cancel",  "phantom", "display", "inline"};
        QStringList parts;
        if (!node.text.empty()) {
            parts += QString::fromStdString(node.text);
        }
        for (const MathNode& part : node.parts) {
            parts += outline(part);
        }
        return node.kind == MathKind::Symbol ? parts.join("")
                                             : names[static_cast<int>(node.kind)] + '[' + parts.join(' ') + ']';
    }

    static QString parsed(const QString& source) {
        static const QStringList faults{"unknown", "misplaced", "unfinished", "too long", "too deep"};
        const auto formula = parseFormula(source.toStdString());
        return formula ? outline(*formula)
                       : faults[static_cast<int>(formula.error().kind)] + QString::fromStdString(formula.error().token);
    }

private slots:
    void buildsTheTree() {
        const std::pair<QString, QString> cases[] = {
            {R"(\dfrac{2x - 4}{3})", "display[frac[[2 x − 4] 3]]"},
            {R"(\frac12 3)", "[frac[1 2] 3]"},
            {R"({a+1 \over b})", "frac[[a + 1] b]"},
            {"x^23", "[scripts[x [] 2] 3]"},
            {"f'_n(x)", "[scripts[f n ′] ( x )]"},
            {"3,14 + 2{,}5, 1.", "[3,14 + 2,5 , 1 .]"},
            {R"(0,\overline{3})", "[0, over[‾ 3]]"},
            {R"(\sqrt[3]{\pi})", "root[π 3]"},
            {R"(\left]a\right.)", "fenced[] a ]"},
            {R"(\binom nk)", "fenced[( stack[n k] )]"},
            {R"(\text{si $x$ 5\%})", "[text[si ] x text[ 5] %]"},
            {R"(a\not\in\color{red}B)", "[a ∉ B]"},
            {R"(\begin{bmatrix}1&2\\[2pt]3&4\\\end{bmatrix})", "fenced[[ table[c [1 2] [3 4]] ]]"},
            {R"(\begin{array}{l|p{2cm}}a&b\\\hline\end{array})", "table[l|l [a b] []]"},
            {R"(a&=b\\c&=d)", "table[rl [a [= b]] [c [= d]]]"},
        };
        for (const auto& [source, expected] : cases) {
            QCOMPARE(parsed(source), expected);
        }
    }

    void readsChemistry() {
        const std::pair<QString, QString> cases[] = {
            {"2H2O", R"(2\,H_2O)"},
            {"H2+O2", "H_2+O_2"},
            {"SO4^2-", "SO_4{}^{2-}"},
            {"Na+(aq) + Cl-", "Na{}^+(aq)+Cl{}^-"},
            {"^{14}_6C", "{}^{14}_6C"},
            {"CuSO4.5H2O", R"(CuSO_4\cdot5\,H_2O)"},
            {"1/2 O2 ^", R"(\frac12\,O_2\ {\uparrow})"},
            {"CH3-C#N", R"(CH_3{-}C{\equiv}N)"},
            {"A <=>[H2O][t] B", R"(A\xrightleftharpoons[t]{H_2O}B)"},
        };
        for (const auto& [chemistry, tex] : cases) {
            QCOMPARE(parsed("\\ce{" + chemistry + '}'), parsed("\\mathrm{" + tex + '}'));
        }
        QCOMPARE(parsed(R"(\pu{1.2e3 kJ mol-1})"), parsed(R"(1.2\cdot10^3\,kJ\,mol^{-1})"));
    }

    void namesWhatItCannotRead() {
        const std::pair<QString, QString> cases[] = {
            {R"(1+\foo)", R"(unknown\foo)"},
            {R"(\begin{tikz}\end{tikz})", R"(unknown\begin{tikz})"},
            {R"(\frac{1})", "unfinished"},
            {"{x", "unfinished"},
            {R"(\left(x)", "unfinished"},
            {"x}", "misplaced}"},
            {"x^a^b", "misplaced^"},
            {R"(\left x\right))", "misplacedx"},
            {R"(\ce{\ce{H}})", R"(misplaced\ce)"},
            {R"(\begin{cases}\end{matrix})", R"(misplaced\end)"},
        };
        for (const auto& [source, expected] : cases) {
            QCOMPARE(parsed(source), expected);
        }
    }

    void keepsItsLimits() {
        const auto braced = [](int depth) { return QString(depth, '{') + 'x' + QString(depth, '}'); };
        QCOMPARE(parsed(braced(maxFormulaNesting - 1)), "x");
        QCOMPARE(parsed(braced(maxFormulaNesting)), "too deep");
        for (const QString step : {"\\sqrt", "a\\over ", "\\displaystyle", "\\left(", "x^{", "\\begin{cases}"}) {
            QCOMPARE(parsed(step.repeated(300)), "too deep");
        }
        QVERIFY(parseFormula(std::string(maxFormulaBytes, 'x')));
        QCOMPARE(parsed(QString(maxFormulaBytes + 1, 'x')), "too long");
    }
};

TRIADA_TEST(FormulaTest)

} // namespace triada::trivia

#include "formula_test.moc"
