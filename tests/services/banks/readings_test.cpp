#include "services/banks/sheets/table_import.h"
#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

// What a table's columns mean, and when the user is asked.
class ReadingsTest : public QObject {
    Q_OBJECT

    static ImportRequest told(const QString& reading, const QString& columns = {}, bool headed = true) {
        const auto meanings = trivia::parseColumns(columns).value_or(std::vector<trivia::Column>());
        return {.options = {.instructions = {{{}, {}, reading, meanings, headed, true}}}};
    }

    static Table tableOf(const QString& name, const QList<QStringList>& rows) {
        Table table{name};
        for (const QStringList& cells : rows) {
            table.rows.push_back({static_cast<int>(table.rows.size()) + 1, cells});
        }
        return table;
    }

private slots:
    void asksWhetherAKeyIsPartOfAChoice() {
        const QByteArray sheet = "Question,A,B,Answer\nq,Ana Ruiz,Eva Gil,Gil\nr,Leo Paz,Eva Gil,Paz\n";
        verifyOutline(sheet, {"which of places, *words, *apart?"});
        verifyOutline(sheet, {"q | Ana Ruiz | *Eva Gil", "r | *Leo Paz | Eva Gil"}, told("words"));
        verifyOutline(sheet + "s,Leo Paz,Eva Gil,Sanz\nt,x,y,Mora", {"which of places, *words, *apart?"});
    }

    void countsFromZeroOnlyWhenNothingElseFits() {
        const QByteArray sheet = "Question,A,B,C,Answer\na,x,y,z,0\nb,x,y,z,0\n";
        verifyOutline(sheet + "c,x,y,z,2", {"a | *x | y | z", "b | *x | y | z", "c | x | y | *z", "note 1: …from 0…"});
        verifyOutline(sheet + "c,x,y,z,1", {"which of places, from-0, apart?"});
        verifyOutline("Question,A,B,C,Answer\na,0,1,5,0\nb,x,y,z,1\nc,x,y,z,0", {"which of places, from-0, apart?"});
    }

    void letsSlipsCostOnlyTheirRows() {
        verifyOutline("Question,A,B,Answer\na,x,y,B\nb,x,y,void\nc,x,y,void\nd,x,y,A\ne,x,y,E",
                      {"a | x | *y", "d | *x | y", "3: …“void”…", "4: …“void”…", "6: …“E”…"});
    }

    void takesASmallNumberAmongAnswersForOne() {
        verifyOutline(
            "Question,Answer,A,B\na,sun,x,y\nb,sea,x,y\nc,2,3,4\nd,1,5,6",
            {"a | *sun | x | y", "b | *sea | x | y", "c | *2 | 3 | 4", "d | *1 | 5 | 6", "note 1: …wrong choices."});
    }

    void readsSeveralRightChoices() {
        for (const char* key : {"A y C", "a, c", "1;3", "1.3", "AC", "A and C", "A/C", "x | z", "x y z"}) {
            verifyOutline(QByteArray("Pregunta\tA\tB\tC\tCorrecta\nq\tx\tw\tz\t") + key, {"q | *x | w | *z"});
        }
        verifyOutline("Pregunta;A;B;C;Correcta\nq;x;w;A y B;A y B", {"q | x | w | *A y B"});
        verifyOutline("Pregunta;A;B;C;Correcta\nq;1,2;1,4;2;1,3\nr;x;w;z;A y E\ns;x;w;z;A\nt;x;w;z;A",
                      {"which of places, apart?"});
        verifyOutline("Pregunta;A;B;C;Correcta\nq;2;3;4;2 y 3", {"which of *places, *texts, from-0, apart?"});
    }

    void readsPointsAndLevels() {
        const QByteArray sheet = "Pregunta;Respuesta;Puntos;Nivel\na;x;0,5;Difícil\nb;x;2 ptos.;1\nc;x;0;\n";
        const trivia::Bank bank = bankOf(sheet);
        QCOMPARE(bank.questions[0]->prompt().points, 0.5);
        QCOMPARE(bank.questions[0]->prompt().level, 3);
        QCOMPARE(bank.questions[1]->prompt().points, 2);
        QCOMPARE(bank.questions[1]->prompt().level, 1);
        verifyOutline(sheet + "d;x;;5", {"a = x", "b = x", "c = x", "d = x", "note 1: Columns not used: “Nivel”.",
                                         "note 4: The points, “0”,…"});
    }

    void readsMarkedChoices() {
        verifyOutline("Pregunta,A,B\na,x,*y\nb,2*3 (correcta),y\nc,✅ x,y",
                      {"a | x | *y", "b | *2*3 | y", "c | *x | y"});
        verifyOutline("Pregunta,A,B\na,int,int*\nb,x,y", {"which of marks, choice-1, choice-2, unmarked?"});
    }

    void asksWhatAnAlternativeIs() {
        const QByteArray sheet = "Pregunta,Respuesta correcta,Respuesta alternativa 1\nq,x,y";
        verifyOutline(sheet, {"which of *accepted, *choices?"});
        verifyOutline(sheet, {"q = x = y"}, told("accepted"));
        verifyOutline(sheet, {"q | *x | y"}, told("choices"));
        verifyOutline("Pregunta,Correcta,Respuesta alternativa 1,Respuesta alternativa 2\nq,B,xxxx,y",
                      {"q | xxxx | *y"}, told("choices"));
        verifyOutline("Pregunta,Respuesta,Otra respuesta\nq,x,", {"q = x"});
    }

