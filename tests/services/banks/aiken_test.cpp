#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class AikenTest : public QObject {
    Q_OBJECT

private slots:
    void needsNoBlankLinesOrSpaces() {
        verifyOutline("Uno\nA) a\nB)b\nANSWER: B\nDos\na. c\nb.d\nAnswer:a\nTres\n(A) e\n(B) f\nrespuesta : B) f",
                      {"Uno | a | *b", "Dos | *c | d", "Tres | e | *f"});
    }

    void keepsAStemOfSeveralLinesAsItIs() {
        verifyOutline("Lee esto:\n\n<pre>\n  f(<x>) {}\n</pre>\n¿Qué hace?\nA. nada\nB. algo\nmás\nANSWER: A",
                      {"Lee esto:\n\n<pre>\n  f(<x>) {}\n</pre>\n¿Qué hace? | *nada | algo más"});
        verifyOutline("A. Einstein nació en\nA. Ulm\nB. Berna\nANSWER: A\nE. coli es\nA) a\nB) b\nANSWER: B",
                      {"A. Einstein nació en | *Ulm | Berna", "E. coli es | a | *b"});
        verifyOutline("Di cuál:\na) uno\nb) dos\nA) solo a\nB) solo b\nANSWER: B",
                      {"Di cuál:\na) uno\nb) dos | solo a | *solo b"});
    }

    void keepsAFaultyQuestionFromTheNext() {
        verifyOutline("Uno\nA) a\nB) b\nDos\nA) c\nB) d\nANSWER: B\nTres\nA) e\nB) f",
                      {"Dos | c | *d", "1: …no “ANSWER:” line.", "8: …no “ANSWER:” line."});
        verifyOutline("¿Qué opinas?\n\n¿Dos?\nA) c\nB) d\nANSWER: B", {"¿Dos? | c | *d", "1: …no “ANSWER:” line."});
    }

    void staysAikenWhenItNamesItsTypes() {
        verifyOutline(
            "multichoice\n1. Uno\nA) a\nB) b\nANSWER: B\n\nmultichoice\nDos\nA) c\nB) d\nANSWER: A\n\ntruefalse\n3. Tres\nANSWER: True",
            {"1. Uno | a | *b", "Dos | *c | d", "3. Tres | *True | False"});
    }

    void neverGuessesTheAnswer() {
        verifyOutline("a\nA) x\nB) y\nANSWER: C\nb\nA) x\nB) y\nANSWER: A, B\nc\nA) x\nB) y\nANSWER: Both\n"
                      "d\nA) x\nC) y\nANSWER: B\ne\nA) x\nB) y\nANSWER:\nf\nA) x\nB) y\nANSWER: AB",
                      {"1: …“C”, is not one…", "5: Several…", "9: …“Both”, is not one…", "13: …not lettered…",
                       "17: No choice…", "21: …“AB”…"});
    }

    void skipsATitleAndTakesFeedback() {
        const QByteArray file =
            "Examen del tema 1\n\nUno\nA) a\nB) b\nANSWER: A\nFeedback: Porque sí.\nDos\nANSWER: False";
        verifyOutline(file,
                      {"Uno | *a | b", "Dos | True | *False", "note 1: “Examen del tema 1” is taken for a heading…"});
        QCOMPARE(bankOf(file).questions.front()->explanation(), "Porque sí.");
    }

    void readsAnExamTypedInAWordProcessor() {
        verifyOutline("Examen\nNombre: ____\n\n1. Uno\nA.- sol\nB.-Mar\nC.-5\nD.-sin x\nRespuesta: B",
                      {"Uno | sol | *Mar | -5 | -sin x"});
        verifyOutline("¡Claro! Aquí tienes tu examen:\n\nUno\nA) a\nB) b\nANSWER: B", {"Uno | a | *b"});
    }

    void keepsRemarksOutOfQuestionsAndChoices() {
        const QByteArray file = "Uno\nA) a\nB) b\nANSWER: A\nPOINT: 1\nJustificación: Porque\nsí.\n\n"
                                "Dos\nA) c\nB) d\nExplanation: So.\nANSWER: B";
        verifyOutline(file, {"Uno | *a | b", "Dos | c | *d"});
        QCOMPARE(bankOf(file).questions.front()->explanation(), "Porque sí.");
        QCOMPARE(bankOf(file).questions.back()->explanation(), "So.");
    }

    void readsWhatFollowsTheAnswersLetter() {
        const QByteArray question = "q\nA) B. Franklin\nB) A. Lincoln\nC) Adams\nANSWER: ";
        verifyOutline(question + "A. Lincoln", {"q | B. Franklin | *A. Lincoln | Adams"});
        verifyOutline(question + "C. He came second.", {"q | B. Franklin | A. Lincoln | *Adams"});
        verifyOutline(question + "A) Adams", {"1: …“A) Adams”, is not one…"});
        for (const char* key : {"A) y B)", "a), c)", "A (or B)"}) {
            verifyOutline(question + key, {"1: Several…"});
        }
    }

    void readsTextCopiedFromAChat() {
        verifyOutline("```text\n¿10<sup>2</sup>\u00A0es?\nA)\u00A0100\nB) 20\nANSWER: A\nb\nA) x\n```\n",
                      {"¿10² es? | *100 | 20", "6: …"});
    }

    void takesNoStemForAHeader() {
        verifyOutline("Ordena: hola, pregunta, respuesta\nA) x\nB) y\nANSWER: B",
                      {"Ordena: hola, pregunta, respuesta | x | *y"});
    }

    void takesASetForAnAnswerAndNotForGift() {
        verifyOutline("¿Conjunto?\nA) {1,2}\nB) {3}\nANSWER: {1,2}", {"¿Conjunto? | *{1,2} | {3}"});
    }

    void notesARemarkThatMayBelongToEitherQuestion() {
        verifyOutline("Uno\nA) a\nB) b\nANSWER: A\nVa primero.\n\nDos\nA) c\nB) d\nANSWER: B",
                      {"Uno | *a | b", "Va primero.\n\nDos | c | *d", "note 5: “Va primero.” is shown with…"});
    }
};

TRIADA_TEST(AikenTest)

} // namespace triada::banks

#include "aiken_test.moc"
