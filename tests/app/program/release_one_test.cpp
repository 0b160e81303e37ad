#include "core/trivia/match/question_key.h"
#include "services/arena/match_files.h"
#include "services/banks/disk.h"
#include "tests/app/program/run.h"
#include "tests/support/registry.h"
#include "ui/arena/play/match_page.h"

#include <QTest>

namespace triada {

// What users stored with release 1 must always open, whole.
class ReleaseOneTest : public QObject {
    Q_OBJECT

    static QString fixture(const QString& name) { return testing::sourcePath("tests/fixtures/release-1/" + name); }

    static std::vector<trivia::QuestionPtr> questionsOf(const QString& name) {
        return std::get<trivia::LoadedBank>(banks::loadBank(fixture(name))).bank->questions;
    }

    std::unique_ptr<QTemporaryDir> home_;

private slots:
    void init() {
        home_ = std::make_unique<QTemporaryDir>();
        QVERIFY(QDir(home_->path()).mkdir("data"));
        testing::writeFile(home_->filePath("settings.ini"), testing::readFile(fixture("triada.ini")));
        testing::writeFile(home_->filePath("data/progress.sqlite"), testing::readFile(fixture("progress.sqlite")));
    }

    void keepsTheSettings() {
        QSettings settings(home_->filePath("settings.ini"), QSettings::IniFormat);
        const Preferences preferences(settings);
        QCOMPARE(preferences.nickname(), "Íñigo");
        QCOMPARE(preferences.language(), Language::Spanish);
        QCOMPARE(preferences.themeChoice(), ThemeChoice::Dark);
        QCOMPARE(preferences.volume(), 35);
        QCOMPARE(preferences.triviaTimePercent(), 150);
        QVERIFY(preferences.reducedMotion());
    }

    void keepsResultsAndAnswers() {
        Store store(home_->filePath("data"), [](const QString& message) { QFAIL(qPrintable(message)); });
        QCOMPARE(store.nicknames(), QStringList{"Íñigo"});
        const std::vector<GameResult> results = store.results("ÍÑIGO");
        QCOMPARE(results.size(), 1U);
        QCOMPARE(results[0].variant, "solo");
        QCOMPARE(results[0].score, 1);
        QCOMPARE(results[0].moves, 3);
        QCOMPARE(results[0].duration, Millis(10'700));
        QCOMPARE(store.answers("íñigo").size(), 3U);
        const std::vector<store::CategoryTally> tallies{{"Deportes", 1, 0}, {"Informática", 1, 0}, {"Ríos", 1, 1}};
        QVERIFY(store.summary().tallies("íñigo") == tallies);
        QCOMPARE(store.summary().schedule("íñigo", questionsOf("bank.xml")).size(), 2U);
    }

    void continuesBothUnfinishedGames() {
        testing::Run run(home_->path());
        run.user.click("puzzleContinue");
        QCOMPARE(run.user.find<QLabel>("moves")->text(), "3");
        run.desktop.window().popToFirst();
        run.user.click("arenaContinue");
        const auto* page = qobject_cast<arena::MatchPage*>(run.desktop.window().currentPage());
        QVERIFY(page != nullptr);
        QCOMPARE(page->record().turnCount(), 3);
        QCOMPARE(page->record().player(0).name, "Íñigo");
    }

    void opensASavedMatchAndWritesItAsItWas() {
        const auto record = arena::MatchFiles::load(fixture("match.arena"));
        QVERIFY(record.has_value());
        QCOMPARE(arena::MatchFiles::encode(*record), testing::readFile(fixture("match.arena")));
    }

    void readsBanksWithTheSameHistoryKeys() {
        for (const char* name : {"bank.xml", "bank.csv"}) {
            QStringList keys;
            for (const trivia::QuestionPtr& question : questionsOf(name)) {
                keys << QString::fromStdString(keyOf(*question));
            }
            QCOMPARE(keys, QStringList({"b7b869d04621e30e", "db8d1c44272f81af", "ada6614b11781820"}));
        }
    }

    void readsItsCsvExportAsTheBankThatItCameFrom() {
        const auto exported = questionsOf("bank.csv");
        const auto original = questionsOf("bank.xml");
        QCOMPARE(exported.size(), original.size());
        for (std::size_t index = 0; index < original.size(); ++index) {
            QVERIFY(exported[index]->toDraft() == original[index]->toDraft());
        }
    }
};

TRIADA_TEST(ReleaseOneTest)

} // namespace triada

#include "release_one_test.moc"