    void takesColumnsFromTheUser() {
        const QByteArray sheet = "1;Why?;x;y;B\n2;Who?;x;y;A";
        verifyOutline(sheet, {"are the columns skip,question,choice,choice,answer, with no header?"});
        verifyOutline(sheet, {"Why? | x | *y", "Who? | *x | y"}, told({}, "skip,question,choice,choice,answer", false));
        verifyOutline("N°;CSS;1;2;Réponse\n1;Why?;x;y;2", {"are the columns skip,question,choice,choice,answer?"});
        verifyOutline("País;Respuesta correcta\nPerú;Lima", {"are the columns question,answer?"});
        verifyOutline("Question,Answer\nq,a", {"a = q"}, told({}, "answer,question"));
    }

    void tellsALessonFromAUnit() {
        verifyOutline("Unidad,Pregunta,Respuesta\nFracciones,q,6", {"[Fracciones] q # 6"});
        verifyOutline("Unidad,Tema,Pregunta,Respuesta\nLos seres vivos,t,q,6",
                      {"[t] q # 6", "note 1: Columns not used: “Unidad”."});
        verifyOutline("Unidad,Pregunta,Respuesta\n3,q,6", {"q # 6", "note 1: Columns not used…"});
        verifyOutline("Unidad,Pregunta,Respuesta\nNewtons,q,6\nm2,r,7\npatas,s,8",
                      {"q # 6 Newtons", "r # 7 m2", "s # 8 patas"});
    }

    void readsInitialsAmongOtherRows() {
        verifyOutline("Pregunta,A,B,Correcta\na,x,y,B\nb,,,F", {"a | x | *y", "b | True | *False"});
        verifyOutline("Pregunta,Respuesta\na,Lima\nb,V\nc,F", {"a = Lima", "b | *True | False", "c | True | *False"});
        verifyOutline("Pregunta,Respuesta\nSímbolo del vanadio,V\nSímbolo del flúor,F",
                      {"Símbolo del vanadio = V", "Símbolo del flúor = F"});
    }

    void carriesATopicDownItsBlock() {
        verifyOutline("Tema,Pregunta,Respuesta\nRíos,a,x\n,b,x\nMares,,\n,c,x",
                      {"[Ríos] a = x", "[Ríos] b = x", "[Mares] c = x", "note 3: …takes the one above it."});
        verifyOutline("Tema,Pregunta,Respuesta\nRíos,a,x\nRíos,b,x\n,c,x", {"[Ríos] a = x", "[Ríos] b = x", "c = x"});
    }

    void readsAHeaderOfTwoLanguages() {
        verifyOutline("Inglés;Español\ndog;perro\ntrue;verdadero", {"dog = perro", "true = verdadero"});
        verifyOutline("dog\tperro\nFrench\tfrancés", {"dog = perro", "French = francés"});
        verifyOutline("French\tfrancés\ndog\tperro", {"French = francés", "dog = perro"});
    }

    void readsBlooketsTypedRows() {
        verifyOutline(
            "Question Text,Answer 1,Answer 2,Correct Answer(s),,\na,x,y,2,,\nb,5,five,,,typing\nc,42,,1,,typing",
            {"a | x | *y", "b = 5 = five", "c = 42"});
    }

    void readsAWrappedChoiceInTheQuestionsCell() {
        verifyOutline("Pregunta,Respuesta\n\"q\na) En\nSoria\nb) y\",A\n\"r\na) x\nb) y\",C",
                      {"q | *En Soria | y", "6: …“C”…"});
    }

    void namesAColumnPastTheLimit() {
        const QByteArray gap(300, ',');
        verifyOutline("Question" + gap + "Answer\nq" + gap + "a", {"1: The column “Answer” is past the limit of 256…"});
    }

    void readsTheOtherTablesWhileOneIsInDoubt() {
        const std::vector<Table> tables{tableOf("One", {{"Question", "A", "B"}, {"q", "x", "y"}}),
                                        tableOf("Two", {{"Question", "Answer"}, {"r", "z"}}),
                                        tableOf("Marks", {{"Ana", "7"}, {"Eva", "9"}})};
        const auto read = [&](const ImportRequest& request) {
            Import import(request);
            importTables(tables, picturesBeside(import), import);
            return std::get<trivia::LoadedBank>(import.finish({}));
        };
        QCOMPARE(read({}).bank->questions.size(), 1U);
        QCOMPARE(read({}).leftOutCount(), 1);
        QCOMPARE(read({}).problems.front().part, "One");
        QCOMPARE(read({.options = {.rightChoice = 1}}).bank->questions.size(), 2U);
        const trivia::LoadedBank all = read(told({}, "question,wrong,answer"));
        QCOMPARE(all.bank->questions[0]->rightAnswer(), "y");
        QCOMPARE(all.bank->questions[1]->rightAnswer(), "z");
    }

    void keepsWhatOtherFormatsReadOfAQuestionLeftOut() {
        for (const char* file :
             {"q\nA) x\nB) y\nANSWER: Z\n\nr\nA) x\nB) y\nANSWER: A", "#Q q\n^ z\nA x\nB y\n#Q r\n^ x\nA x\nB y",
              "q\nA) x\nB) y\n\nr\nA) x\nB) y\nANSWER: A"}) {
            const auto loaded = std::get<trivia::LoadedBank>(readBank(file));
            QCOMPARE(trivia::inOneLine(*loaded.problems.front().draft), "q → x · y");
        }
    }

    void keepsWhatWasReadOfARowLeftOut() {
        const auto error = std::get<trivia::LoadError>(readBank("Question,A,B,Answer,Topic\nq,x,y,z,t"));
        QCOMPARE(error.problems.front().reason, trivia::BankProblem::Reason::NoRightAnswer);
        QCOMPARE(trivia::inOneLine(*error.problems.front().draft), "q → x · y");
        QCOMPARE(error.problems.front().draft->prompt.category, "t");
    }
};

TRIADA_TEST(ReadingsTest)

} // namespace triada::banks

#include "readings_test.moc"
