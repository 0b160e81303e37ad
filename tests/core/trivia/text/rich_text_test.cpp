#include "core/common/random.h"
#include "core/trivia/text/delimiters.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

namespace triada::trivia {

class RichTextTest : public QObject {
    Q_OBJECT

    // Each formula in «guillemets».
    static QString marked(const QString& text, SingleDollars dollars) {
        QString result;
        for (const Run& run : findFormulas(text.toStdString(), dollars).runs()) {
            result += QString(run.kind == RunKind::Words ? "%1" : "«%1»").arg(QString::fromStdString(run.text));
        }
        return result;
    }

private slots:
    void aPlainTextIsItsOwnPackedForm() {
        const RichText text("<b>año</b> \\(x\\)");
        QVERIFY(isPlainText(text.packed()));
        QCOMPARE(text.packed(), "<b>año</b> \\(x\\)");
        QCOMPARE(text.html(), "&lt;b&gt;año&lt;/b&gt; \\(x\\)");
    }

    void hasThreeForms() {
        const RichText text(std::vector<Run>{{"H", {.bold = true}},
                                             {"2", {.script = Script::Lowered}},
                                             {"O\n"},
                                             {"a<b", {}, RunKind::DisplayFormula},
                                             {"1/2", {.script = Script::Raised}},
                                             {.kind = RunKind::Gap}});
        QCOMPARE(text.plain(), "H₂O\n\\(a<b\\)^(1/2)_____");
        QCOMPARE(text.html(), "<b>H</b><sub>2</sub>O<br>\\[a&lt;b\\]<sup>1/2</sup>_____");
        // This is stored, so it must never change.
        QCOMPARE(text.packed(), "\uFDD1H\uFDD0\uFDE22\uFDE0O\n\uFDE4a<b\uFDE5\uFDE11/2\uFDE0\uFDE6");
    }

    void packingLosesNothing() {
        QVERIFY(testing::holds(
            [](Seed seed) {
                Random random(seed);
                const std::vector<std::string> texts{"", "a", "ñ ", "\uFDD1", "\xEF\xB7", "\x91"};
                std::vector<Run> runs(random.below(8));
                for (Run& run : runs) {
                    run = {random.pick(texts),
                           {random.chance(30), random.chance(30), random.chance(30), random.chance(30),
                            static_cast<Script>(random.below(3))},
                           static_cast<RunKind>(random.chance(60) ? 0 : random.below(4))};
                }
                const RichText text(runs);
                RC_ASSERT(RichText(text.packed()).runs() == text.runs());
            },
            500));
    }

    void findsFormulas() {
        const std::pair<QString, QString> cases[] = {
            {R"(a \(x\), \[y\] y $$z$$.)", "a «x», «y» y «z»."},
            {"$x$, $2x + 1$ y $n$-ésimo; $f(x)$s", "«x», «2x + 1» y «n»-ésimo; «f(x)»s"},
            {R"($5\$$ y \(a \\) b\))", R"(«5\$» y «a \\) b»)"},
            {"$a$$b$", "«a»«b»"},
            {R"(\(\)Si \(x\))", "Si «x»"},
        };
        for (const auto& [text, expected] : cases) {
            QCOMPARE(marked(text, SingleDollars::MayBeFormulas), expected);
        }
        QCOMPARE(marked("$x$", SingleDollars::AreText), "$x$");
    }

    void sparesPricesAndCode() {
        for (const QString text : {"Cuesta $5 y otro $7.",
                                   "de $5-$7",
                                   "5$/10$",
                                   "5$ o 7$",
                                   "=$A$1+$B$2",
                                   "$a + $b",
                                   "$a+$b",
                                   "$a.$b",
                                   "$HOME/$USER",
                                   "f($a,$b)",
                                   "${a}${b}",
                                   "$a[$i]",
                                   R"(echo "$a"."$b")",
                                   "$$ or $$$",
                                   "What do $$ in the shell and $$ in PHP mean?",
                                   R"(s/\(a*\)b/\1/)",
                                   R"(What do \( \) enclose?)",
                                   R"(\(x)",
                                   R"(\$x\$)",
                                   "$"}) {
            QCOMPARE(marked(text, SingleDollars::MayBeFormulas), text);
        }
    }

    void aDisplayFormulaStandsAloneOnlyAtTheEndOfItsLine() {
        const auto lastStandsAlone = [](const char* text) {
            const std::vector<Run> runs = findFormulas(text).runs();
            return standsAlone(runs, runs.size() - (runs.back().kind == RunKind::Words ? 2 : 1));
        };
        QVERIFY(lastStandsAlone("Solve $$x$$"));
        QVERIFY(lastStandsAlone("$$a$$\nSolve $$x$$ \nNow."));
        QVERIFY(!lastStandsAlone("Solve $$x$$."));
        QVERIFY(!lastStandsAlone("From $$a$$ to $$b$$"));
    }
};

TRIADA_TEST(RichTextTest)

} // namespace triada::trivia

#include "rich_text_test.moc"
