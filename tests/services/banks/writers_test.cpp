#include "tests/services/banks/any_bank.h"
#include "tests/services/banks/outline.h"
#include "tests/services/banks/round_trip.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

namespace triada::banks {

class WritersTest : public QObject {
    Q_OBJECT

    static Export written(const QByteArray& file, std::string_view id) {
        return std::ranges::find(writers(), id, &Writer::id)->write(bankOf(file));
    }

private slots:
    void readsBackTheSameQuestions_data() {
        QTest::addColumn<int>("writer");
        for (int index = 0; index < std::ssize(writers()); ++index) {
            QTest::newRow(writers()[index].id) << index;
        }
    }

    void readsBackTheSameQuestions() {
        QFETCH(int, writer);
        QVERIFY(testing::holds(
            [&](Seed seed) { RC_ASSERT(roundTripFailure(anyBank(seed), writers()[writer]).toStdString() == ""); },
            300));
    }

    void keepsAFormulaAsText() {
        const QByteArray csv = written("[plain]\\=1+1{=@a ~+b ~-c ~-7}", "csv").bytes;
        QVERIFY2(csv.contains("\r\n'=1+1,single_choice,A,'@a,'+b,'-c,-7,"), csv.constData());
    }

    void readsBackACellThatHoldsATable() {
        const QByteArray file = "<trivia version='1'><question type='textual'><text>Fill in:\n| Question | Answer |\n"
                                "|---|---|\n| a | b |\nthe rest</text><answer>c</answer></question></trivia>";
        QCOMPARE(outline(written(file, "csv").bytes), outline(file));
    }

    void writesWhatMoodleReads() {
        const QByteArray file = "Pregunta;Respuesta;Tolerancia;Tema\n¿1=1?;3,5;0,1;km/h";
        QCOMPARE(written(file, "gift").bytes, "$CATEGORY: $course$/top/km//h\n\n[plain]¿1\\=1? {#\n\t=3.5:0.1\n}\n\n");
        QVERIFY(written(file, "moodle")
                    .bytes.simplified()
                    .contains("fraction=\"100\"> <text>3.5</text> <tolerance>0.1</tolerance>"));
    }

    void keepsTheMeaningInMoodle() {
        const QByteArray file = "$CATEGORY: Science: C#\n\nq {~x ~y =A and B}\n\n\\\\(x^2\\\\) {=Bogotá}\n\nq {#1/3}";
        const Export gift = written(file, "gift");
        const Export xml = written(file, "moodle");
        QVERIFY(gift.bytes.startsWith("$CATEGORY: $course$/top/Science: C#\n"));
        QVERIFY(gift.bytes.contains("[html]\\\\(x^2\\\\) {"));
        QCOMPARE(gift.warnings.filter("depend on their order").size(), 1);
        QVERIFY(xml.bytes.contains("<shuffleanswers>false<"));
        QVERIFY(xml.bytes.simplified().contains("format=\"html\"> <text>&lt;p&gt;\\(x^2\\)"));
        QVERIFY(xml.bytes.simplified().contains("<text>0.333333333</text> <tolerance>0.0005<"));
        for (const Export& exported : {gift, xml}) {
            QCOMPARE(exported.warnings.filter("accents").size(), 1);
            QCOMPARE(exported.warnings.filter("decimals").size(), 1);
        }
        QCOMPARE(written("q {=Bogotá =bogota}", "moodle").warnings, QStringList());
    }

    void writesGradesThatMoodleKnows() {
        const QByteArray gift = written("q {=a =b =c ~d ~e}", "gift").bytes;
        QCOMPARE(gift, "[plain]q {\n\t~%33.33333%a\n\t~%33.33333%b\n\t~%33.33333%c\n\t~%-50%d\n\t~%-50%e\n}\n\n");
        QCOMPARE(written("q {=a =%45%b}", "moodle").warnings.filter("Nearest grade").size(), 1);
    }

    void hidesMoodlesMarksInACloze() {
        QVERIFY(written("{=a\\~b} {=x ~\\=y}", "moodle")
                    .bytes.contains("{1:SHORTANSWER:=a&amp;#126;b} {1:MULTICHOICE_S:=x~&amp;#61;y}"));
    }

    void leavesOutWhatGiftCannotHold() {
        const Export gift = written(
            "<trivia><question type='ordering'><text>q</text><item>a</item><item>b</item></question></trivia>", "gift");
        QCOMPARE(gift.bytes, "");
        QCOMPARE(gift.warnings.filter("left out").size(), 1);
    }

    void warnsOfWhatAFormatCannotHold() {
        const QByteArray file =
            "<trivia title='T'><question type='textual' duration='5'><text>q</text><answer>a->b</answer><picture>" +
            encodedImage({2, 2}).toBase64() + "</picture></question></trivia>";
        const auto warnsOf = [&](const char* id, const QStringList& topics) {
            const QStringList warnings = written(file, id).warnings;
            return std::ranges::equal(
                warnings, topics, [](const QString& warning, const QString& topic) { return warning.contains(topic); });
        };
        QVERIFY(warnsOf("trivia", {}));
        QVERIFY(warnsOf("moodle", {"title", "duration"}));
        QVERIFY(warnsOf("gift", {"title", "pictures", "duration", "matching"}));
        QVERIFY(warnsOf("csv", {"title", "pictures"}));
        for (const Writer& writer : writers()) {
            QCOMPARE(written("q{=a}", writer.id).warnings, QStringList());
        }
    }
};

TRIADA_TEST(WritersTest)

} // namespace triada::banks

#include "writers_test.moc"
