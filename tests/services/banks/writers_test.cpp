#include "core/common/random.h"
#include "services/banks/text/words.h"
#include "tests/services/banks/outline.h"
#include "tests/services/banks/round_trip.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

namespace triada::banks {

class WritersTest : public QObject {
    Q_OBJECT

    // Texts made of whatever means something in some format.
    static std::string awkwardText(Random& random) {
        static const QStringList pieces =
            QStringLiteral(
                "a¦ñ¦😀¦ ¦  ¦\n¦\n\n¦\t¦\u00A0¦\\¦\\n¦n¦eq¦$¦{¦}¦=¦~¦#¦####¦:¦::¦//¦/¦%50%¦*¦->¦..¦[html]¦$CATEGORY:¦top¦<¦>¦&¦&amp;¦"
                "<b>¦</b>¦<br>¦]]>¦\"¦'¦,¦;¦|¦+¦-¦@¦=\"¦1¦2¦B¦1.500¦T¦true¦Question¦ANSWER: A¦#Q ¦```")
                .split(u'¦');
        QString text;
        for (int count = random.between(1, 5); count > 0 || text.trimmed().isEmpty(); --count) {
            text += random.pick(pieces);
        }
        return coreText(text);
    }

    static std::string maybeText(Random& random) { return random.chance(50) ? awkwardText(random) : std::string(); }

    static trivia::Draft anyDraft(Random& random) {
        static const std::vector<std::string> numbers{"0", "7", "3.14", "2,5", "1.500", "1e-6", "1 000", "1.234.567"};
        static const trivia::Picture picture(encodedImage({2, 2}).toStdString());
        trivia::Draft draft{
            static_cast<trivia::QuestionType>(random.below(3)),
            {awkwardText(random), std::chrono::seconds(random.between(1, 600)), maybeText(random), maybeText(random)}};
        if (random.chance(20)) {
            draft.prompt.picture = picture;
            draft.prompt.pictureDescription = maybeText(random);
        }
        for (int count = random.between(2, 10); count > 0; --count) {
            draft.choices.push_back({awkwardText(random)});
        }
        draft.choices[random.below(static_cast<int>(draft.choices.size()))].correct = true;
        for (int count = random.between(1, 3); count > 0; --count) {
            const std::string number = (random.chance(30) ? "-" : "") + random.pick(numbers);
            const bool numeric = draft.type == trivia::QuestionType::Numeric;
            draft.answers.push_back(
                {numeric ? number : awkwardText(random), random.chance(50) ? random.pick(numbers) : ""});
        }
        draft.unit = maybeText(random);
        draft.shuffle = random.chance(50);
        draft.exact = random.chance(50);
        return draft;
    }

    static trivia::Bank anyBank(Seed seed) {
        Random random(seed);
        trivia::Bank bank;
        for (const int size = random.between(1, 5); std::ssize(bank.questions) < size;) {
            if (auto question = trivia::makeQuestion(anyDraft(random))) {
                bank.questions.push_back(*question);
            }
        }
        return bank;
    }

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

    void writesWhatMoodleReads() {
        const QByteArray file = "Pregunta;Respuesta;Tolerancia;Tema\n¿1=1?;3,5;0,1;km/h";
        QCOMPARE(written(file, "gift").bytes, "$CATEGORY: $course$/top/km//h\n\n[plain]¿1\\=1? {#\n\t=3.5:0.1\n}\n\n");
        QVERIFY(written(file, "moodle")
                    .bytes.simplified()
                    .contains("fraction=\"100\"> <text>3.5</text> <tolerance>0.1</tolerance>"));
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
