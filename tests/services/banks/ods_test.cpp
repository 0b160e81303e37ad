#include "tests/services/banks/outline.h"
#include "tests/services/banks/workbook.h"
#include "tests/support/registry.h"

namespace triada::banks {

class OdsTest : public QObject {
    Q_OBJECT

    static QByteArray cell(const QByteArray& text, const QByteArray& attributes = {}, const QByteArray& more = {}) {
        return "<table:table-cell " + attributes + '>' + more + "<text:p>" + text + "</text:p></table:table-cell>";
    }
    static QByteArray row(const QByteArray& cells, const QByteArray& attributes = {}) {
        return "<table:table-row " + attributes + '>' + cells + "</table:table-row>";
    }
    static QByteArray table(const QByteArray& rows, const QByteArray& attributes = {}, const QByteArray& shapes = {}) {
        return "<table:table " + attributes + '>' + shapes + row(cell("Question") + cell("Answer") + cell("Topic")) +
               rows + "</table:table>";
    }

private slots:
    void readsCellsAsTheyShow() {
        QByteArray rows;
        for (const QByteArray& answer :
             {cell("1.234,50 €", "office:value-type='currency' office:value='1234.5'"),
              cell("0,67", "office:value-type='float' office:value='0.666666666666667'"),
              cell("3/4", "office:value-type='float' office:value='0.75'"),
              cell("25 %", "office:value-type='percentage' office:value='0.25'"),
              cell("14/07/1789", "office:value-type='date' office:date-value='1789-07-14'"),
              cell("36:00", "office:value-type='time' office:time-value='PT36H'"),
              cell("FALSCH", "office:value-type='boolean' office:boolean-value='false'"),
              cell("H<text:span text:style-name='T1'>2</text:span>O<text:s text:c='2'/>x</text:p><text:p>y", {},
                   "<office:annotation><text:p>aside</text:p></office:annotation>"),
              cell("#DIV/0!", "table:formula='of:=1/0' calcext:value-type='error'")}) {
            rows += row(cell("q") + answer);
        }
        verifyOutline(
            odsOf(table(rows),
                  "<style:style style:name='T1'><style:text-properties style:text-position='sub 58%'/></style:style>"),
            {"q # 1234.5", "q # 0.67", "q = 3/4", "q = 25%", "q = 14/07/1789 = 1789-07-14 = 14/7/1789", "q = 36:00",
             "q | True | *False", "q = H₂O  x\ny", "10: A cell holds an error…"});
    }

    void followsRepeatsAndMerges() {
        const QByteArray rows =
            row(cell("a", "table:number-columns-repeated='2'") + cell("t", "table:number-rows-spanned='3'")) +
            "<table:table-row-group>" +
            row(cell("b") + cell("x") + "<table:covered-table-cell/>", "table:number-rows-repeated='2'") +
            "</table:table-row-group>" +
            row("<table:table-cell table:number-columns-repeated='16384'/>", "table:number-rows-repeated='1000000'") +
            row(cell("c"));
        verifyOutline(odsOf(table(rows)), {"[t] a = a", "[t] b = x", "[t] b = x", "1000005: …no right answer."});
    }

    void refusesARowRepeatedPastTheLimit() {
        verifyOutline(odsOf(table(row(cell("a") + cell("b"), "table:number-rows-repeated='2000000000'"))),
                      {"error …250,000 questions."});
    }

    void readsEveryVisibleSheet() {
        const QByteArray rows = row(cell("q") + cell("a"));
        verifyOutline(
            odsOf(table(rows, "table:name='One'") + table(rows, "table:style-name='ta2'") +
                      table(rows, "table:name='Three'"),
                  "<style:style style:name='ta2'><style:table-properties table:display='false'/></style:style>"),
            {"[One] q = a", "[Three] q = a"});
    }

    void findsThePicturesRow() {
        const auto frame = [](const QByteArray& top) {
            return "<draw:frame svg:y='" + top +
                   "' svg:height='1cm'><draw:image xlink:href='Pictures/1.png'/></draw:frame>";
        };
        const auto file = [](const QByteArray& inCell, const QByteArray& overPage) {
            const QByteArray rows =
                row(cell("q", {}, inCell) + cell("a"), "table:style-name='ro2'") + row(cell("q") + cell("b"));
            return odsOf(
                table(rows, {}, "<table:shapes>" + overPage + "</table:shapes>"),
                "<style:style style:name='ro2'><style:table-row-properties style:row-height='2cm'/></style:style>",
                encodedImage({4, 4}));
        };
        verifyOutline(file(frame("2mm"), {}), {"q = a + picture", "q = b"});
        verifyOutline(file("<draw:g>" + frame("1.95cm") + "</draw:g>", {}), {"q = a", "q = b + picture"});
        verifyOutline(file({}, frame("1cm")), {"q = a + picture", "q = b"});
        verifyOutline(file({}, frame("2.6cm")), {"q = a", "q = b + picture"});
    }
};

TRIADA_TEST(OdsTest)

} // namespace triada::banks

#include "ods_test.moc"
