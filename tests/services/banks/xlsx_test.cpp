#include "services/banks/sheets/empty_rows.h"
#include "tests/services/banks/outline.h"
#include "tests/services/banks/workbook.h"
#include "tests/support/registry.h"

namespace triada::banks {

class XlsxTest : public QObject {
    Q_OBJECT

    static QByteArray textCell(const QByteArray& text) { return "<c t='inlineStr'><is><t>" + text + "</t></is></c>"; }
    static QByteArray rowOf(const QByteArray& cells) { return "<row>" + cells + "</row>"; }
    static QByteArray headerRow() { return rowOf(textCell("Question") + textCell("Answer")); }
    static QByteArray cardRow(const QByteArray& answerCell) { return rowOf(textCell("q") + answerCell); }

private slots:
    void readsSparseRowsAndSharedStrings() {
        const QByteArray rows =
            "<row r='2'><c r='B2' t='s'><v>0</v></c></row>"
            "<row r='8'><c r='B8' t='s'><v>1</v></c><c r='D8' t='s'><v>2</v></c></row>"
            "<row r='9'><c r='A9'><v>1</v></c><c r='B9' t='s'><v>3</v></c><c r='D9'><v>100</v></c></row>"
            "<row r='12'><c r='B12' t='s'><v>0</v></c></row><row r='13'><c r='A13'><v>3</v></c></row>";
        const QByteArray strings =
            "<si><t>Title</t></si><si><t>Question - max 120 characters</t></si><si><t>Answer</t></si>"
            "<si><r><t>10</t></r><r><rPr><vertAlign val='superscript'/></rPr><t>2</t></r>"
            "<r><t>_x000D_\n=</t></r><rPh><t>sound</t></rPh></si>";
        verifyOutline(workbookOf({{rows}, strings}), {"10²\n= # 100", "12: …no right answer."});
    }

    void showsNumbersAsAPersonReadsThem() {
        const QByteArray styles =
            "<numFmts><numFmt numFmtId='164' formatCode='000'/><numFmt numFmtId='165' "
            "formatCode='0.0 \"days\"'/></numFmts><cellXfs><xf numFmtId='0'/><xf numFmtId='9'/>"
            "<xf numFmtId='14'/><xf numFmtId='20'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs>";
        QByteArray rows = headerRow();
        for (const char* cell :
             {"<c><v>8.0</v>", "<c><v>0.30000000000000004</v>", "<c><v>1E-6</v>", "<c s='1'><v>0.07</v>",
              "<c s='2'><v>25404</v>", "<c s='3'><v>0.5625</v>", "<c s='4'><v>7</v>", "<c s='5'><v>8</v>",
              "<c t='b'><v>0</v>", "<c t='str'><f>A1</f><v>x</v>"}) {
            rows += cardRow(QByteArray(cell) + "</c>");
        }
        verifyOutline(workbookOf({{rows}, {}, styles}),
                      {"q # 8", "q # 0.3", "q # 0.000001", "q = 7%", "q = 1969-07-20 = …1969", "q = 13:30", "q = 007",
                       "q # 8", "q | True | *False", "q = x"});
    }

    void showsFractionsAndCalculationsAsTheCellDoes() {
        const QByteArray styles =
            "<numFmts><numFmt numFmtId='164' formatCode='?/?'/></numFmts><cellXfs><xf numFmtId='12'/>"
            "<xf numFmtId='164'/><xf numFmtId='2'/><xf numFmtId='10'/></cellXfs>";
        QByteArray rows = headerRow();
        for (const char* cell :
             {"0'><v>0.33333333333333331", "0'><v>-1.75", "0'><v>2", "1'><v>1.75", "2'><v>0.66666666666666663",
              "2'><v>3.1416", "2'><v>1E-12", "3'><v>0.33333333333333331"}) {
            rows += cardRow("<c s='" + QByteArray(cell) + "</v></c>");
        }
        verifyOutline(workbookOf({{rows}, {}, styles}), {"q = 1/3", "q = -1 3/4", "q # 2", "q = 7/4", "q # 0.67",
                                                         "q # 3.1416", "q # 0.000000000001", "q = 33.33%"});
    }

