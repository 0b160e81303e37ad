#include "core/trivia/text/delimiters.h"
#include "services/wording/spoken_text.h"
#include "services/wording/text_json.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace triada::trivia {

// For a screen reader, and for the pupils' page.
class TextFormsTest : public QObject {
    Q_OBJECT

    static QString json(const std::string& text) {
        return QString(QJsonDocument(textJson(findFormulas(text).packed()).toArray()).toJson(QJsonDocument::Compact))
            .replace('"', '\'');
    }

private slots:
    void saysFormulasInBothLanguages() {
        const std::array<const char*, 3> cases[] = {
            {R"(\(\frac12\le x^2\))", "1 entre 2 menor o igual que x al cuadrado",
             "1 over 2 is less than or equal to x squared"},
            {R"(\(\frac{1}{x+1}\))", "fracción, 1, entre x más 1, fin de fracción",
             "fraction, 1, over x plus 1, end fraction"},
            {R"(\(\sqrt[3]{\Delta}\))", "raíz cúbica de delta mayúscula", "cube root of capital delta"},
            {R"(\(\lim_{x\to0}\sen x\))", "límite cuando x tiende a 0 de seno x", "limit as x approaches 0 of sine x"},
            {R"(\(\int_0^1\vec v\))", "integral desde 0 hasta 1 de vector v", "integral from 0 to 1 of vector v"},
            {R"(\(\foo\))", R"(\foo (fórmula no reconocida))", R"(\foo (formula not understood))"},
            {"10\uFDE1-2\uFDE0 \uFDE6", "10 elevado a -2 (hueco)", "10 to the power -2 (blank)"},
        };
        for (const auto& [text, spanish, english] : cases) {
            const QString packed = QString::fromStdString(findFormulas(text).packed());
            QCOMPARE(spokenText(packed, Language::Spanish), spanish);
            QCOMPARE(spokenText(packed, Language::English), english);
        }
    }

    void givesThePageElementsAndNeverMarkup() {
        QCOMPARE(textJson("<b>a</b>"), QJsonValue("<b>a</b>"));
        QCOMPARE(json("\uFDD3<a>\uFDD0\uFDE6"), "['span',{},['b',{},['i',{},'<a>']],['gap',{'index':'0'}]]");
        QCOMPARE(json(R"(\[\frac{\mathbb R}2\])"),
                 "['span',{},['math',{'data-en':'R over 2','data-es':'R entre 2','display':'block'},"
                 "['mfrac',{},['mi',{'mathvariant':'normal'},'ℝ'],['mn',{},'2']]]]");
        QVERIFY(json(R"(\(\href{a}{b}\))").startsWith("['span',{},['code',{'class':'unread'"));
    }
};

TRIADA_TEST(TextFormsTest)

} // namespace triada::trivia

#include "text_forms_test.moc"
