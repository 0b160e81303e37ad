#include "core/trivia/text/rich_text.h"
#include "services/banks/sheets/sheets.h"
#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheTemplates() {
        verifyOutline("\"Blooket\nImport Template\",,,,,,,\n"
                      "Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Answer 4\n(Optional)\","
                      "\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\"\n"
                      "1,2+2?,4,3,2,1,15,1\n2,Even?,1,2,3,4,20,\"2,4\"\n3,Gap?,a,,c,,20,3\n4,,,,,,20,\n5,,,,,,,\n",
                      {"2+2? | *4 | 3 | 2 | 1 (15 s)", "Even? | 1 | *2 | 3 | *4", "Gap? | a | *c"});
        verifyOutline(
            "Gimkit Spreadsheet Import Template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,"
            "Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)\n1+1?,2,1,3,\nRed?,B,A,,\nType it,Mars,,,\nNo?,,a,b,",
            {"1+1? | *2 | 1 | 3", "Red? | *B | A", "Type it = Mars", "6: No choice is marked…"});
        verifyOutline(
            "Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds,Image Link\n"
            "Text of the question (required),Question Type,Text for option 1,Text for option 2,Integer,30,Link\n"
            "a,Multiple Choice,x,y,2,900,\nb,Fill-in-the-Blank,x,y,,,\nc,Poll,x,y,,,\nd,Open-Ended,,,,,\n"
            "e,Multiple Choice,x,y,1,,https://example.invalid/e.png",
            {"a | x | *y (600 s)", "b = x = y", "note 3: The time “900”…", "5: …“Poll”…", "6: …“Open-Ended”…",
             "7: …on the internet…"});
    }

    void writesAndReadsEveryType() {
        const QByteArray header =
            "\xEF\xBB\xBF"
            "Question,Type,Correct answer,Choice A,Choice B,Choice C,Tolerance 1,Unit,Exact,Shuffle,Seconds,Category,Explanation,Format";
        const QByteArray old = header + "\r\n\\(x\\),single_choice,B,a,b,c,,,,,20,,,triada-1\r\n";
        QCOMPARE(writeCsv(bankOf(old)).bytes, old);
        const QByteArray file = header +
                                ",Points,Level\r\n"
                                "\\(x^2\\),multiple_choice,\"A, C\",a,b,c,,,,,20,,,triada-2,0.5,3\r\n"
                                "q,multiple_choice,B,a,b,,,,,,20,,,triada-2,1,\r\n"
                                "q,ordering,,c,a,b,,,,,20,,,triada-2,1,\r\n"
                                "q,matching,,a → 1,b → 2,→ 3,,,,,20,,,triada-2,1,\r\n"
                                "_____ x _____ y _____,gaps,,a | b,3.14 ± 0.01,c | ✓ d,,,,,20,,,triada-2,2,\r\n";
        const trivia::Bank bank = bankOf(file);
        QCOMPARE(writeCsv(bank).bytes, file);
        QVERIFY(trivia::RichText(bank.questions[0]->prompt().text).hasFormula());
        QCOMPARE(bank.questions[3]->toDraft().spares.size(), 1U);
        QVERIFY(bank.questions[4]->toDraft().gaps[1].numeric);
        verifyOutline(header + "\nq,single_choice,B,a,b,c,,,,,20,,,triada-3", {"2: …newer version…"});
    }

    void warnsOfWhatACellCannotHold() {
        trivia::Bank bank = bankOf("Question,Answer\nq,a");
        trivia::Draft arrows = trivia::matchingDraft({{{"a → b"}, {"1"}}, {{"c"}, {"2"}}});
        arrows.prompt.text = "q";
        bank.questions.push_back(trivia::makeQuestion(arrows).value());
        const Export exported = writeCsv(bank);
        QCOMPARE(exported.warnings.filter("do not fit in a cell").size(), 1);
        verifyOutline(exported.bytes, {"q = a"});
    }

    void ordersItemsAsTheKeyListsThem() {
        verifyOutline("Pregunta;Tipo;A;B;C;Correcta\nq;Ordenar;x;y;z;C, A, B\nr;Ordenar;x;y;z;C",
                      {"q | z | x | y (in order)", "3: …all the items…"});
    }

    void readsAnySeparator() {
        for (const char* separator : {",", ";", "\t", "|", " , "}) {
            QByteArray file = "Mi examen\n\nPREGUNTA~Opción A~Opción B~Respuesta correcta~Tiempo (s)~Tema\n"
                              "\"¿3,5; o \"\"4\"\"?\"~3.5~4~B~30 s~Mates\n~~~~~\n";
            verifyOutline(file.replace('~', separator), {"[Mates] ¿3,5; o \"4\"? | 3.5 | *4 (30 s)"});
        }
        verifyOutline("sep=;\nPregunta;Respuesta\n¿Pi?;3,14", {"¿Pi? # 3,14"});
    }

    void readsQuotesAsPeopleTypeThem() {
        verifyOutline(
            "Question,Answer\n\"Hola\" means,hello\n\"a \\\"b\\\", c\",d\n\"two\nlines\",e\n5\" disk,f\nx, y,z\n\"cut,g",
            {"\"Hola\" means = hello", "a \"b\", c = d", "two\nlines = e", "5\" disk = f",
             "7: …more cells than the header…", "8: …never closed."});
    }

    void takesANumberALetterOrAText() {
        for (const char* key : {"2", "2.0", "b", "B)", "Lima", "lima.", "Opción 2", "B) Lima"}) {
            verifyOutline(QByteArray("Pregunta,A,B,C,Correcta\nq,Quito,Lima,La Paz,") + key,
                          {"q | Quito | *Lima | La Paz"});
        }
        for (const char* key : {"4", "Z", "Cuzco", "A) Lima"}) {
            verifyOutline(QByteArray("Pregunta,A,B,C,Correcta\nq,Quito,Lima,La Paz,") + key,
                          {"2: …is not one of the choices."});
        }
        verifyOutline("Answer,Option B,Question,Option A\nA,y,q,x", {"q | *x | y"});
        verifyOutline("Question,Options,Answer\nq,x | y | z,y", {"q | x | *y | z"});
    }

    void letsTheOtherRowsSettleAnAmbiguousNumber() {
        const QByteArray sheet = "Question,Option 1,Option 2,Option 3,Answer\n1+1?,2,3,4,2\n";
        verifyOutline(sheet, {"which of *places, *texts, from-0, apart?"});
        verifyOutline(sheet + "q,x,y,z,y", {"1+1? | *2 | 3 | 4", "q | x | *y | z"});
        verifyOutline(sheet + "q,x,y,z,3", {"1+1? | 2 | *3 | 4", "q | x | y | *z"});
    }

    void believesTheRowsOverATemplate() {
        const QByteArray sheet = "Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\n1+1?,2,3,4,2\n";
        verifyOutline(sheet, {"1+1? | 2 | *3 | 4"});
        verifyOutline(sheet + "q,x,y,z,y", {"1+1? | *2 | 3 | 4", "q | x | *y | z"});
    }

    void asksAboutALoneZero() {
        verifyOutline("Question,Option 1,Option 2,Answer\na,x,y,1\nb,x,y,0", {"which of places, from-0, apart?"});
    }

    void followsHeadersNumberedFromZero() {
        const QByteArray sheet = "question,option0,option1,option2,answer\na,x,y,z,1\n";
        verifyOutline(sheet, {"a | x | *y | z", "note 1: The choices are headed from 0…"});
        verifyOutline(sheet + "b,x,y,z,0", {"a | x | *y | z", "b | *x | y | z"});
        verifyOutline(sheet + "b,x,y,z,3", {"which of places, from-1, apart?"});
    }

    void followsAHeaderThatComesAgainChanged() {
        verifyOutline("Question,Answer\na,x\nANSWER,Question\ny,b\nQuestion,Answer,Category\nc,z,k",
                      {"a = x", "b = y", "[k] c = z"});
        verifyOutline("Pregunta,A,B,Correcta\na,x,y,A\nPregunta,Correcta,B,A\nb,A,x,y", {"a | *x | y", "b | *y | x"});
    }

    void decodesEntitiesButNotAmpersands() {
        verifyOutline("Question,Answer\nR&D; cut&copy it,AT&T", {"R&D; cut&copy it = AT&T"});
        verifyOutline("Question,A,B,Answer\nPer&uacute; &amp;lt;,it&#039;s,&nbsp;,it's\n<b>a</b> &amp;lt;,x,y,A",
                      {"Perú &lt; | *it's | &nbsp;", "a &lt; | *x | y", "note 2: …“&uacute;”…"});
    }

    void leavesOutAHugeText() {
        verifyOutline("Question,Answer\na,x\n" + QByteArray(1'000'001, 'q') + ",x", {"a = x", "3: …4,000 characters."});
    }

    void takesALoneZeroForASlip() {
        verifyOutline("Question,Option 1,Option 2,Answer\na,x,y,2\nb,x,y,0", {"a | x | *y", "3: …“0”, is not one…"});
    }

    void doubtsNumbersThatAreOftenNoPlace() {
        verifyOutline("Question,Answer,Option 1,Option 2\n2+2,4,3,5\n3+3,6,5,7\n1+1,2,3,4",
                      {"which of places, from-0, apart?"});
    }

    void seesWhenTheOptionsAreAllWrong() {
        verifyOutline("Question,Answer,Wrong answers\nq,a,b; c\nr,1,\"2,5\"", {"q | *a | b | c", "r | *1 | 2,5"});
        verifyOutline("question,correct_answer,incorrect_answers/0,incorrect_answers/1\nq,a,b,c", {"q | *a | b | c"});
        verifyOutline("Pregunta,Respuesta correcta,Opción 2,Opción 3\nq,2,5,7", {"q | *2 | 5 | 7"});
        verifyOutline("Pregunta,Opción 1 (correcta),Opción 2\nq,2,5", {"q | *2 | 5"});
        verifyOutline(
            "Question,Answer,Option 1,Option 2\na,sun,x,y\nb,sea,x,y\nc,sky,x,y",
            {"a | *sun | x | y", "b | *sea | x | y", "c | *sky | x | y", "note 1: …taken for the wrong choices."});
    }

    void asksWhenNoAnswerIsMarked() {
        const QByteArray sheet = "question,choice1,choice2\n,,\nq,x,y\nr,,y";
        verifyOutline(sheet, {"which of choice-1, choice-2, unmarked?"});
        verifyOutline("Pregunta,Respuesta,Respuesta\nq,x,y", {"which of choice-1, choice-2, unmarked?"});
        const auto needed = std::get<trivia::ReadingNeeded>(readBank(sheet));
        QCOMPARE(trivia::inOneLine(needed.parts.front().readings[1].preview.front().draft), "q → x · ✓ y");
        verifyOutline(sheet, {"q | *x | y", "4: Choice 1 is empty."}, {.options = {.rightChoice = 0}});
        verifyOutline(sheet, {"error 1: There is no choice 3…"}, {.options = {.rightChoice = 2}});
    }

    void refusesToGuessUnknownColumns() {
        verifyOutline("Question,Premier,Second,Answer\nq,x,y,B", {"are the columns question,choice,choice,answer?"});
        verifyOutline("q,x,y,z\nr,x,y,z", {"are the columns question,choice,choice,choice?"});
    }

    void readsAnswersToType() {
        verifyOutline(
            "Pregunta;Tipo;Respuesta;Tolerancia;Unidad\na;;8;;\nb;;007;;\nc;;42,2;0,1;km\nd;texto;8;;\ne;;Falso;;\n"
            "f;V/F;V;;\ng;numérica;ocho;;\nh;;;;\nTotal;;58;;",
            {"a # 8", "b = 007", "c # 42,2 ±0,1 km", "d = 8", "e | True | *False", "f | *True | False",
             "8: …not a number.", "9: …no right answer."});
    }

    void notesANumberThatMayBeThousands() {
        verifyOutline("Pregunta;Respuesta;Tolerancia\na;1,609;\nb;5000;1.000\nc;0,250;",
                      {"a # 1,609", "b # 5000 ±1.000", "c # 0,250", "note 2: The mark in “1,609”…",
                       "note 3: The mark in “1.000”…"});
    }

    void readsTheInitialsOfTrueAndFalse() {
        verifyOutline("Pregunta;Respuesta\na;V\nb;f", {"a | *True | False", "b | True | *False"});
        verifyOutline("Pregunta;Respuesta\nVanadio;V\nFlúor;F\nYodo;I", {"Vanadio = V", "Flúor = F", "Yodo = I"});
        verifyOutline("Pregunta;A;B;Correcta\na;Verdadero;Falso;F", {"a | Verdadero | *Falso"});
    }

    void findsChoicesUnderLooseHeaders() {
        for (const char* choices :
             {"Opción 1;Opcoin 2;Opción 3", "Opcoin 1;Opción 2;Opción 3", "Respuesta;Respuesta 2;Respuesta 3",
              "1ª opción;2.ª opción;3a opción", "Opciones;;"}) {
            verifyOutline(QByteArray("Pregunta;") + choices + ";Correcta\nq;x;y;z;2", {"q | x | *y | z"});
        }
        verifyOutline("Pregunta;Correcta;Incorrectas;;\nq;x;y;z;", {"q | *x | y | z"});
        verifyOutline("Pregunta;Correcta;Opción 2;Solución\nq;x;y;Porque sí",
                      {"q | *x | y", "note 1: Columns not used: “Solución”."});
        verifyOutline("Pregunta;Respuestas;;\nq;x;;", {"q = x"});
        verifyOutline("Pregunta;Respuestas;\nq;x;y", {"which of choice-1, choice-2, unmarked?"});
    }

    void splitsChoicesThatShareACell() {
        verifyOutline("Pregunta;Opciones;Respuesta\na;3,14 / 2,71;A\nb;1,5, 2,5;B\nc;['x, y', \"l'eau\"];A",
                      {"a | *3,14 | 2,71", "b | 1,5 | *2,5", "c | *x, y | l'eau"});
    }

    void readsARowForEachChoice() {
        for (const char* sheet : {"Pregunta;Opción;Correcta\nq;x;No\n;y;Sí", "Question,Answer,Correct\nq,x,0\nq,y,1",
                                  "Question,Answer,Is correct\nq,x,FALSE\nq,y,TRUE"}) {
            verifyOutline(sheet, {"q | x | *y"});
        }
    }

    void tellsQuestionsFromTheirNumbersAndTotals() {
        verifyOutline("Pregunta;Texto;Respuesta\n1;sol;sun\n2;mar;sea",
                      {"sol = sun", "mar = sea", "note 1: Columns not used: “Pregunta”."});
        verifyOutline("Question,Answer\nsum,suma\ntotal,total", {"sum = suma", "total = total"});
    }

    void readsMinutes() {
        verifyOutline("Pregunta;Respuesta;Tiempo (min)\na;x;2\nb;x;0,5\nc;x;45 s",
                      {"a = x (120 s)", "b = x (30 s)", "c = x (45 s)"});
        verifyOutline("Question,Answer,Time (min 5)\na,x,30\nb,x,1 minute", {"a = x (30 s)", "b = x (60 s)"});
    }

    void mergesAWrongChoiceGivenTwice() {
        verifyOutline("Question,A,B,C,Answer\nq,x,y,y,A\nr,x,x,y,A",
                      {"q | *x | y", "note 2: …“y” is given twice…", "3: Choice 2 repeats…"});
    }

    void convertsTypographyButNotCode() {
        verifyOutline("Question,A,B,C,Answer\n10<sup>2</sup> <br>?,a<b,<b>x</b>,<br>,A",
                      {"10²\n? | *a<b | <b>x</b> | <br>"});
    }

    void readsChoicesThatAreInTheQuestionsCell() {
        const QByteArray start = "Pregunta,Respuesta,Respuesta aceptada 2\n\"q\na) Java\nb) C\nc) Go";
        const QString whole = "q\na) Java\nb) C\nc) Go";
        verifyOutline(start + "\",b)", {"q | Java | *C | Go"});
        verifyOutline(start + "\nde Google\",A", {"q | *Java | C | Go de Google"});
        verifyOutline(start + "\",C", {whole + " = C"});
        verifyOutline(start + "\",b - c - a", {whole + " = b - c - a"});
        verifyOutline(start + "\",a) Sun y c) Google", {whole + " = a) Sun y c) Google"});
        verifyOutline(start + "\",a,b", {whole + " = a = b"});
        verifyOutline(start + "\n¿Cuál?\",a", {whole + "\n¿Cuál? = a"});
    }

    void aStrayNumberCostsOnlyItsRow() {
        const QByteArray sheet = "Pregunta,A,B,C,Correcta\n" + QByteArray("q,7,8,9,2\n").repeated(30) + "q,7,8,9,3\n";
        QCOMPARE(bankOf(sheet + "q,7,8,9,5\n").questions.size(), 31U);
        QCOMPARE(bankOf(sheet + "q,7,8,9,0\n").questions.size(), 31U);
    }

    void readsHeadersAndBlanksAsADatabaseWritesThem() {
        verifyOutline("// Id,Pregunta,Respuesta\n1,Uno,x\n", {"Uno = x"});
        verifyOutline("Texto_Pregunta,Imagen,Opcion_A,Opcion_B,Respuesta_Correcta\nUno,-,x,y,A\nDos,N/A,x,y,B\n",
                      {"Uno | *x | y", "Dos | x | *y"});
    }

    void readsAPlaceInScientificFormat() {
        verifyOutline("Pregunta,A,B,Correcta\na,x,y,2E+00\nb,x,y,1.00E+00\nc,x,y,2E+00\n",
                      {"a | x | *y", "b | *x | y", "c | x | *y"});
    }

    void doubtsNumbersThatOneRowContradicts() {
        verifyOutline("pregunta,opcion1,opcion2,opcion3,correcta\na,x,y,z,0\nb,x,y,z,1\nc,x,y,z,0\nd,x,y,z,3\n",
                      {"which of places, from-0, apart?"});
        verifyOutline("Pregunta,Respuesta,Opción 1,Opción 2,Opción 3\n2+2,4,3,5,6\n1+1,2,3,4,5\n1+2,3,4,5,6\n",
                      {"which of places, from-0, apart?"});
    }
};

TRIADA_TEST(CsvTest)

} // namespace triada::banks

#include "csv_test.moc"
