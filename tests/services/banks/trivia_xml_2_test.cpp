#include "core/trivia/text/rich_text.h"
#include "services/banks/trivia/trivia_xml.h"
#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class TriviaXml2Test : public QObject {
    Q_OBJECT

    static QByteArray question(const QByteArray& type, const QByteArray& inside, const QByteArray& attributes = {}) {
        return "<question type='" + type + "' " + attributes + '>' +
               (inside.contains("<text") ? "" : "<text>q</text>") + inside + "</question>\n";
    }
    static QByteArray file(const QByteArray& questions) { return "<trivia version='2'>\n" + questions + "</trivia>"; }
    static trivia::Draft draftIn(const QByteArray& question) {
        return bankOf(file(question)).questions.front()->toDraft();
    }
    static bool isWrittenAsVersion1(const QByteArray& question) {
        return writeTriviaXml(bankOf(file(question))).bytes.contains("<trivia version=\"1\"");
    }

private slots:
    // Its memory is given back on the way, which must not show.
    void readsALargeFileToItsEnd_data() {
        QTest::addColumn<QByteArray>("passage");
        QTest::newRow("with no passage") << QByteArray();
        QTest::newRow("with one that only the last question names") << QByteArray("<PASSAGE id='p'>Once.</PASSAGE>");
    }

    void readsALargeFileToItsEnd() {
        QFETCH(QByteArray, passage);
        const QByteArray padded = question("textual", "<answer>a</answer>" + QByteArray(100'000, ' '));
        const QByteArray last = question("textual", "<answer>ñ</answer>", passage.isEmpty() ? "" : "Passage='p'");
        std::vector<int> percents;
        const auto loaded =
            std::get<trivia::LoadedBank>(readBank(file(passage + padded.repeated(45) + question("textual", "") + last),
                                                  {.progress = [&](int percent) { percents.push_back(percent); }}));
        QCOMPARE(loaded.bank->questions.size(), 46U);
        QCOMPARE(loaded.bank->questions.back()->rightAnswer(), "ñ");
        QCOMPARE(loaded.bank->questions.back()->prompt().passage.empty(), passage.isEmpty());
        QCOMPARE(loaded.problems.at(0).line, 47);
        QVERIFY(percents.size() >= 45);
        QCOMPARE(percents.back(), 99);
    }

    void readsTheTypesWithSeveralParts() {
        verifyOutline(
            file(question("multiple_choice",
                          "<choice correct='sí'>2</choice><choice>9</choice><choice correct='1'>7</choice>") +
                 question(
                     "multiple_choice",
                     "<choice credit='75%'>a</choice><choice credit='0,25'>b</choice><choice credit='-50'>c</choice>") +
                 question("ordering", "<item>the</item><item>cat</item><item>the</item>") +
                 question("matching", "<pair><left>a</left><right>1</right></pair><spare>2</spare>")),
            {"q | *2 | 9 | *7", "q | *a 75% | *b 25% | c -50%", "q | the | cat | the (in order)", "q | a → 1 | → 2"});
    }

    void readsGapsWhereTheyStand() {
        verifyOutline(
            file(question(
                "gaps",
                "<text>A <gap>x</gap>,\n  <b>B <gap tolerance='1'>5</gap></b> y <gap>\n <choice>m</choice>\n "
                "<choice correct='true'>n</choice>\n</gap><gap><answer>p</answer><answer correct='no'>P</answer></gap></text>")),
            {"A _____, B _____ y __________ { = x} { # 5 ±1} { | m | *n} { = p = P 0%}"});
    }

    void partsAFormulaAtItsGap() {
        verifyOutline(file(question("gaps", R"(<text>\(2+<gap>2</gap>=4\)</text>)")),
                      {R"x(\(2+\)_____\(=4\) { = 2})x"});
    }

    void saysWhatIsAmissInTheNewTypes() {
        verifyOutline(file(question("gaps", "") + question("gaps", "<text><gap>a</gap> <gap/></text>") +
                           question("gaps", "<text><gap>a<answer>b</answer></gap></text>") +
                           question("textual", "<text><gap>a</gap></text><answer>a</answer>") +
                           question("ordering", "<choice>a</choice><choice>b</choice>") +
                           question("matching", "<pair><left>a</left></pair><spare>b</spare>") +
                           question("textual", "<answer>a</answer><answer credit='mitad'>b</answer>") +
                           question("numeric", "<answer>1</answer><unit multiplier='0'>km</unit>") +
                           question("textual", "<answer correct='false'>a</answer>")),
                      {"2: The text needs at least one gap…", "3: Gap 2: Answer 1 is empty.",
                       "4: A <gap> holds either…", "5: Only a question of type gaps…", "6: …to order or to match.",
                       "7: One side of pair 1 is empty.", "8: The credit of answer 2…", "9: Other unit 1…",
                       "10: The question has no right answer."});
    }

    void readsPointsAndLevelsAndNotesOddOnes() {
        const trivia::Prompt prompt =
            draftIn(question("textual", "<answer>a</answer>", "points='2,5' LEVEL='3'")).prompt;
        QCOMPARE(prompt.points, 2.5);
        QCOMPARE(prompt.level, 3);
        verifyOutline(file(question("textual", "<answer>a</answer>", "points='0' level='3º ESO'")),
                      {"q = a", "note 2: The points, “0”…", "note 2: The level “3º ESO”…"});
    }

    void sharesAPassageWhereverItStands() {
        const QByteArray named = question("textual", "<answer>a</answer>", "passage='río'");
        const QByteArray text =
            file(named + "<passage id='río'>El Nilo</passage>\n" + named +
                 question("textual", "<passage>Otro</passage><answer>a</answer>") +
                 question("textual", "<answer>a</answer>", "passage='mar'") + "<passage>Suelto</passage>");
        verifyOutline(text, {"«El Nilo» q = a", "«El Nilo» q = a", "«Otro» q = a", "6: No <passage> has the id “mar”.",
                             "note 7: No question shows this passage…"});
        QCOMPARE(writeTriviaXml(bankOf(text)).bytes.count("El Nilo"), 1);
    }

    void readsPicturesAsChoices() {
        const QByteArray picture = "<picture alt='Perro'>" + encodedImage({2, 2}).toBase64() + "</picture>";
        const auto choices = draftIn(question("single_choice", "<choice correct='1'>" + picture +
                                                                   "</choice><choice>Gato" + picture + "</choice>"))
                                 .choices;
        QVERIFY(!choices[0].picture.empty());
        QCOMPARE(choices[0].text, "");
        QCOMPARE(choices[0].pictureDescription, "Perro");
        QCOMPARE(choices[1].text, "Gato");
    }

    void tellsTagsFromTextAboutTags() {
        const auto htmlOf = [](const QByteArray& text) {
            return trivia::RichText(draftIn(question("textual", text + "<answer>a</answer>")).prompt.text).html();
        };
        QCOMPARE(htmlOf("<text>a <u>b</u>  &lt;b&gt;c&lt;/b&gt;</text>"), "a <u>b</u> &lt;b&gt;c&lt;/b&gt;");
        QCOMPARE(htmlOf("<text xml:space='preserve'>a  <code>b\n c</code></text>"), "a  <code>b<br> c</code>");
        QVERIFY(trivia::isPlainText(draftIn(question("textual", "<text>$x$</text><answer>a</answer>")).prompt.text));
    }

    void writesVersion1UnlessMoreIsNeeded() {
        QVERIFY(isWrittenAsVersion1(question("textual", R"(<text>H<sub>2</sub>O \(x\)</text><answer>a</answer>)")));
        for (const QByteArray& newer :
             {question("textual", "<text><u>q</u></text><answer>a</answer>"),
              question("textual", "<answer>a</answer>", "level='1'"),
              question("textual", "<answer>a</answer>", "points='2'"),
              question("textual", "<passage>p</passage><answer>a</answer>"),
              question("textual", "<answer>á</answer><answer correct='false'>a</answer>"),
              question("numeric", "<answer>3/4</answer>"), question("numeric", "<answer>3</answer>", "exact='true'"),
              question("ordering", "<item>a</item><item>b</item>"),
              question("single_choice", "<choice correct='1'>a</choice><choice credit='50%'>b</choice>")}) {
            QVERIFY2(!isWrittenAsVersion1(newer), newer.constData());
        }
    }
};

TRIADA_TEST(TriviaXml2Test)

} // namespace triada::banks

#include "trivia_xml_2_test.moc"
