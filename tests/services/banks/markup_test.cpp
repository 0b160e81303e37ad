#include "core/trivia/text/rich_text.h"
#include "services/banks/text/html_entities.h"
#include "services/banks/text/markup.h"
#include "services/banks/text/words.h"
#include "services/common/language.h"
#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class MarkupTest : public QObject {
    Q_OBJECT

    static QString html(const QString& source) { return plainText(readMarkup(source, Markup::Html).text); }
    static QString asHtml(const QString& source, Markup markup) {
        return qtText(trivia::RichText(readMarkup(source, markup).text.toStdString()).html());
    }
    static QString unstated(const QString& source) { return plainText(readMarkup(source, Markup::Unstated).text); }

private slots:
    void keepsRaisedAndLoweredText() {
        QCOMPARE(html("10<sup>2</sup>, 10<SUP><b>-12</b> </SUP>m, H<sub>2</sub>O, x<sup>n+1</sup>"),
                 "10², 10⁻¹² m, H₂O, xⁿ⁺¹");
        QCOMPARE(html("2<sup>1/2</sup> v<sub>f</sub> 2<sup>3<sup>4</sup></sup> 5<sup>6"), "2^(1/2) v_f 2^(3⁴) 5⁶");
    }

    void keepsTheLayout() {
        QCOMPARE(html("<p>a\n  b</p><p></p><div>c<br/>d</div>e"), "a b\nc\nd\ne");
        QCOMPARE(html("<ul><li><p>a</p><li>b</ul><ol start='3'><li>c</li></ol><ol type=a><li>d<li>e</ol>"),
                 "• a\n• b\n3. c\na. d\nb. e");
        QCOMPARE(html("<table><tr><th>a<br></th> <th><p>b</p></th></tr><tr><td>1<td>2</table>c"), "a | b\n1 | 2\nc");
        QCOMPARE(html("x<pre>if a:\n    b &lt; c</pre>"), "x\nif a:\n    b < c");
    }

    void dropsWhatABrowserHides() {
        QCOMPARE(html("<!-- a > b --><style>p {}</style><SCRIPT>x</SCRIPT><span title='>' hidden>c</span><o:p></o:p>"),
                 "c");
    }

    void showsAHiddenElementThatIsNeverClosed() {
        QCOMPARE(html("<p>What is <title> for?</p>"), "What is <title> for?");
    }

    void leavesComparisonsAlone() {
        for (const QString text : {"a<b", "a<b and c>d", "1 < 2 > 0", "x<y>z", "a<b>c", "<i>", "List<String>",
                                   "i<a.length && a>b", "AT&T & co"}) {
            QCOMPARE(html(text), text);
            QCOMPARE(unstated(text), text);
        }
        QCOMPARE(html("<b>x</b> a<b>c"), "x a<b>c");
        QCOMPARE(unstated("<br>"), "<br>");
        QCOMPARE(unstated("<b>a</b><b\nc"), "a<b\nc");
    }

    void decodesEveryKindOfEntity() {
        QCOMPARE(decodeEntities(u"&AElig;&zwnj;&Lstrok;&NotEqualTilde;&Afr;&CounterClockwiseContourIntegral;"),
                 "Æ\u200CŁ≂̸𝔄∳");
        QCOMPARE(decodeEntities(u"&#241;&#xF1;&#128512;&#146;&#0;&#xD800;&eacute x"), "ññ😀’\uFFFD\uFFFDé x");
        QCOMPARE(decodeEntities(u"&amp;lt; &nope; &#; &#x; ?a=1&copy=2 &"), "&lt; &nope; &#; &#x; ?a=1&copy=2 &");
    }

    void reportsWhatIsNotText() {
        const Fragment text = readMarkup("a<img alt='b &amp; c' src=d.png><math><mn>1</mn></math>", Markup::Html);
        QCOMPARE(text.images.at(0).source, "d.png");
        QCOMPARE(text.images.at(0).description, "b & c");
        QVERIFY(text.hasMedia);
    }

    void keepsOneLanguage() {
        const QString spans = "<span lang='es_MX' class='multilang'><span>El</span> sol</span> "
                              "<span class='multilang' lang='en'>The sun</span>?";
        QCOMPARE(html(spans), "The sun?");
        useLanguage(Language::Spanish);
        const QString spanish = html(spans);
        useLanguage(Language::English);
        QCOMPARE(spanish, "El sol?");
        QCOMPARE(unstated("{mlang fr}a{mlang} {mlang de}b{mlang} 1 {mlang fr}c{mlang}{mlang de}d{mlang}"), "a 1 c");
        QCOMPARE(html("<p>{mlang fr}a{mlang}</p><p>{mlang other}b{mlang}</p>"), "b");
        QCOMPARE(html("<span lang='es'>sol</span> is <span lang='en'>sun</span>"), "sol is sun");
    }

    void readsMarkdown() {
        const Fragment text =
            readMarkup("**a** _b_ `<i>*c*</i>` 2*3*4 snake_case_name _____ ![d](e.png)", Markup::Markdown);
        QCOMPARE(plainText(text.text), "a b <i>*c*</i> 2*3*4 snake_case_name _____");
        QCOMPARE(text.images.at(0).source, "e.png");
    }

    void keepsEmphasis_data() {
        QTest::addColumn<Markup>("markup");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, Markup markup, const QString& source, const QString& expected) {
            QTest::newRow(name) << markup << source << expected;
        };
        row("tags", Markup::Html, "<strong>a <em>b</em></strong> <u>c</u> <tt>d</tt> H<sub>2</sub>O",
            "<b>a </b><b><i>b</i></b> <u>c</u> <code>d</code> H<sub>2</sub>O");
        row("styles", Markup::Html,
            "<span style='FONT-WEIGHT: 700'>a<span>b</span>c</span><font style='font-style:italic'>d</font>",
            "<b>abc</b><i>d</i>");
        row("from Google Docs", Markup::Html, "<b style='font-weight:normal'>a</b>", "a");
        row("stray spaces", Markup::Html, "<b> </b>a<b> </b>b<i> c </i>d", "a b <i>c</i> d");
        row("an ordinal is raised already", Markup::Html, "1<sup>º</sup>", "1º");
        row("a gap", Markup::Html, "<b>a \uFDE6</b>", "<b>a </b>_____");
        row("emphasis inside a formula", Markup::Html, R"(\(a<b>&lt;b\) c</b>)", R"(\(a&lt;b\)<b> c</b>)");
        row("code has no formulas", Markup::Html, "<code>$a$</code> $a$", R"(<code>$a$</code> \(a\))");
        row("Markdown", Markup::Markdown, "**a _b_** `c*d*`", "<b>a </b><b><i>b</i></b> <code>c*d*</code>");
        row("a fence", Markup::Markdown, "```py\nx = 1\n```", "<code>x = 1</code>");
        row("a formula in Markdown", Markup::Markdown, R"(*a $\{x\}_1 *y* \_$*)", R"(<i>a </i>\(\{x\}_1 *y* \_\))");
        row("a cell", Markup::Cell, "10<sup>2</sup> or $x^2$", R"(10<sup>2</sup> or \(x^2\))");
        row("a question on HTML", Markup::MostlyPlain, "<b>x</b>", "&lt;b&gt;x&lt;/b&gt;");
        row("other delimiters", Markup::Unstated, "[tex]a[1][/tex] [$]b[/$] [$$]c[/$$]", R"(\(a[1]\) \(b\) \[c\])");
        row("verbatim", Markup::Verbatim, "$a$ <b>c</b>", "$a$ &lt;b&gt;c&lt;/b&gt;");
    }

    void keepsEmphasis() {
        QFETCH(Markup, markup);
        QFETCH(QString, source);
        QFETCH(QString, expected);
        QCOMPARE(asHtml(source, markup), expected);
    }

    void numbersListsAsABrowserDoes() {
        QCOMPARE(html("<ol type=I start=3><li>a<li>b<li value=49>c</ol>"), "III. a\nIV. b\nXLIX. c");
        QCOMPARE(html("<ol style='list-style-type: lower-alpha;'><li>a<ol type=i><li>b</ol><li>c</ol>"),
                 "a. a\ni. b\nb. c");
        QCOMPARE(html("<ol><li style='list-style:upper-latin inside'>a</ol><ul style='list-style:lower-roman'><li>b"),
                 "A. a\ni. b");
    }

    void takesALinkToASoundForTheSound() {
        QVERIFY(readMarkup("<a href='@@PLUGINFILE@@/clip.MP3?x=1'>clip</a>", Markup::Html).hasMedia);
        QVERIFY(readMarkup("Listen to [this](clip.ogg).", Markup::Markdown).hasMedia);
        QVERIFY(!readMarkup("<a href='https://example.org/mp3.html'>page</a>", Markup::Html).hasMedia);
    }

    void raisesAndLowersByStyleToo() {
        QCOMPARE(html("x<sup><span style='vertical-align:super'>2</span></sup>"), "x²");
        QCOMPARE(html("<span>10<span style='font-size:8pt; vertical-align: super'><span>2</span>3</span>4</span>"),
                 "10²³4");
        QCOMPARE(html("H<span style='vertical-align:sub'>2</span><span style='vertical-align:baseline'>O</span>"),
                 "H₂O");
    }
};

TRIADA_TEST(MarkupTest)

} // namespace triada::banks

#include "markup_test.moc"
