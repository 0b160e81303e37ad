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
            {"q | a | *b", "q | a 50% | *b", "q | *a | b", "q | *a | *b", "q | *a | *b",
             "note 6: Several choices are right…", "7: No answer earns full marks."});
        verifyOutline(quiz(question("multichoice", "<single>true</single>" + answer("100", "a") + answer("100", "b"))),
                      {"q | *a | b 100%"});
    }

    void readsOrderingAndMatching() {
        const auto pair = [](const QByteArray& left, const QByteArray& right) -> QByteArray {
            return "<subquestion><text>" + left + "</text><answer><text>" + right + "</text></answer></subquestion>";
        };
        verifyOutline(quiz(question("ordering", answer("1", "b") + answer("2", "a") + answer("3", "b")) +
                           question("matching", pair("<p>a</p>", "1") + pair("b", "1") + pair("", "2") + pair("", ""))),
                      {"q | b | a | b (in order)", "q | a → 1 | b → 1 | → 2"});
    }

    void readsACloze() {
        const QByteArray file = quiz(
            question(
                "cloze", "",
                "<p>A {1:SAC:=caf&#233;#Bien~%50%t\\}~*} <b>{:NM:=2,5:0.5}</b> {2:MCS:x&lt;1~=H<sub>2</sub>}</p>") +
            question("cloze", "", "{1:MULTIRESPONSE:=a~=b}") + question("cloze", "", "{1:SA:=a") +
            question("cloze", ""));
        verifyOutline(file, {"A _____ _____ _____ { = café = t} 50%} { # 2,5 ±0.5} { | x<1 | *H₂}",
                             "note 2: …different weights…", "3: A gap of type “MULTIRESPONSE”…",
                             "4: A gap has no closing }.", "5: …at least one gap…"});
        const trivia::Draft draft = bankOf(file).questions.front()->toDraft();
        QVERIFY(draft.gaps[0].exact);
        QCOMPARE(draft.prompt.points, 4.0);
    }

    void readsNumberedGaps() {
        const auto options = [](const QByteArray& name) {
            QByteArray all;
            for (const auto& [text, group] : {std::pair("a", "1"), {"b", "2"}, {"c", "1"}, {"d", "2"}}) {
                all += '<' + name + "><text>" + text + "</text><group>" + group + "</group></" + name + '>';
            }
            return all;
        };
        verifyOutline(quiz(question("gapselect", options("selectoption"), "[[3]] y [[2]]") +
                           question("ddwtos", options("dragbox"), "[[1]].") +
                           question("ddwtos", options("dragbox"), "[[5]]")),
                      {"_____ y _____ { | a | *c} { | *b | d}", "_____. { | *a | c}", "4: …“[[5]]”…"});
    }

    void showsADescriptionUntilTheNextOrACategory() {
        const QByteArray asked = question("shortanswer", answer("100", "a"));
        verifyOutline(quiz(question("description", "", "Uno") + asked + asked +
                           question("description", "", "Dos<img src='x.png'>") + asked +
                           "<question type='category'><category><text>c</text></category></question>\n" + asked),
                      {"«Uno» q = a", "«Uno» q = a", "«Dos» q = a", "[c] q = a", "note 5: Only part of this passage…"});
    }

    void readsPointsAndOtherUnits() {
        const QByteArray units = "<units><unit><multiplier>1</multiplier><unit_name>m</unit_name></unit>"
                                 "<unit><multiplier>0.0010</multiplier><unit_name>km</unit_name></unit></units>";
        const auto track =
            bankOf(quiz(question("numerical", "<defaultgrade>1.5000000</defaultgrade>" + answer("100", "400") + units)))
                .questions.front();
        QCOMPARE(track->prompt().points, 1.5);
        QCOMPARE(track->judge("0.4 km"), trivia::Verdict::Right);
    }

    void takesAStemWithNoFormatForHtmlIfItOpensSo() {
        const auto stem = [](const QByteArray& text) -> QByteArray {
            return "<question type='shortanswer'><questiontext><text><![CDATA[" + text + "]]></text></questiontext>" +
                   answer("100", "a") + "</question>";
        };
        verifyOutline(quiz(stem("<p>x &amp; y") + stem("What is <p>?\nSay")), {"x & y = a", "What is <p>?\nSay = a"});
    }

    void findsAFileByItsPathAndItsField() {
        const auto file = [](const QByteArray& path, int side) -> QByteArray {
            return "<file name='p.png' path='" + path + "'>" + encodedImage({side, side}).toBase64() + "</file>";
        };
        const QByteArray image = "<img src='@@PLUGINFILE@@/p.png'/>";
        const auto bank =
            bankOf(quiz(question("multichoice", answer("100", image, file("/", 4)) + answer("0", image, file("/", 5)),
                                 "q<img src='@@PLUGINFILE@@/new/p.png'>", file("/", 2) + file("/new/", 3))));
        QCOMPARE(bank.questions.front()->picture().bytes(), encodedImage({3, 3}).toStdString());
        QCOMPARE(bank.questions.front()->toDraft().choices[1].picture.bytes(), encodedImage({5, 5}).toStdString());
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
        verifyOutline(file, {"q = <b> = c 0%", "note 2: …pattern with * is ignored."});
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
                 question("ddmarker", "") + question("shortanswer", answer("100", "a"))),
            {"[Arte] q = a", "3: Questions of type “ddmarker” cannot be played."});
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
             "7: …needs a sound…", "8: …“b.png”…"});
    }
};

TRIADA_TEST(MoodleXmlTest)

} // namespace triada::banks

#include "moodle_xml_test.moc"
