#include "services/banks/documents/pasted_exam.h"
#include "tests/services/banks/outline.h"
#include "tests/support/files.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <QMimeData>
#include <QTemporaryDir>

namespace triada::banks {

class TextExamTest : public QObject {
    Q_OBJECT

    static ImportRequest reading(const QString& id) { return {.options = {.instructions = {{.reading = id}}}}; }

    static QStringList readingsOffered(const QByteArray& file) {
        const trivia::LoadResult result = readBank(file);
        QStringList ids;
        if (const auto* needed = std::get_if<trivia::ReadingNeeded>(&result)) {
            for (const trivia::Reading& offered : needed->parts.front().readings) {
                ids << offered.id;
            }
        }
        return ids;
    }

private slots:
    void readsEveryMixOfNumberingLetteringAndKey() {
        QVERIFY(testing::holds(
            [](Seed seed) {
                Random random(seed);
                const QString number = random.pick(
                    QStringList{"%1. ", "%1) ", "%1.- ", "Pregunta %1: ", "(%1) ", "%1 - ", "Q%1. ", "Question %1\n"});
                const QString label = random.pick(QStringList{"%1) ", "%1. ", "(%1) ", "%1.- ", "- %1) ", "   %1) "});
                const QString mark =
                    random.pick(QStringList{"*%1", "%1 *", "%1 ✅", "✅ %1", "%1 (correcta)", "**%1**", "line", "key"});
                const QString between = label.front() != u'-' && mark != u"**%1**" && random.chance(30) ? "   " : "\n";
                const QString letters = random.chance(50) ? "abcd" : "ABCD";
                const QString gap = random.chance(50) ? "\n" : "";
                QString exam = random.chance(50) ? "¡Claro! Aquí tienes 3 preguntas:\n\n" : "";
                QString key = "\nSoluciones: ";
                QStringList expected;
                for (int question = 1; question <= 3; ++question) {
                    const int right = random.below(4);
                    exam += number.arg(question) + QString("¿Qué pasó en 149%1?\n").arg(question);
                    expected << QString("¿Qué pasó en 149%1?").arg(question);
                    for (int place = 0; place < 4; ++place) {
                        const QString text = QStringList{"Nada", "Un viaje largo", "3.5 guerras", "Todo"}[place];
                        const QString choice = label.arg(letters[place]) + text;
                        const bool marked = place == right && mark.contains(u'%');
                        exam += (marked ? mark.arg(choice.trimmed()) : choice) + (place < 3 ? between : "\n");
                        expected.back() += (place == right ? " | *" : " | ") + text;
                    }
                    exam += (mark == u"line" ? QString("Respuesta correcta: %1\n").arg(letters[right]) : "") + gap;
                    key += QString("%1-%2, ").arg(question).arg(letters[right]);
                }
                exam += mark == u"key" ? key : "";
                RC_LOG() << exam.toStdString();
                RC_ASSERT(outline(exam.toUtf8()).join('\n').toStdString() == expected.join('\n').toStdString());
            },
            300));
    }

    void readsAChatAssistantsMarkdown() {
        const QByteArray file = "¡Por supuesto! Aquí tienes el examen.\n\n# Examen de ciencias\n\n## La célula\n\n"
                                "**1. ¿Qué produce energía?** (2 puntos)\n- A) Núcleo\n- B) Mitocondria\n\n"
                                "✅ **Respuesta correcta:** B) Mitocondria\n*Explicación:* Hace ATP.\n\n---\n\n"
                                "### Pregunta 2\n¿Cuántas patas tiene un insecto?\n\n**Respuesta:** 6.\n\n"
                                "**3.** El Sol es una estrella.\n> Respuesta: V\n\n¿Quieres que añada más preguntas?";
        verifyOutline(file, {"[La célula] …energía?… | Núcleo | *Mitocondria",
                             "[La célula] ¿Cuántas patas tiene un insecto? # 6",
                             "[La célula] El Sol es una estrella. | *True | False"});
        const trivia::Bank bank = bankOf(file);
        QCOMPARE(bank.title, "Examen de ciencias");
        QCOMPARE(bank.questions[0]->prompt().text, "¿Qué produce energía?");
        QCOMPARE(bank.questions[0]->prompt().points, 2.0);
        QCOMPARE(bank.questions[0]->explanation(), "Hace ATP.");
    }

    void keepsTheMarksAndLabelsOfWhatIsPasted() {
        for (const char* look :
             {"font-weight:700", "text-decoration:underline", "color:#c00000", "background:yellow"}) {
            const QString question =
                QString(
                    "<li>¿1 &lt; 2?<ol type='a'><li>no</li><li><span style='%1'>H<sub>2</sub>O</span></li></ol></li>")
                    .arg(look);
            QMimeData copied;
            copied.setText("¿1 < 2?\nno\nH2O");
            copied.setHtml("<ol>" + question + question +
                           "</ol><p>3. ¿Mapa? <img src='file:///map.png'><br>a) x ✅<br>b) y</p>");
            verifyOutline(documents::pastedText(&copied).toUtf8(),
                          {"¿1 < 2? | no | *H₂O", "¿1 < 2? | no | *H₂O", "8: …cannot be shown."});
        }
    }

