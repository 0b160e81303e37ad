#include "app/trivia/trivia_game.h"

#include "app/cli/common/invocation.h"
#include "ui/common/file_dialogs.h"
#include "ui/trivia/editor/editor_page.h"
#include "ui/trivia/screens/card_art.h"
#include "ui/trivia/screens/start/bad_bank_page.h"
#include "ui/trivia/screens/start/start_page.h"

#include <QDir>
#include <QGuiApplication>
#include <QTextStream>

#include <utility>

namespace triada::trivia {
namespace {

// Long enough to read the message, for a program that a script started and nobody is there to close.
constexpr std::chrono::seconds badBankPatience{15};

void printLeftOut(const QString& path, const std::vector<BankProblem>& problems) {
    QTextStream errors(stderr);
    for (const BankProblem& problem : problems) {
        if (problem.kind == BankProblem::Kind::LeftOut) {
            errors << cli::printable(located(path, problem.line, problem.cause)) << '\n';
        }
    }
}

void endOverBadBank(const Context& context, const LoadError& error) {
    printLeftOut(error.path, error.problems);
    QTextStream(stderr) << cli::printable(located(error.path, error.line, error.cause)) << '\n';
    const bool unseen = QGuiApplication::platformName() == "offscreen";
    context.navigator.push(new BadBankPage(context, error, unseen ? Millis(0) : badBankPatience));
}

} // namespace

TriviaGame::TriviaGame(Clock& clock, QString dataFolder, const net::Network& network, QString classFolder,
                       store::Database::Report report)
    : dataFolder_(std::move(dataFolder)),
      lobby_(clock, network),
      classes_(std::move(classFolder), clock, std::move(report), network.listenOn) {}

GameEntry TriviaGame::entry() {
    const auto open = [this](const Context& context) {
        StartPage* page = pushStartPage(context, {.bank = preferredBank_});
        QObject::connect(page, &StartPage::firstBankFailed, page, [&context](const LoadError& error) {
            context.navigator.push(new BadBankPage(context, error));
        });
        page->begin();
    };
    const auto openFile = [this](const Context& context, const QString& path) {
        pushStartPage(context)->openFile(path);
        return true;
    };
    return {.game = Game::Trivia,
            .hue = Hue::Violet,
            .title = TriviaPage::gameTitle(),
            .tagline = TriviaPage::tagline(),
            .rules = TriviaPage::gameRules(),
            .paintArt = paintCardArt,
            .open = open,
            .openFile = openFile};
}

void TriviaGame::start(const Context& context, const StartOptions& options) {
    StartPage* page = pushStartPage(context, options);
    QObject::connect(page, &StartPage::firstBankLoaded, page,
                     [](const LoadedBank& bank) { printLeftOut(bank.path, bank.problems); });
    QObject::connect(page, &StartPage::firstBankFailed, page,
                     [&context](const LoadError& error) { endOverBadBank(context, error); });
    page->begin();
}

StartPage* TriviaGame::pushStartPage(const Context& context, const StartOptions& options) {
    auto* page =
        new StartPage(context, {lobby_, classes_, shippedBank(), editorOpener(context, unsavedFolder_)}, options);
    QObject::connect(page, &StartPage::bankLoaded, page, [this](const LoadedBank& bank) {
        if (!isSameFile(bank.path, preferredBank_)) {
            preferredBank_.clear();
        }
    });
    context.navigator.push(page);
    return page;
}

QString TriviaGame::shippedBank() const {
    const bool spanish = currentLanguage() == Language::Spanish;
    return QDir(dataFolder_).filePath(spanish ? "Trivia.xml" : "resources/banks/Trivia.en.xml");
}

} // namespace triada::trivia
