#include "core/trivia/text/formula.h"
#include "core/trivia/text/rich_text.h"
#include "tests/services/banks/office_files.h"
#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class OfficeExamTest : public QObject {
    Q_OBJECT

    static QByteArray run(const QByteArray& text, const QByteArray& look = {}) {
        return "<w:r><w:rPr>" + look + "</w:rPr><w:t>" + text + "</w:t></w:r>";
    }
    static QByteArray typed(const QByteArray& text, const QByteArray& look = {}) {
        return "<w:p>" + run(text, look) + "</w:p>";
    }

    static QByteArray listed(const char* level, const QByteArray& content) {
        return QByteArray("<w:p><w:pPr><w:numPr><w:ilvl w:val='") + level +
               "'/><w:numId w:val='1'/></w:numPr></w:pPr>" + content + "</w:p>";
    }

    static QByteArray row(const QByteArrayList& cells) {
        return "<w:tr><w:tc>" + cells.join("</w:tc><w:tc>") + "</w:tc></w:tr>";
    }

    static void verifyFormula(const QByteArray& file, const std::string& tex) {
        const std::vector<trivia::Run> runs = trivia::RichText(bankOf(file).questions.at(0)->prompt().text).runs();
        QCOMPARE(QString::fromStdString(runs.back().text), QString::fromStdString(tex));
        QVERIFY(trivia::parseFormula(tex).has_value());
    }