    void pastesOtherTextAsItIs() {
        QMimeData copied;
        copied.setText("¿Uno? {=a ~b}");
        copied.setHtml("<b>¿Uno?</b> {=a ~b}");
        QCOMPARE(documents::pastedText(&copied), copied.text());
        QCOMPARE(documents::pastedText(nullptr), QString());
    }

    void takesNoChoiceAboutTagsForABoldOne() {
        verifyOutline("1. ¿Negrita?\na) <b>x</b>\nb) <i>x</i>\nANSWER: A", {"¿Negrita? | *<b>x</b> | <i>x</i>"});
    }

    void joinsWrappedLines() {
        verifyOutline(
            "1. ¿Quién llegó a América en\n1492. con tres barcos?\na) Un marino que venía\nde Génova *\nb) Un rey que\n   Vivía lejos\n",
            {"¿Quién llegó a América en\n1492. con tres barcos? | *Un marino que venía de Génova | Un rey que\nVivía lejos"});
    }

    void readsChoicesWithoutLetters() {
        verifyOutline("¿Capital de Perú?\nQuito\n*Lima\n\n¿Capital de Chile?\n*Santiago\nLa Paz",
                      {"¿Capital de Perú? | Quito | *Lima", "¿Capital de Chile? | *Santiago | La Paz"});
        verifyOutline(
            "1. ¿Primos?\n- [x] 2\n- [ ] 4\n- [x] 7\n2. ¿Par?\n1) Uno\n2) Dos\nRespuesta: 2\n3. ¿Río?\n• Ebro\n• Teide\nRespuesta: Ebro",
            {"¿Primos? | *2 | 4 | *7", "¿Par? | Uno | *Dos", "¿Río? | *Ebro | Teide"});
        verifyOutline("1. ¿Vacío?\n- ( ) []\n- (x) d = {=}", {"¿Vacío? | [] | *d = {=}"});
        verifyOutline(
            "1. ¿Cuál?\n- [ ] *args\n- [ ] - 5\n- [x] a: int\n- [ ] 2) y\n<!-- 2. ¿Vieja?\n- [x] a\n- [ ] b -->",
            {"¿Cuál? | *args | - 5 | *a: int | 2) y"});
        verifyOutline("1. Suma:\n2 patas\n4 patas\nRespuesta: 6", {"Suma:\n2 patas\n4 patas # 6"});
    }

    void readsChoicesOnTheQuestionsLineOrInColumns() {
        verifyOutline(
            "1. ¿Río? a) Ebro b) Teide Respuesta: a\n2. ¿Monte?\na) Ebro\tc) Teide\nb) Tajo\td) Duero\nRespuesta: c",
            {"¿Río? | *Ebro | Teide", "¿Monte? | Ebro | Tajo | *Teide | Duero"});
        verifyOutline("1. ¿Cuál?\na) Solo b) y c)\nb) Dos\nc) a) y b) *", {"¿Cuál? | Solo b) y c) | Dos | *a) y b)"});
    }

    void keepsAListInsideItsQuestion() {
        verifyOutline(
            "1. Son metales:\nI. Oro\nII. Neón\na) Solo I *\nb) Ambos\n2. Ordena:\n1. nacer\n2. crecer\n3. morir\na) 1, 2, 3 *\nb) 3, 2, 1\n3. ¿Fin?\na) Sí *\nb) No",
            {"Son metales:\nI. Oro\nII. Neón | *Solo I | Ambos",
             "Ordena:\n1. nacer\n2. crecer\n3. morir | *1, 2, 3 | 3, 2, 1", "¿Fin? | *Sí | No"});
    }

    void readsAKeyInAnyLayout() {
        const QByteArray exam = "1. ¿Uno?\na) x\nb) y\n\n2. ¿Dos?\na) z\nb) w\n\n";
        for (const char* key :
             {"1-b 2-a", "Respuestas\n1. B\n2. A", "## Answer key\n\n1. b) y\n2. **a**",
              "Clave de respuestas:\n1: y\n2: z", "| Pregunta | 1 | 2 |\n|---|---|---|\n| Respuesta | b | a |",
              "Soluciones\n| Pregunta | Respuesta |\n|---|---|\n| 1 | b |\n| 2 | a |"}) {
            verifyOutline(exam + key, {"¿Uno? | x | *y", "¿Dos? | *z | w"});
        }
        verifyOutline(exam + "Soluciones: 1-a y b, 2-a", {"¿Uno? | *x | *y", "¿Dos? | *z | w"});
    }

    void neverGuessesWhichQuestionAKeyMeans() {
        const QByteArray part = "1. ¿Uno?\na) x\nb) y\n2. ¿Dos?\na) z\nb) w\n\n";
        verifyOutline(part + part + "Soluciones: 1-b, 2-a",
                      {"1: No choice…", "4: No choice…", "8: No choice…", "11: No choice…", "note 15: …not used…",
                       "note 15: …not used…"});
        verifyOutline(part + "Soluciones: 1-b, 2-a\n\n" + part + "Soluciones: 1-a, 2-b",
                      {"¿Uno? | x | *y", "¿Dos? | *z | w", "¿Uno? | *x | y", "¿Dos? | z | *w"});
    }

