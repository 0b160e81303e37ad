#include "services/banks/text/words.h"
#include "tests/services/banks/outline.h"
#include "tests/services/banks/round_trip.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFileInfo>

namespace triada::banks {

class RealFilesTest : public QObject {
    Q_OBJECT

private slots:
    void givesWhatIsExpected_data() {
        const QString table = testing::sharedPath("data/banks/expected.tsv");
        if (!QFileInfo::exists(table)) {
            QSKIP("The real question files are not here.");
        }
        QTest::addColumn<QStringList>("expected");
        for (const QString& line :
             QString::fromUtf8(testing::readFile(table)).split(u'\n', Qt::SkipEmptyParts).sliced(1)) {
            QTest::newRow(qPrintable(line.section(u'\t', 0, 0))) << line.split(u'\t');
        }
    }

    // The columns are the file, its total, the fewest that are playable, and a prompt with its answer.
    void givesWhatIsExpected() {
        QFETCH(QStringList, expected);
        const QString path = testing::sharedPath("data/banks/" + expected[0]);
        const trivia::Bank bank = bankOf(testing::readFile(path), {path, {.rightChoice = 0}});
        QVERIFY(std::ssize(bank.questions) >= expected[2].toInt());
        QVERIFY(std::ssize(bank.questions) <= expected[1].toInt());
        QVERIFY(std::ranges::any_of(bank.questions, [&](const trivia::QuestionPtr& question) {
            return qtText(question->text()).contains(expected[3]) && qtText(question->rightAnswer()) == expected[4];
        }));
        for (const Writer& writer : writers()) {
            QVERIFY2(roundTripFailure(bank, writer).isEmpty(), writer.name);
        }
    }
};

TRIADA_TEST(RealFilesTest)

} // namespace triada::banks

#include "real_files_test.moc"
