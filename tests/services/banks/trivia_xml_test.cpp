#include "services/banks/limits.h"
#include "services/common/language.h"
#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

namespace triada::banks {

class TriviaXmlTest : public QObject {
    Q_OBJECT

    static QByteArray textual(const QByteArray& text = "q", const QByteArray& attributes = {}) {
        return "<question type='textual' " + attributes + "><text>" + text + "</text><answer>a</answer></question>";
    }

    static QByteArray document(const QByteArray& content) { return "<trivia>" + content + "</trivia>"; }

private slots:
    void readsTheThreeTypes() {
        const QByteArray file =
            "<?xml version='1.0' encoding='UTF-8'?>\n<trivia version='1' lang='es' title='Cultura'>\n"
            "<question type='single_choice' duration='15' category='Ríos' shuffle='false'><text>¿Cuál?</text>"
            "<choice correct='true'>Nilo</choice><choice>Tigris</choice><explanation>Sí.</explanation></question>\n"
            "<question type='numeric'><text>¿Cuánto?</text><answer tolerance='0,2' unit='km'>42,2</answer></question>\n"
            "<question type='textual' exact='true'><text>¿Quién?</text><answer>Ana</answer><answer>Eva</answer></question>\n</trivia>";
        verifyOutline(file,
                      {"[Ríos] ¿Cuál? | *Nilo | Tigris (15 s)", "¿Cuánto? # 42,2 ±0,2 km", "¿Quién? = Ana = Eva"});
        const trivia::Bank bank = bankOf(file);
        QCOMPARE(bank.title, "Cultura");
        QCOMPARE(bank.language, "es");
        QCOMPARE(bank.questions[0]->explanation(), "Sí.");
        QVERIFY(!bank.questions[0]->toDraft().shuffle && bank.questions[2]->toDraft().exact);
    }

    void opensWhatPeopleType() {
        verifyOutline("\xEF\xBB\xBF\r\n\r\n <?xml version='1.0' encoding='UTF-8'?>\r\n<!-- c -->\r\n<trivia>\r\n" +
                          textual("<![CDATA[a<b]]> <!-- c -->&amp; \xF1") + "\r\n<question/></trivia>",
                      {"a<b & ñ = a", "7: The question has no type…"});
        for (const char* yes : {"true", "True", "1", "sí", "SI", " yes "}) {
            verifyOutline(
                document(QByteArray("<question type='single_choice'><text>q</text><choice correct='no'>a</choice>"
                                    "<choice correct='") +
                         yes + "'>b</choice></question>"),
                {"q | a | *b"});
        }
    }

    void tellsLayoutFromText() {
        verifyOutline(
            document(textual("\n    one\n    line\n  ") + textual("two\nlines") + textual("10<sup>2</sup><br/>x")),
            {"one line = a", "two\nlines = a", "10²\nx = a"});
    }

    void leavesOutAFaultyQuestion() {
        const QByteArrayList questions{
            textual(),
            "<question\n type='essay'/>",
            textual("q", "duration='0'"),
            textual("q", "duration='1.5'"),
            textual("q", "exact='maybe'"),
            textual(QByteArray(4001, 'x')),
            textual("a</text><text>b"),
            "<qestion type='numeric'/>",
            "<question type='numeric'><text>q</text><answer unit='m'>1</answer><answer unit='cm'>100</answer></question>"};
        verifyOutline(document(questions.join('\n')),
                      {"q = a", "2: The type “essay” is unknown…", "4: The duration…", "5: The duration…",
                       "6: …not “maybe”.", "7: …4,000 characters.", "8: …more than one <text>.",
                       "9: …should be <question>.", "10: …different units…"});
    }

    void notesWhatMayBeAMistake() {
        verifyOutline(
            document("<group><question type='numeric'><text>q</text><answer>1.500</answer><hint/></question></group>"),
            {"q # 1.500", "note 1: The element <hint> is unknown…", "note 1: The mark in “1.500”…"});
    }

    void neverTakesAMisspellingSilently() {
        verifyOutline(document("<question type='numeric'><text>q</text><answer tolerence='1'>5</answer>"
                               "<answer correct='false'>6</answer></question>"),
                      {"q # 5 # 6 0%", "note 1: The attribute tolerence is unknown in <answer>…"});
    }