    void leavesOutAQuestionWhoseAnswersDisagree() {
        verifyOutline(
            "1. ¿Uno?\na) x ✅\nb) y\nRespuesta: b\n2. ¿Dos?\na) x\nb) y\nRespuesta: a) y\n3. ¿Tres?\na) x\nb) y\nRespuesta: c\n4. ¿Cuatro?\na) x\nc) y ✅",
            {"1: …two different…", "5: …“a) y”, is not one…", "9: …“c”, is not one…", "13: …not lettered…"});
    }

    void forgivesNothingMoreThanAMissingPicture() {
        verifyOutline("1. ¿Mapa? ![](x.png)\na) x\nc) y\nd) z\nRespuesta: c", {"1: …not lettered…"},
                      {.options = {.forgiven = {trivia::BankProblem::Reason::BadPicture}}});
    }

    void takesNoOrderForSeveralRightChoices() {
        verifyOutline("1. Ordena\na) 200\nb) 500\nc) 100\nRespuesta: c, a, b", {"1: …“c, a, b”, is not one…"});
    }

    void takesNoAsteriskOfCodeForAMark() {
        const QByteArray exam = "1. ¿Puntero?\na) int*\nb) int\n2. ¿Bucle?\na) for\nb) if\n3. ¿Entero?\na) 1\nb) 1.5\n";
        QCOMPARE(readingsOffered(exam), QStringList({"asterisk", "none"}));
        verifyOutline(exam + "Soluciones: 1-a, 2-a, 3-a",
                      {"¿Puntero? | *int* | int", "¿Bucle? | *for | if", "¿Entero? | *1 | 1.5"});
    }

    void asksWhenTwoMarksDisagree() {
        const QByteArray exam = "1. ¿Uno?\na) **x**\nb) <u>y</u>\n2. ¿Dos?\na) <u>z</u>\nb) **w**\n";
        QCOMPARE(readingsOffered(exam), QStringList({"bold", "underline", "any", "none"}));
        verifyOutline(exam, {"¿Uno? | x | *y", "¿Dos? | *z | w"}, reading("underline"));
    }

    void keepsTheQuestionsOfAnExamWithNoMarksForTheEditor() {
        const auto error = std::get<trivia::LoadError>(readBank("Examen\nNombre: ______\n\n1. ¿Uno?\na) x\nb) y\n"));
        QCOMPARE(error.problems.size(), 1U);
        QCOMPARE(error.problems[0].reason, trivia::BankProblem::Reason::NoRightAnswer);
        QCOMPARE(error.problems[0].draft->prompt.text, "¿Uno?");
        QCOMPARE(error.problems[0].draft->choices.size(), 2U);
    }

    void sharesAPassageAmongItsQuestions() {
        const trivia::Bank bank = bankOf(
            "Lee el texto y contesta a las preguntas 1 y 2.\n\nEl gato duerme.\n\n"
            "1. ¿Quién?\na) El gato *\nb) Yo\n2. ¿Qué hace?\na) Duerme *\nb) Come\n3. ¿Dos y dos?\na) 4 *\nb) 5");
        QVERIFY(bank.questions[1]->prompt().passage.content().text.ends_with("El gato duerme."));
        QVERIFY(bank.questions[2]->prompt().passage.empty());
    }

    void keepsCodeAsItIs() {
        const trivia::Bank bank = bankOf("1. ¿Qué imprime?\n```\n1. x\na) y\n  z\n```\na) nada ✅\nb) algo\n");
        QCOMPARE(bank.questions.at(0)->text(), "¿Qué imprime?\n1. x\na) y\n  z");
    }

    void saysWhatItSkipsBetweenQuestions() {
        verifyOutline("1. ¿Uno?\na) x *\nb) y\n\nEsto sobra.\n\n2. ¿Dos?\na) z *\nb) w",
                      {"¿Uno? | *x | y", "¿Dos? | *z | w", "note 5: “Esto sobra.” is part of no question…"});
    }

    void readsAMarkdownTableOfQuestions() {
        verifyOutline(
            "# Repaso\n\n| Pregunta | A | B | Respuesta correcta |\n|---|---|---|---|\n| ¿Río? | Ebro | Teide | A |",
            {"¿Río? | *Ebro | Teide"});
    }

    void findsThePictureOfAMarkdownTableBesideTheFile() {
        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("map.png"), encodedImage({4, 4}));
        verifyOutline("| Pregunta | Respuesta |\n|---|---|\n| ¿Río? ![](map.png) | Ebro |", {"¿Río? = Ebro + picture"},
                      {folder.filePath("exam.md")});
    }
};

TRIADA_TEST(TextExamTest)

} // namespace triada::banks

#include "text_exam_test.moc"
