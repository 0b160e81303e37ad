#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class MoodleXmlTest : public QObject {
    Q_OBJECT

    static QByteArray answer(const QByteArray& fraction, const QByteArray& text, const QByteArray& more = {}) {
        return "<answer fraction='" + fraction + "'><text>" + text + "</text>" + more + "</answer>";
    }

    static QByteArray question(const QByteArray& type, const QByteArray& body, const QByteArray& html = "q",
                               const QByteArray& files = {}) {
        return "<question type='" + type +
               "'><name><text>name</text></name><questiontext format='html'><text><![CDATA[" + html + "]]></text>" +
               files + "</questiontext>" + body + "</question>\n";
    }

    static QByteArray quiz(const QByteArray& questions) { return "<quiz>\n" + questions + "</quiz>"; }

private slots:
    void gradesByFractions() {
        verifyOutline(
            quiz(question("multichoice", answer("-33.33333", "a") + answer("100.0000000", "b")) +
                 question("multichoice", answer("50", "a") + answer("100", "b") + answer("0", "")) +
                 question("multichoice", "<single>false</single>" + answer("100", "a") + answer("-100", "b")) +
                 question("multichoice", "<single>false</single>" + answer("50", "a") + answer("50", "b")) +
                 question("multichoice", answer("100", "a") + answer("100", "b")) +
                 question("multichoice", answer("90", "a") + answer("0", "b"))),
            {"q | a | *b", "q | a | *b", "q | *a | b", "note 3: …part of the marks…", "5: Several…", "6: Several…",
             "7: No answer earns full marks."});
    }

    void keepsOneLanguage() {
        const QByteArray both = "{mlang es}Sol{mlang}{mlang en}Sun{mlang}";
        verifyOutline(quiz("<question type='category'><category><text>top/" + both + "</text></category></question>" +
                           question("multichoice", answer("100", both) + answer("0", "b"), both) +
                           question("shortanswer", answer("100", both))),
                      {"[Sun] Sun | *Sun | b", "[Sun] q = Sun"});
    }

    void readsTrueFalseInEitherOrder() {
        verifyOutline(quiz(question("truefalse", answer("100", "false") + answer("0", "true")) +
                           question("truefalse", answer("0", "Non") + answer("100", "Oui"))),
                      {"q | True | *False", "q | Non | *Oui"});
    }

    void readsNumbersAndUnits() {
        const QByteArray units = "<units><unit><multiplier>100</multiplier><unit_name>cm</unit_name></unit>"
                                 "<unit><multiplier>1.0000</multiplier><unit_name>m</unit_name></unit></units>";
        verifyOutline(
            quiz(question("numerical", answer("100", "5")) +
                 question("numerical", answer("0", "*") + answer("100", "-1.5", "<tolerance>0.1</tolerance>") + units)),
            {"q # 5", "q # -1.5 ±0.1 m"});
    }

    void readsShortAnswers() {
        const QByteArray file = quiz(question("shortanswer", "<usecase>1</usecase>" + answer("100", "&lt;b&gt;") +
                                                                 answer("100", "b*") + answer("0", "c")));
        verifyOutline(file, {"q = <b>", "note 2: …pattern with * is ignored."});
        QVERIFY(bankOf(file).questions.front()->toDraft().exact);
    }

    void convertsHtml() {
        verifyOutline(quiz(question("multichoice", answer("100", "a&lt;b") + answer("0", "<p>x<sup>2</sup></p>"),
                                    "\n<!-- <p>Licence</p> -->\n<p>¿10<sup>-3</sup>&nbsp;m?</p>")),
                      {"¿10⁻³ m? | *a<b | x²"});
    }

    void followsCategoriesAndNamesOtherTypes() {
        verifyOutline(
            quiz("<question type='category'><category><text>$course$/top/Arte</text></category></question>\n" +
                 question("ddwtos", "") + question("shortanswer", answer("100", "a"))),
            {"[Arte] q = a", "3: Questions of type “ddwtos” cannot be played."});
    }

    void takesEmbeddedPictures() {
        const QByteArray png = encodedImage({4, 4}).toBase64();
        const QByteArray file = "<file name='mi foto.png' encoding='base64'>" + png + "</file>";
        const QByteArray image = "<img src='@@PLUGINFILE@@/mi%20foto.png?time=1'>";
        const QByteArray right = answer("100", "a");
        verifyOutline(
            quiz(question("shortanswer", right, "q" + image, file) +
                 question("shortanswer", right, "q<img src='data:image/png;base64," + png + "'>") +
                 question("shortanswer", right + "<image>a.png</image><image_base64>" + png + "</image_base64>") +
                 question("shortanswer", right, "q" + image) +
                 question("shortanswer", right, "q" + image + image, file) +
                 question("shortanswer", right, "q<audio controls src='a.mp3'></audio>") +
                 question("multichoice", right + answer("0", "b<img src='b.png'/>"))),
            {"q = a + picture", "q = a + picture", "q = a + picture", "5: …is missing.", "6: …several pictures…",
             "7: …needs a sound…", "8: An answer is a picture…"});
    }
};

TRIADA_TEST(MoodleXmlTest)

} // namespace triada::banks

#include "moodle_xml_test.moc"
