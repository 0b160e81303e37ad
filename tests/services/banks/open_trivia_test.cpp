#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class OpenTriviaTest : public QObject {
    Q_OBJECT

    static QByteArray entry(const QByteArray& question, const QByteArray& right, const QByteArray& wrong) {
        return "{\"question\":\"" + question + "\",\"correct_answer\":\"" + right + "\",\"incorrect_answers\":[\"" +
               wrong + "\"]}";
    }

private slots:
    void explainsAResponseWithNoQuestions() {
        verifyOutline("{\"response_code\":1,\"results\":[]}", {"error 1: …fewer than were asked for…"});
        verifyOutline("{\"response_code\": 5, \"results\": []}", {"error 1: …asked too often…"});
    }

    void readsAnObjectOrABareArray() {
        const QByteArray one = entry("Who?", "Ana", "question");
        for (const QByteArray& file :
             QByteArrayList{"{\"response_code\":0,\"results\":[" + one + "]}", '[' + one + ']', one}) {
            verifyOutline(file, {"Who? | *Ana | question"});
        }
        verifyOutline("{\"response_code\":0,\"results\":[]}", {"error 1: The file has no questions."});
    }

    void findsTheEncodingOfEachQuestion() {
        const QByteArrayList entries{entry("&quot;Pok&eacute;mon&quot; &lt;b&gt;?", "A&#039; + B", "&Scaron;&amp;amp;"),
                                     entry("Caf%C3%A9%20%26amp%3B%3F", "C%2B%2B", "100%25"),
                                     entry("Sky+is+blue.", "a+b", "c"),
                                     entry("Is 100%25 a%20b?", "C++", "50%"),
                                     entry("1+1", "C++", "2"),
                                     "{\"type\":\"Ym9vbGVhbg==\",\"question\":\"UT8=\",\"correct_answer\":\"RmFsc2U=\","
                                     "\"incorrect_answers\":[\"VHJ1ZQ==\"]}"};
        verifyOutline('[' + entries.join(',') + ']',
                      {"\"Pokémon\" <b>? | *A' + B | Š&amp;", "Café &amp;? | *C++ | 100%", "Sky is blue. | *a b | c",
                       "Is 100%25 a%20b? | *C++ | 50%", "1+1 | *C++ | 2", "Q? | True | *False"});
    }

    void namesTheLineOfAFault() {
        verifyOutline("[\n" + entry("a {[\\\"", "x", "y") + ",\n\n{\"question\":\"b\"},\n" + entry("c", "x", "x") + ']',
                      {"a {[\" | *x | y", "4: …no “correct_answer”.", "5: Choice 2 repeats…"});
        verifyOutline("[\n" + entry("a", "x", "y") + ",\n{\"question\" 1}]", {"error 3: The JSON is not well formed…"});
        verifyOutline(QByteArray(100'000, '['), {"error 1: …32 levels of nesting."});
    }

    void readsOpenTriviaQa() {
        verifyOutline("\n#Q Finish it:\nA rose is\n^ a rose\nA red\nB a rose\n\n#Q Letter?\n^ A\nA B\nB A\n"
                      "#Q Lost?\n^ z\nA x\nB y\n\n#Q None?\nA x\nB y\n",
                      {"Finish it:\nA rose is | red | *a rose", "Letter? | B | *A", "12: …“z”, is not one…",
                       "17: …no right answer."});
    }

    void keepsWindows1252Letters() {
        verifyOutline("#Q \xBF"
                      "Capital de Per\xFA?\r\n^ Lima\r\nA Quito\r\nB Lima\r\n",
                      {"¿Capital de Perú? | Quito | *Lima"});
    }
};

TRIADA_TEST(OpenTriviaTest)

} // namespace triada::banks

#include "open_trivia_test.moc"