private slots:
    void numbersWordsListsAndReadsEachMark() {
        for (const char* look :
             {"<w:b/>", "<w:u w:val='single'/>", "<w:color w:val='FF0000'/>", "<w:highlight w:val='yellow'/>",
              "<w:shd w:fill='00FF00'/>", "<w:rStyle w:val='Fuerte'/>"}) {
            verifyOutline(docxOf(typed("Examen") + listed("0", run("¿Río?", "<w:b/>")) +
                                 listed("1", run("Teide", "<w:b w:val='0'/>")) +
                                 listed("1", run("E", look) + run("bro", look)) + listed("0", run("¿Monte?")) +
                                 listed("1", run("Teide", look)) + listed("1", run("Ebro"))),
                          {"¿Río? | Teide | *Ebro", "¿Monte? | *Teide | Ebro"});
        }
    }

    void countsAListForItsKey() {
        const QByteArray question = listed("0", run("¿Cuál?")) + listed("1", run("x")) + listed("1", run("y"));
        verifyOutline(docxOf(question + question + typed("Soluciones: 2-a, 1-b")),
                      {"¿Cuál? | x | *y", "¿Cuál? | *x | y"});
    }

    void takesGreenForRightAmongRed() {
        verifyOutline(docxOf(typed("1. ¿Río?") + typed("a) Teide", "<w:color w:val='C00000'/>") +
                             typed("b) Ebro", "<w:color w:val='00B050'/>")),
                      {"¿Río? | Teide | *Ebro"});
    }

    void takesNoEmphasisOfOneWordForAMark() {
        verifyOutline(docxOf(typed("1. ¿Río?") + "<w:p>" + run("a) El ") + run("Teide", "<w:b/>") + "</w:p>" +
                             typed("b) El Ebro")),
                      {"1: No choice…"});
    }

    void showsOnlyWhatWordShows() {
        verifyOutline(
            docxOf(
                "<w:p>" + run("1. ¿") + "<w:del>" + run("No ") + "</w:del><w:ins>" + run("Río") + "</w:ins>" +
                run("oculto", "<w:vanish/>") +
                "<w:r><w:t>?</w:t><w:br/><w:t>a) 2</w:t><w:sym w:font='Symbol' w:char='F070'/><w:tab/><w:t>b) Ebro </w:t><w:sym w:font='Wingdings' w:char='F0FC'/></w:r></w:p>"),
            {"¿Río? | 2π | *Ebro"});
    }

    void readsPicturesAndLeavesOutWhatCannotBeShown() {
        const QByteArray choices = typed("a) x *") + typed("b) y");
        const QByteArray file = docxOf(
            typed("1. ¿Mapa?") +
                "<w:p><w:r><w:drawing><wp:inline><wp:docPr descr='Un mapa'/><a:blip r:embed='image'/></wp:inline></w:drawing></w:r></w:p>" +
                choices + "<w:p>" + run("2. Resuelve ") + "<w:r><w:object/></w:r></w:p>" + choices,
            encodedImage({20, 20}));
        verifyOutline(file, {"¿Mapa? | *x | y + picture", "5: …cannot be shown."});
        QCOMPARE(bankOf(file).questions.at(0)->prompt().pictureDescription, "Un mapa");
    }

    void readsWordsEquations() {
        const auto math = [](const QByteArray& text) { return "<m:r><m:t>" + text + "</m:t></m:r>"; };
        const QByteArray equation =
            "<m:f><m:num><m:sSup><m:e>" + math("x") + "</m:e><m:sup>" + math("2") +
            "</m:sup></m:sSup></m:num><m:den><m:rad><m:deg/><m:e>" + math("π") +
            "</m:e></m:rad></m:den></m:f><m:nary><m:naryPr><m:chr m:val='∑'/></m:naryPr><m:sub>" + math("i") +
            "</m:sub><m:e><m:d><m:dPr><m:begChr m:val='{'/>"
            "<m:endChr m:val=''/></m:dPr><m:e>" +
            math("5%") + "</m:e></m:d></m:e></m:nary>";
        verifyFormula(
            docxOf("<w:p>" + run("1. Calcula ") + "<m:oMath>" + equation + "</m:oMath></w:p>" + typed("Respuesta: 1")),
            R"(\frac{x^{2}}{\sqrt{π}}∑_{i}\left\{ 5\%\right.)");
    }

    void readsQuestionsInTables() {
        verifyOutline(docxOf("<w:tbl>" + row({typed("Pregunta"), typed("Respuesta correcta")}) +
                             row({typed("¿Capital de Perú?"), typed("Lima")}) + "</w:tbl>"),
                      {"¿Capital de Perú? = Lima"});
        verifyOutline(docxOf("<w:tbl>" + row({typed("1"), typed("¿Río?")}) + row({typed("a"), typed("Teide")}) +
                             row({typed("b"), typed("Ebro", "<w:b/>")}) +
                             row({typed("2."), typed("¿Monte?") + typed("a) Teide", "<w:b/>") + typed("b) Ebro")}) +
                             "</w:tbl>"),
                      {"¿Río? | Teide | *Ebro", "¿Monte? | *Teide | Ebro"});
    }

    void keepsTheColumnsOfATableWithMergedCells() {
        const auto over = [](const char* columns, const QByteArray& text) {
            return QByteArray("<w:tcPr><w:gridSpan w:val='") + columns + "'/></w:tcPr>" + typed(text);
        };
        const QByteArray body = row({typed("¿Río?"), typed("Teide"), typed("Ebro"), typed("B")}) +
                                row({typed("¿Monte?"), typed("Teide"), typed("Tajo"), typed("A")});
        verifyOutline(
            docxOf("<w:tbl>" + row({typed("Pregunta"), over("2", "Opciones"), typed("Correcta")}) + body + "</w:tbl>"),
            {"¿Río? | Teide | *Ebro", "¿Monte? | *Teide | Tajo"});
        // Only their borders differ.
        verifyOutline(docxOf("<w:tbl>" + row({over("2", "Pregunta"), typed("Respuesta")}) +
                             row({typed("¿Río?"), over("2", "Ebro")}) + "</w:tbl>"),
                      {"¿Río? = Ebro"});
        // One column is two of the grid's, and a row has a real merge as well.
        verifyOutline(
            docxOf("<w:tbl>" +
                   row({typed("Pregunta"), typed("Correcta"), over("2", "A"), typed("B"), typed("C"), typed("D")}) +
                   row({typed("¿Río?"), typed("C"), over("2", "Teide"), typed("Aneto"), over("2", "Ebro")}) +
                   "</w:tbl>"),
            {"¿Río? | Teide | Aneto | *Ebro"});
    }

    void readsWritersListsAndMarks() {
        const auto item = [](const QByteArray& content) { return "<text:list-item>" + content + "</text:list-item>"; };
        const auto question = [&](const QByteArray& text) {
            return item("<text:p>" + text + "</text:p><text:list>" + item("<text:p>x</text:p>") +
                        item("<text:p><text:span text:style-name='T1'>y</text:span></text:p>") + "</text:list>");
        };
        verifyOutline(
            odtOf("<text:h>Examen</text:h><text:list text:style-name='L1'>" +
                  question("¿Uno<text:s/>y<office:annotation><text:p>nota</text:p></office:annotation> dos?") +
                  "</text:list><text:list text:style-name='L1' text:continue-numbering='true'>" + question("¿Tres?") +
                  "</text:list><text:p>Soluciones: 2-a</text:p>"),
            {"¿Uno y dos? | x | *y", "¿Tres? | *x | y"});
    }

    void readsWritersEquations() {
        verifyFormula(
            odtOf(
                "<text:p>1. Calcula <draw:frame><draw:object xlink:href='./Object 1'/><draw:image xlink:href='./Replacement'/></draw:frame></text:p><text:p>Respuesta: 1</text:p>",
                "<math><semantics><mfrac><msqrt><mi>x</mi></msqrt><msub><mi>a</mi><mn>1</mn></msub></mfrac><annotation>sqrt x</annotation></semantics></math>"),
            R"(\frac{\sqrt{x}}{a_{1}})");
    }

    void refusesAnArchivePastItsLimits() {
        QMap<QString, QByteArray> files;
        for (int number = 0; number <= 50'000; ++number) {
            files.insert("word/document" + QString::number(number), {});
        }
        verifyOutline(zipOf(files), {"error 0: …over the limit of 50,000…"});
    }
};

TRIADA_TEST(OfficeExamTest)

} // namespace triada::banks

#include "office_exam_test.moc"
