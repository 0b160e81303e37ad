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
                      {"q # 8", "q # 0.3", "q # 0.000001", "q = 7%", "q = 1969-07-20", "q = 13:30", "q = 007", "q # 8",
                       "q | True | *False", "q = x"});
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
        verifyOutline(zipOf({{"content.xml", "<a/>"}}), {"error 0: …Save a spreadsheet as .xlsx or CSV…"});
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