    void showsDatesAndTimesAsTheCellDoes_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("cell");
        QTest::addColumn<QString>("answers");
        const auto add = [](const char* code, const char* cell, const char* answers) {
            QTest::addRow("%s %s", code, cell) << QByteArray(code) << QByteArray(cell) << QString(answers);
        };
        add("dd/mm/yyyy", "><v>28830", "06/12/1978 = 1978-12-06 = 6/12/1978");
        add("yyyy-mm-dd", "><v>-40345", "1789-07-14");
        add("yyyy-mm-dd", "><v>1", "1900-01-01");
        add("yyyy", "><v>25404", "1969 = 1969-07-20");
        add("mmmm", "><v>25404", "July");
        add("[$-C0A]dddd, d \"de\" mmmm;@", "><v>25404", "domingo, 20 de julio = 1969-07-20");
        add("[h]:mm", "><v>1.5", "36:00");
        add("[mm]:ss", "><v>0.0625", "90:00");
        add("m:ss.00", "><v>0.001167939814814815", "1:40.91");
        add("h:mm AM/PM", "><v>0.5625", "1:30 PM = 13:30");
        add("yyyy\\-mm\\-dd h:mm", "><v>25404.845138888886", "1969-07-20 20:17");
        add("?/8", "><v>0.5", "4/8");
        add("d/m/yy", " t='d'><v>1969-07-20T00:00:00", "20/7/69 = 1969-07-20");
        add("h:mm", " t='d'><v>12:00:00", "12:00");
        add("General", " t='d'><v>1969-07-20", "1969-07-20");
        add("General", " t='str'><v>a_x000D_b", "a\nb");
    }

    void showsDatesAndTimesAsTheCellDoes() {
        QFETCH(const QByteArray, code);
        QFETCH(const QByteArray, cell);
        QFETCH(const QString, answers);
        const QByteArray styles = "<numFmts><numFmt numFmtId='164' formatCode='" + code +
                                  "'/></numFmts><cellXfs><xf numFmtId='164'/></cellXfs>";
        verifyOutline(workbookOf({{headerRow() + cardRow("<c s='0'" + cell + "</v></c>")}, {}, styles}),
                      {"q = " + answers});
    }

    void readsTruthsSpeltOut() {
        verifyOutline(
            workbookOf({{headerRow() + cardRow("<c t='b'><v>false</v></c>") + cardRow("<c t='b'><v>true</v></c>")}}),
            {"q | True | *False", "q | *True | False"});
    }

    void doubtsAFractionThatBecameADate() {
        const QByteArray date = "<c s='0'><v>46115</v></c>";
        const QByteArray rows = headerRow() + rowOf(textCell("1/2 + 1/4?") + date) + rowOf(textCell("When?") + date);
        verifyOutline(workbookOf({{rows}, {}, "<cellXfs><xf numFmtId='16'/></cellXfs>"}),
                      {"When? = 3-Apr = 2026-04-03", "2: …turned a fraction into the date “3-Apr”…",
                       "note 3: “3-Apr” is read as a date…"});
    }

    void repeatsAMergedCellDownItsRows() {
        const QByteArray rows = rowOf(textCell("Question") + textCell("Answer") + textCell("Time")) +
                                rowOf(textCell("a") + textCell("x") + textCell("30")) + rowOf(textCell("b")) +
                                rowOf(textCell("c") + textCell("y")) + rowOf("<c/><c/><c/>" + textCell("aside"));
        verifyOutline(workbookOf({{rows + "<mergeCell ref='B2:B3'/><mergeCell ref='C2:C3'/><mergeCell ref='A4:A5'/>"}}),
                      {"a = x (30 s)", "b = x (30 s)", "c = y"});
    }

    void doubtsTheZerosOfAWorkbookNeverCalculated() {
        const QByteArray rows =
            headerRow() + cardRow("<c><f>6*7</f><v>0</v></c>") + cardRow("<c><f>6*7</f><v>42</v></c>");
        verifyOutline(workbookOf({.sheets = {rows}, .settings = "<calcPr fullCalcOnLoad='1'/>"}),
                      {"q # 42", "2: …never calculated."});
        verifyOutline(workbookOf({{rows}}), {"q # 0", "q # 42"});
    }

    void dropsEmptyRowsWhereverTheBytesAreCut() {
        const QByteArray kept = "<row r='1'><c><v>1</v></c></row><row><c/></row><rowBreaks/>";
        const QByteArray xml =
            "<row r='2' s='1'/>" + kept + "<x:row r='3'><x:c s='1'></x:c></x:row><row r='4'><c/></row></sheetData>";
        for (qsizetype cut = 0; cut <= xml.size(); ++cut) {
            QByteArray sifted;
            qsizetype done = dropEmptyRows(xml.first(cut), sifted);
            done += dropEmptyRows(xml.sliced(done), sifted);
            QCOMPARE(sifted + xml.sliced(done), kept + "</sheetData>");
        }
    }

