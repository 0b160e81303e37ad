#include "core/trivia/questions/validation.h"
#include "services/worksheet/worksheet.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace triada::worksheet {

using namespace trivia;

class WorksheetTest : public QObject {
    Q_OBJECT

    static QuestionPtr asked(const std::string& text, Draft draft, const Passage& passage = {}) {
        draft.prompt.text = text;
        draft.prompt.passage = passage;
        return makeQuestion(std::move(draft)).value();
    }

    static Bank everyType() {
        const Passage reading({"A long river."});
        Draft numeric = numericDraft({{"42", "0.5"}});
        numeric.unit = "km";
        return {
            .questions = {asked("Single?", draftOfChoices({{"Nile", true}, {"Ebro"}, {"Po"}}), reading),
                          asked("Several?", draftOfChoices({{"two", true}, {"four"}, {"seven", true}}), reading),
                          asked("Length?", numeric), asked("Who?", textualDraft({{"Ana"}, {"Eva", "", 0}, {"Anna"}})),
                          asked("Order?", orderingDraft({{"egg"}, {"larva"}, {"moth"}})),
                          asked("Match?", matchingDraft({{{"Peru"}, {"Lima"}}, {{"Cuba"}, {"Havana"}}}, {{"Quito"}})),
                          asked("Fill \uFDE6 and \uFDE6?",
                                gapsDraft({{.answers = {{"salt"}}}, {.choices = {{"oil", true}, {"tar"}}}}))}};
    }

    // Each page's text, as another program reads it.
    QStringList printed(const Bank& bank, const Options& options) {
        const QString path = folder_.filePath("sheet.pdf");
        const int count = savePdf(bank, "Rivers", options, path).value();
        QProcess reader;
        reader.start("pdftotext", {"-layout", path, "-"});
        reader.waitForFinished();
        QStringList pages = QString(reader.readAllStandardOutput()).split('\f').mid(0, count);
        for (QString& page : pages) {
            page = page.simplified();
        }
        return pages;
    }

    QTemporaryDir folder_;

private slots:
    void versionsDifferOnlyInOrder() {
        const Bank bank = everyType();
        QCOMPARE(planVersions(bank, {}).at(0).questions, bank.questions);
        QVERIFY(testing::holds([&](Seed seed) {
            const auto versions = planVersions(bank, {3, 6, seed});
            RC_ASSERT(versions[0].questions.size() == 6U);
            RC_ASSERT(versions[0].questions != versions[1].questions);
            for (const Version& version : versions) {
                RC_ASSERT(std::ranges::is_permutation(version.questions, versions[0].questions));
                const auto placeOf = [&](int index) {
                    return std::ranges::find(version.questions, bank.questions[index]) - version.questions.begin();
                };
                RC_ASSERT(placeOf(0) == 6 || placeOf(1) == 6 || placeOf(1) == placeOf(0) + 1);
            }
        }));
    }

    void eachKeyFitsItsOwnVersion() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("pdftotext is not installed.");
        }
        const QStringList pages = printed(everyType(), {.versions = 3, .seed = 5});
        QCOMPARE(pages.size(), 4);
        const QStringList keys = pages.back().split("Answer key · Rivers · Version ").mid(1);
        QCOMPARE(keys.size(), 3);
        for (int version = 0; version < 3; ++version) {
            const QString& sheet = pages[version];
            const auto before = [&](const QString& words, const QString& label) {
                return QRegularExpression(label + ' ' + words).match(sheet).captured(1);
            };
            const auto number = [&](const QString& stem) { return before(stem, R"((\d\.))") + ' '; };
            const auto item = [&](const QString& text) { return before(text, R"((\w\)))") + ' ' + text; };
            for (const QString& expected :
                 {number("Single") + item("Nile"), item("two"), item("seven"), number("Length") + "42 ± 0.5 km",
                  number("Who") + "Ana / Anna", number("Order") + "1: " + item("egg") + "; 2: " + item("larva"),
                  number("Match") + "Peru → " + item("Lima"), number("Fill") + "(1) salt; (2) oil"}) {
                QVERIFY2(keys[version].contains(expected), qPrintable(expected + " is not in " + keys[version]));
            }
            QCOMPARE(sheet.count("A long river."), 1);
            QVERIFY(!sheet.contains(QRegularExpression("Ana|42|salt")));
        }
    }

    void aLongPassageGoesOnOverPages() {
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("pdftotext is not installed.");
        }
        const Passage reading({QString("word ").repeated(3000).toStdString()});
        const QStringList pages = printed({.questions = {asked("Who?", textualDraft({{"Ana"}}), reading)}}, {});
        QVERIFY(pages.size() > 3);
        QCOMPARE(pages.join(' ').count("word"), 3000);
    }

    void writesNothingWhenItCannotFinish() {
        const QString path = folder_.filePath("none.pdf");
        const CancelToken cancelled;
        cancelled.cancel();
        QVERIFY(!savePdf(everyType(), "", {}, path, cancelled));
        const Bank large{.questions = std::vector(maxPrintedQuestions / maxVersions + 1, everyType().questions[2])};
        QVERIFY(savePdf(large, "", {.versions = maxVersions}, path).error().contains("250,000"));
        QVERIFY(!QFile::exists(path));
    }
};

TRIADA_TEST(WorksheetTest)

} // namespace triada::worksheet

#include "worksheet_test.moc"