    void notesAnswersOfAnotherType() {
        verifyOutline(
            document("<question type='numeric'><text>q</text><answer>5</answer><choice>6</choice></question>\n"
                     "<question type='single_choice'><text>r</text><choice correct='true'>a</choice>"
                     "<choice>b</choice><answer>b</answer></question>"),
            {"q # 5", "r | *a | b", "note 1: …its <choice> is ignored.", "note 2: …its <answer> is ignored."});
    }

    void explainsBadXmlInSpanish() {
        useLanguage(Language::Spanish);
        verifyOutline(document("<a></b>"), {"error 1: …Una etiqueta de cierre no coincide…"});
        verifyOutline(document({}) + "<a/>", {"error 1: …después del final del elemento raíz."});
        verifyOutline(document("&#1;"), {"error 1: …ningún carácter válido."});
        verifyOutline(document("<?xml version='1.0'?>"), {"error 1: …solo puede ir al principio del archivo."});
        verifyOutline(document("a & b"), {"error 1: …fuera de lugar…"});
        verifyOutline("<trivia><a>", {"error 1: El XML está incompleto…"});
        useLanguage(Language::English);
    }

    void refusesACorruptFile() {
        const QByteArray whole = document('\n' + textual() + '\n');
        for (qsizetype length = 0; length < whole.size(); ++length) {
            verifyOutline(whole.left(length), {"error …"});
        }
        verifyOutline(whole.chopped(3), {"error 3: The XML is cut short…"});
        verifyOutline(document("\n\n" + textual("a & b")), {"error 3: The XML is not well formed at column…"});
        verifyOutline(whole + "\n<trivia/>", {"error 4: The XML is not well formed…"});
        verifyOutline("<?xml version='1.0'?><preguntas/>", {"error 1: The root element is <preguntas>…"});
        verifyOutline(document({}), {"error 1: The file has no questions."});
        verifyOutline("<trivia version='3'>" + textual() + "</trivia>", {"error 1: …needs a newer Triada."});
    }

    void keepsTheLimits() {
        const auto nested = [](int levels) {
            return document(textual() + QByteArray("<a>").repeated(levels - 1) +
                            QByteArray("</a>").repeated(levels - 1));
        };
        verifyOutline(nested(maxNesting), {"q = a"});
        verifyOutline(nested(maxNesting + 1), {"error 1: …32 levels of nesting."});
        verifyOutline(document(textual(QByteArray("<b>").repeated(200'000))), {"error 1: …32 levels of nesting."});

        verifyOutline(document('\n' + textual("q", QByteArray(" a='>'").repeated(100'000))),
                      {"error 2: …256 attributes."});

        Import import({});
        for (int count = 0; count < maxQuestions; ++count) {
            import.leaveOut(1, QString());
        }
        QVERIFY(!import.stopped());
        import.leaveOut(2, QString());
        QVERIFY(std::get<trivia::LoadError>(import.finish({})).cause.contains("250,000 questions"));
    }

    void boundsEntitiesAndFetchesNone() {
        const auto withEntities = [](const QByteArray& declarations, const QByteArray& text) {
            return "<!DOCTYPE trivia [" + declarations + "]>\n" + document(textual(text));
        };
        verifyOutline(withEntities("<!ENTITY r 'río'> <!-- ]> --> <!ENTITY e \"el &r;\">", "&e;"), {"el río = a"});
        verifyOutline(withEntities("<!ENTITY x SYSTEM 'other.txt'>", "&x;"), {"error 2: …does not define “&x;”…"});
        verifyOutline(withEntities("<!ENTITY x '&x;'>", "&x;"), {"error 2: …1,000,000 characters."});
        for (const QByteArray& leaf : {QByteArray("ha"), QByteArray()}) {
            QByteArray declarations = "<!ENTITY e0 '" + leaf + "'>";
            for (int level = 1; level <= 12; ++level) {
                const QByteArray below = "&e" + QByteArray::number(level - 1) + ';';
                declarations += "<!ENTITY e" + QByteArray::number(level) + " '" + below.repeated(10) + "'>";
            }
            verifyOutline(withEntities(declarations, "&e12;"), {"error 2: …1,000,000 characters."});
        }
        verifyOutline(document("<!DOCTYPE a [<!ENTITY x 'y'>]>" + textual("&x;")),
                      {"error 1: The XML is not well formed…"});
    }
};

TRIADA_TEST(TriviaXmlTest)

} // namespace triada::banks

#include "trivia_xml_test.moc"