    void givesAPictureToTheRowThatItIsMostlyIn() {
        const auto workbook = [](const QByteArray& top, const QByteArray& content) {
            const QByteArray rows =
                headerRow() + "<row ht='45'>" + textCell("q") + textCell("a") + "</row>" + cardRow(textCell("b"));
            const QByteArray anchor = "<twoCellAnchor><from>" + top +
                                      "</from><to><row>2</row><rowOff>361950</rowOff></to>" + content +
                                      "</twoCellAnchor>";
            return workbookOf({.sheets = {rows}, .drawing = anchor, .image = encodedImage({4, 4})});
        };
        const QByteArray picture = "<pic><blipFill><blip r:embed='image'/></blipFill></pic>";
        verifyOutline(workbook("<row>1</row><rowOff>552450</rowOff>", picture), {"q = a", "q = b + picture"});
        verifyOutline(workbook("<row>1</row><rowOff>90000</rowOff>", "<grpSp>" + picture + "</grpSp>"),
                      {"q = a + picture", "q = b"});
        verifyOutline(workbook("<row>8</row>", picture),
                      {"q = a", "q = b", "note 9: A picture is over no question's row…"});
    }

    void leavesOutARowWithABrokenFormula() {
        verifyOutline(workbookOf({{headerRow() + cardRow("<c t='e'><v>#REF!</v></c>") + cardRow("<c><f>1+1</f></c>")}}),
                      {"2: A cell holds an error…", "3: A cell holds an error…"});
    }

    void readsEverySheetThatHasQuestions() {
        const QByteArray cards = headerRow() + cardRow(textCell("a"));
        verifyOutline(workbookOf({{rowOf(textCell("Read me")), cards, cards}}),
                      {"[Sheet 2] q = a", "[Sheet 3] q = a", "note 0: The sheet “Sheet 1” has no header…"});
        verifyOutline(workbookOf({{rowOf(textCell("Read me"))}}), {"error 0: No sheet has a header…"});
    }

    void takesThePictureOverARow() {
        const QByteArray anchor = "<xdr:twoCellAnchor><xdr:from><xdr:row>2</xdr:row></xdr:from><xdr:pic><xdr:blipFill>"
                                  "<a:blip r:embed='image'/></xdr:blipFill></xdr:pic></xdr:twoCellAnchor>";
        const QByteArray rows = headerRow() + cardRow(textCell("a")) + cardRow(textCell("b"));
        verifyOutline(workbookOf({.sheets = {rows}, .drawing = anchor, .image = encodedImage({4, 4})}),
                      {"q = a", "q = b + picture"});
    }

    void refusesWhatIsDamagedOrAnotherKind() {
        const QByteArray good = workbookOf({{headerRow() + cardRow(textCell("a"))}});
        verifyOutline(good.left(good.size() / 2), {"error 0: The file is damaged…"});
        QByteArray flipped = good;
        flipped[flipped.indexOf("xl/worksheets/1.xml") + 40] ^= 0x55;
        verifyOutline(flipped, {"error 0: The file is damaged…"});
        verifyOutline(workbookOf({{"<row>"}}), {"error 0: The file's part xl/worksheets/1.xml cannot be read…"});
        verifyOutline(zipOf({{"content.xml", "<a/>"}}), {"error 0: …Save a spreadsheet as .xlsx, .ods or CSV…"});
    }

    void isNotTakenForADocumentThatItHolds() {
        verifyOutline(zipOf({{"xl/workbook.xml", "<workbook/>"}, {"xl/embeddings/word/document.xml", "<a/>"}}),
                      {"error 0: No sheet has a header…"});
    }

    void refusesAPartThatUnpacksTooLarge() {
        QByteArray zip = workbookOf({{headerRow()}});
        // The size is 22 bytes before the name in the directory, and 8 before it in the part's own header.
        zip.replace(zip.lastIndexOf("xl/worksheets/1.xml") - 22, 4, "\xFF\xFF\xFF\x7F");
        zip.replace(zip.indexOf("xl/worksheets/1.xml") - 8, 4, "\xFF\xFF\xFF\x7F");
        verifyOutline(zip, {"error 0: …limit of 256 MiB."});
    }
};

TRIADA_TEST(XlsxTest)

} // namespace triada::banks

#include "xlsx_test.moc"
