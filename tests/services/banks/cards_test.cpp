#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class CardsTest : public QObject {
    Q_OBJECT

private slots:
    void skipsAnkisSpecialColumns() {
        verifyOutline(
            "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
            "\"a#b\"\tBasic\tMates::Tablas\t7 x 8\t56\tfácil\n"
            "g\tBasic\tQuímica\t\"H<sub>2</sub>O, \"\"agua\"\"\"\twater&nbsp;[sound:w.mp3]\t\n"
            "h\tBasic\tOído\t[sound:a.mp3]\tla\t\ni\tBasic\tArte\tq\t<img src=x.png>\t\nj\tBasic\tArte\tq\t\ttag\n",
            {"[Tablas] 7 x 8 # 56", "[Química] H₂O, \"agua\" = water", "9: …needs a sound…",
             "10: An answer is a picture…", "11: …no right answer."});
    }

    void obeysTheOtherHeaders() {
        verifyOutline("#separator:Pipe\n#html:false\n#deck:Web\n#columns:Front|Back\n# comment\n<b>a;b</b>|bold",
                      {"[Web] <b>a;b</b> = bold"});
        verifyOutline("#separator:tab\nsol;sun\nmar;sea", {"sol = sun", "mar = sea"});
    }

    void readsHeadersThatASpreadsheetPadded() {
        verifyOutline("#separator:Semicolon;;\n#deck column:1;;\nWords;sol;sun", {"[Words] sol = sun"});
        verifyOutline("#separator:;\nsol, astro;sun", {"sol, astro = sun"});
    }

    void refusesColumnsThatWereMoved() {
        const QByteArray headers = "#separator:comma\n#notetype column:1\n#deck column:2\n";
        verifyOutline(headers + "sol,sun,Basic,Words\nmar,sea,Basic,Words\nluz,light,Basic,Words",
                      {"error 4: The columns do not seem to be where…"});
        verifyOutline(headers + "Cloze,A,{{c1::x}} a,\nCloze,B,{{c1::y}} b,\nCloze,C,{{c1::z}} c,",
                      {"[A] _____ a = x", "[B] _____ b = y", "[C] _____ c = z"});
    }

    void notesACardThatReadsAsAComment() {
        verifyOutline("#columns:Front\tBack\n# of sides\t3\n\"# of legs\"\t4",
                      {"# of legs # 4", "note 2: The line starts with #…"});
    }

    void findsTheFrontAndTheBack() {
        verifyOutline("#separator:comma\n#columns:Id,Back,Front\n7,sol,sun", {"sun = sol"});
        verifyOutline("#html:true\nsun\tsun<hr id=answer>sol", {"sun = sol"});
    }

    void readsBareLists() {
        verifyOutline("1 x 1 =\t1\n\\(\\sqrt{x}\\)\troot\n", {"1 x 1 = # 1", "\\(\\sqrt{x}\\) = root"});
        verifyOutline("sol\tsun\ttag\nmar\tsea\ttag\n", {"sol = sun", "mar = sea"});
        verifyOutline("q\tx\ty\nr\tz\tw\n", {"are the columns question,choice,choice?"});
        verifyOutline("Dear Ana, hello.\nSee you soon.\n", {"error 1: The format is not recognised…"});
    }

    void makesACardOfEachCloze() {
        verifyOutline(
            "#separator:tab\n{{c1::Lima::city}} is in {{c2::Peru}}.\t\n{{c1::a {{c2::b}}}} c\n{{c1,2::x}} {{c2::x}}\n{{c1::a}",
            {"_____ (city) is in Peru. = Lima", "Lima is in _____. = Peru", "_____ c = a b", "a _____ c = b",
             "_____ x = x", "_____ _____ = x", "5: …unfinished."});
        QCOMPARE(bankOf("#separator:tab\n{{c1::a}} y {{c1::b}}").questions.at(0)->toDraft().gaps.size(), 2U);
    }

    void readsAClozeWithBracesOrInAnotherField() {
        verifyOutline(
            "#separator:tab\nHalf is {{c1::\\(\\frac{1}{2}\\)}}\nRivers\tThe {{c1::Ebro}} flows\n{{c1::image-occlusion:rect:left=.1}}\tx",
            {"Half is _____ = \\(\\frac{1}{2}\\) = 1/2", "The _____ flows = Ebro", "4: …hides a part of a picture…"});
    }

    void readsAClozeFromTheExportOfCards() {
        verifyOutline(
            "#html:true\nThe <span class=cloze>[river]</span> flows\tThe <span class=cloze>Ebro</span> flows\n"
            "<span class=\"cloze\" data-cloze=\"A&amp;B\" data-ordinal=\"1\">[...]</span> sings\tx",
            {"The _____ (river) flows = Ebro", "_____ sings = A&B"});
    }

    void acceptsACardsAlternativesAndNoPartOfOneAnswer() {
        verifyOutline(
            "a\tcoche / auto\nb\tpedir prestado (algo)\nc\tóxido de hierro (III)\nd\tkm/h\ne\tx / 2\nf\t(to) borrow\n",
            {"a = coche / auto = coche = auto", "b = pedir prestado (algo) = pedir prestado",
             "c = óxido de hierro (III)", "d = km/h", "e = x / 2", "f = (to) borrow = borrow"});
    }

    void leavesOutACardThatIsSwitchedOff() {
        verifyOutline(
            "<kvtml><entry id='0'><deactivated>true</deactivated><translation id='0'><text>sun</text></translation>"
            "<translation id='1'><text>sol</text></translation></entry>\n<e i='1'><o>sea</o><t>mar</t></e></kvtml>",
            {"1: The card is switched off…", "2: The card is switched off…"});
    }

    void keepsTheRestOfACardWhosePictureIsForgiven() {
        const ImportRequest forgiving{.options = {.forgiven = {trivia::BankProblem::Reason::BadPicture}}};
        verifyOutline("#deck:Arte\nq<img src=x.png>\ta", {"[Arte] q = a", "note 2: …all the same…"}, forgiving);
        verifyOutline(
            "<kvtml><entry id='0'><deactivated>true</deactivated><translation id='0'><text>sun</text>"
            "<image>x.png</image></translation><translation id='1'><text>sol</text></translation></entry></kvtml>",
            {"1: The card is switched off…"}, forgiving);
    }

    void readsKvtmlWithoutItsDtd() {
        const QByteArray file =
            "<!DOCTYPE kvtml PUBLIC 'kvtml2.dtd' 'http://example.invalid/kvtml2.dtd'>\n<kvtml version='2.0'>"
            "<information><title>Words</title></information><entries>\n"
            "<entry id='0'><translation id='1'><text>sol</text></translation><translation id='0'><text>sun</text></translation></entry>\n"
            "<entry id='1'><translation id='0'><text>sea</text></translation></entry>\n<entry id='2'/>\n"
            "<entry id='3'><translation id='0'><text>sky</text></translation><translation id='1'><text>cielo</text>"
            "<multiplechoice><choice>suelo</choice></multiplechoice></translation></entry>\n"
            "<entry id='4'><translation id='0'><text>I eat bread</text></translation><translation id='1'><text>Como [pan]</text></translation></entry>\n"
            "</entries><lessons><container><name>All</name><container><name>Nature</name><entry id='0'/></container></container></lessons>"
            "<wordtypes><container><name>Noun</name><entry id='3'/></container></wordtypes></kvtml>";
        verifyOutline(file, {"[Nature] sun = sol", "sky | *cielo | suelo", "I eat bread\nComo _____ = pan",
                             "4: …no right answer."});
        QCOMPARE(bankOf(file).title, "Words");
    }

    void readsTheFirstVersionOfKvtml() {
        verifyOutline("<kvtml><lesson><desc no='1'>One</desc></lesson><e m='1'><o>sun</o><t>sol</t></e></kvtml>",
                      {"[One] sun = sol"});
    }

    void ignoresColumnHeadersThatAnkiDoesNotKnow() {
        verifyOutline("#separator:tab\n#deck column:1\n#front column:2\n#back column:3\nVerbos\tI eat\tyo como\n",
                      {"[Verbos] I eat = yo como"});
    }

    void isNotTakenForGiftOverOneCard() {
        verifyOutline("perro\tdog\ngato\tcat\nvacío\th = {}\n::\tstd::\n",
                      {"perro = dog", "gato = cat", "vacío = h = {}", ":: = std::"});
    }

    void notesAnAnswerTooLongToType() {
        verifyOutline("a\t" + QByteArray(200, 'x') + "\nb\t" + QByteArray(201, 'x'),
                      {"a = x…", "b = x…", "note 2: …over 200 characters…"});
    }

    void notesAnExplanationThatIsLeftOut() {
        verifyOutline("#separator:tab\nEl {{c1::gato}} duerme\t" + QByteArray(4001, 'x'),
                      {"El … duerme…gato…", "note 2: …over the limit of 4,000 characters…"});
    }

    void asksTheHintsOfWordsWithNoTranslations() {
        const QByteArray hinted = "<kvtml version='2.0'><entries><entry id='0'><translation id='0'><text>Lima</text>"
                                  "<comment>Capital de Perú</comment></translation></entry>";
        const QByteArray translated = "<entry id='1'><translation id='0'><text>dog</text></translation>"
                                      "<translation id='1'><text>perro</text></translation></entry>";
        verifyOutline(hinted + "</entries></kvtml>", {"Capital de Perú = Lima"});
        verifyOutline(hinted + translated + "</entries></kvtml>", {"dog = perro", "1: …no right answer…"});
    }
};

TRIADA_TEST(CardsTest)

} // namespace triada::banks

#include "cards_test.moc"
