#include "services/common/background_job.h"
#include "tests/app/program/monkey.h"
#include "tests/app/program/run.h"
#include "tests/services/classroom/sample_class.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QLoggingCategory>
#include <QTest>

namespace triada {
namespace {

// The way from the launcher to a page: buttons to click by name, ">FILE" to drop a file, "!FILE" to delete one.
struct Route {
    const char* page;
    const char* steps;
};

constexpr std::array routes{
    Route{"LauncherPage", ""},
    Route{"SettingsPage", "settings"},
    Route{"ProgressPage", "progress"},
    Route{"arena::SetupPage", "arenaPlay"},
    Route{"arena::SecretChoicePage", "arenaPlay secretClasses play"},
    Route{"arena::MatchPage", "arenaPlay play"},
    Route{"arena::ReplayPage", ">match.arena watchReplay"},
    Route{"arena::ChallengeMapPage", "arenaPlay challenges"},
    Route{"arena::ChallengePage", "arenaPlay challenges challenge1"},
    Route{"arena::HostPage", "arenaPlay host"},
    Route{"arena::JoinPage", "arenaPlay join"},
    Route{"arena::LobbyPage", "arenaPlay host openGame"},
    Route{"arena::LanMatchPage", "arenaPlay host openGame chooseG addBot start"},
    Route{"puzzle::SetupPage", "puzzlePlay"},
    Route{"puzzle::PlayPage", "puzzlePlay play"},
    Route{"puzzle::LessonPage", "puzzlePlay learn"},
    Route{"trivia::StartPage", "triviaPlay"},
    Route{"trivia::MatchPage", "triviaPlay solo"},
    Route{"trivia::HostPage", "triviaPlay host"},
    Route{"trivia::JoinPage", "triviaPlay join"},
    Route{"trivia::TableSetupPage", "triviaPlay turns"},
    Route{"trivia::TablePage", "triviaPlay round"},
    Route{"trivia::TablePage", "triviaPlay buzzers playTable"},
    Route{"trivia::ClassSetupPage", "triviaPlay class"},
    Route{"trivia::ClassListPage", "triviaPlay class newList"},
    Route{"trivia::ClassPage", "triviaPlay class openClass"},
    Route{"trivia::ClassPage", "triviaPlay class kind2 openClass"},
    Route{"classroom::ReportsPage", "triviaPlay reports"},
    Route{"classroom::ReportPage", "triviaPlay reports openReport1"},
    Route{"trivia::EditorPage", "triviaPlay newBank"},
    Route{"trivia::EditorPage", "triviaPlay editBank"},
    Route{"trivia::ExportPage", "triviaPlay exportBank"},
    Route{"trivia::WorksheetPage", "triviaPlay exportBank printWorksheet"},
    Route{"trivia::ProblemsPage", ">faulty.xml showProblems"},
    Route{"trivia::ReadingPage", ">keyless.csv"},
    Route{"trivia::BadBankPage", "!Trivia.xml !resources/banks/Trivia.en.xml triviaPlay"},
};

constexpr int actionsInAVisit = 150;

Q_LOGGING_CATEGORY(monkeyLog, "monkey", QtInfoMsg)

// A folder that is the user's home, and holds the shipped banks and the files that the monkey opens and overwrites.
void furnish(const QString& home) {
    const auto copy = [&](const QString& source, const QString& name) {
        testing::writeFile(home + '/' + name, testing::readFile(testing::sourcePath(source)));
    };
    QDir(home).mkpath("files/resources/banks");
    QDir(home).mkpath("data");
    copy("tests/fixtures/release-1/progress.sqlite", "data/progress.sqlite");
    copy("tests/fixtures/release-1/match.arena", "files/match.arena");
    copy("tests/fixtures/release-1/bank.csv", "files/bank.csv");
    copy("docs/en/images/puzzle.png", "files/picture.png");
    for (const char* name : {"files/Trivia.xml", "files/resources/banks/Trivia.en.xml"}) {
        copy("tests/fixtures/release-1/bank.xml", name);
    }
    testing::writeFile(home + "/files/keyless.csv",
                       "Question,Answer 1,Answer 2\nPeru?,Quito,Lima\nItaly?,Milan,Rome\n");
    testing::writeFile(home + "/files/faulty.xml",
                       "<trivia><question type='textual'><text>Q</text><answer>a</answer>"
                       "</question><question type='essay'/><question type='numeric'/></trivia>");
    testing::writeFile(home + "/files/empty.txt", "");
    testing::FakeClock clock;
    classroom::ClassArchive archive(home + "/data", clock, [](const QString& warning) { qWarning() << warning; });
    testing::storeSampleClass(archive);
}

void follow(const Route& route, testing::Run& run, const QDir& files) {
    for (const QString& step : QString(route.steps).split(' ', Qt::SkipEmptyParts)) {
        if (step.startsWith('>')) {
            QVERIFY(run.user.drop(files.filePath(step.mid(1))));
        } else if (step.startsWith('!')) {
            QVERIFY(QFile::remove(files.filePath(step.mid(1))));
        } else {
            run.user.click(step);
        }
        QVERIFY(BackgroundJob::waitForAll(std::chrono::minutes(1)));
        QCoreApplication::processEvents();
    }
    QTRY_COMPARE(run.desktop.window().currentPage()->metaObject()->className(), QString("triada::") + route.page);
}

} // namespace

// Fails by a crash, a broken invariant or a sanitizer's report. TRIADA_MONKEY_ACTIONS makes the run longer,
// TRIADA_MONKEY_SEED makes it another, and QT_LOGGING_RULES=monkey=true prints each action.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    // With no display, every menu makes Qt warn of what it cannot do, and that would bury the rest.
    void initTestCase() {
        static const QtMessageHandler previous =
            qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
                if (!message.startsWith("This plugin does not support")) {
                    previous(type, context, message);
                }
            });
    }

    void hasARouteToEveryPage() {
        const QRegularExpression declaration("class (\\w+)(?: final)? : public \\w*Page\\b");
        QStringList pages;
        QString sources;
        for (QDirIterator headers(testing::sourcePath("ui"), {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
             headers.hasNext();) {
            sources += testing::readFile(headers.next());
        }
        for (const QRegularExpressionMatch& match : declaration.globalMatch(sources)) {
            const QString page = match.captured(1);
            const auto leadsThere = [&](const Route& route) { return QString(route.page).section("::", -1) == page; };
            if (!sources.contains(": public " + page + ' ') && std::ranges::none_of(routes, leadsThere)) {
                pages << page;
            }
        }
        QCOMPARE(pages, QStringList());
    }

    void survives_data() {
        QTest::addColumn<int>("route");
        QTest::addColumn<int>("seed");
        const int visits =
            std::max<int>(routes.size(), (qEnvironmentVariableIntValue("TRIADA_MONKEY_ACTIONS") + actionsInAVisit - 1) /
                                             actionsInAVisit);
        const int firstSeed = qEnvironmentVariableIntValue("TRIADA_MONKEY_SEED");
        for (int seed = firstSeed; seed < firstSeed + visits; ++seed) {
            const int route = seed % static_cast<int>(routes.size());
            QTest::addRow("%d", seed) << route << seed;
        }
    }

    void survives() {
        QFETCH(int, route);
        QFETCH(int, seed);
        const QTemporaryDir home;
        const QString files = home.filePath("files");
        furnish(home.path());
        const testing::InLanguage language(Random(seed).chance(50) ? Language::Spanish : Language::English);
        {
            testing::Run run(home.path(), {.seed = static_cast<Seed>(seed)}, files);
            follow(routes[route], run, files);
            if (QTest::currentTestFailed()) {
                return;
            }
            testing::Monkey monkey(run.desktop.window(), run.clock, files, seed);
            for (int action = 0; action < actionsInAVisit; ++action) {
                const QString done = monkey.act();
                qCDebug(monkeyLog).noquote() << done;
            }
        }
        // Whatever it left half done, the next start must cope.
        const testing::Run again(home.path(), {}, files);
        QCoreApplication::processEvents();
        QVERIFY(BackgroundJob::waitForAll(std::chrono::minutes(1)));
    }
};

TRIADA_TEST(MonkeyTest)

} // namespace triada

#include "monkey_test.moc"
