#include "ui/trivia/classroom/class_opener.h"

#include "ui/trivia/classroom/live/class_page.h"
#include "ui/trivia/classroom/setup/class_setup_page.h"
#include "ui/trivia/reports/report_page.h"
#include "ui/trivia/reports/reports_page.h"

#include <algorithm>
#include <utility>

namespace triada::trivia {
namespace {

// The id of the class on the projector, or 0. If it is still set at the next start, that class was cut short.
constexpr auto runningKey = "class/running";

} // namespace

ClassOpener::ClassOpener(QString folder, Clock& clock, store::Database::Report report, const QHostAddress& listenOn)
    : folder_(std::move(folder)), clock_(clock), report_(std::move(report)), listenOn_(listenOn) {}

classroom::ClassArchive& ClassOpener::archive() {
    return archive_ ? *archive_ : archive_.emplace(folder_, clock_, report_);
}

classroom::ClassActions ClassOpener::actions(const Context& context) {
    return {
        .play = [this, &context](classroom::ClassPlan plan) { play(context, archive().create(std::move(plan)), {}); },
        .resume = [this, &context](classroom::ClassId id) { resume(context, id); }};
}

ClassSetupPage* ClassOpener::setUp(const Context& context, QuestionSource source) {
    auto* page = new ClassSetupPage(context, archive(), std::move(source));
    QObject::connect(page, &ClassSetupPage::planned, page, actions(context).play);
    context.navigator.push(page);
    return page;
}

void ClassOpener::openLobby(const Context& context, const QuestionSource& source, quint16 port) {
    const auto open = [this, &context, source, port] {
        ClassChoices choices = ClassChoices::recall(context.preferences, source);
        if (choices.kind == ClassChoices::Kind::ShowOfHands) {
            choices.kind = ClassChoices::Kind::Game;
        }
        play(context, archive().create(choices.plan(source.title, source.questions(), archive(), context.seeds.next())),
             port);
    };
    if (!offerToResume(context, {{"newClass", tr("New class"), ButtonRole::Normal, open}})) {
        open();
    }
}

void ClassOpener::showReports(const Context& context) {
    context.navigator.push(new classroom::ReportsPage(context, archive(), actions(context)));
}

std::optional<classroom::ClassSummary> ClassOpener::unfinished() {
    const std::vector<classroom::ClassSummary> classes = archive().resumable();
    return classes.empty() ? std::nullopt : std::optional(classes.front());
}

void ClassOpener::resume(const Context& context, classroom::ClassId id) {
    const auto opened = archive().open(id);
    if (!opened) {
        context.navigator.ask({tr("The class cannot go on"), opened.error(), {}});
        return;
    }
    const quint16 port = (*opened)->details().port;
    play(context, *opened, port != 0 ? std::optional(port) : std::nullopt);
}

bool ClassOpener::offerToResume(const Context& context, std::vector<triada::Prompt::Choice> otherChoices) {
    const classroom::ClassId id{context.preferences.recall(runningKey).toInt()};
    if (id == classroom::ClassId{}) {
        return false;
    }
    const std::vector<classroom::ClassSummary> classes = archive().resumable();
    const auto found = std::ranges::find(classes, id, &classroom::ClassSummary::id);
    if (found == classes.end()) {
        return false;
    }
    context.preferences.remember(runningKey, 0); // It asks once. After that the start page has a button.
    otherChoices.push_back(
        {"resumeInterrupted", tr("Go on with it"), ButtonRole::Primary, [this, &context, id] { resume(context, id); }});
    context.navigator.ask({tr("A class was interrupted"),
                           tr("“%1”, with %Ln pupil(s). Every answer is kept, and the phones come back by themselves.",
                              nullptr, found->pupils)
                               .arg(found->title),
                           std::move(otherChoices)});
    return true;
}

void ClassOpener::play(const Context& context, const std::shared_ptr<classroom::Classroom>& classroom,
                       std::optional<quint16> port) {
    const classroom::ClassId id = classroom->details().id;
    std::unique_ptr<web::ClassServer> server;
    if (classroom->isShowOfHands()) {
        classroom->act().next(); // There is nobody to wait for.
    } else if (auto opened = web::ClassServer::open(*classroom, clock_, {port, listenOn_})) {
        server = std::move(*opened);
        context.preferences.remember(runningKey, static_cast<int>(id));
    } else {
        const auto elsewhere = [this, &context, classroom] { play(context, classroom, 0); };
        context.navigator.ask({tr("The class cannot be opened"),
                               opened.error(),
                               {{"otherPort", tr("Use another port"), ButtonRole::Primary, elsewhere}}});
        return;
    }
    auto* page = new ClassPage(context, classroom, std::move(server));
    QObject::connect(page, &ClassPage::left, page, [&context] { context.preferences.remember(runningKey, 0); });
    QObject::connect(page, &ClassPage::reportRequested, page, [this, &context, id] {
        context.navigator.replace(new classroom::ReportPage(context, archive(), id, actions(context)));
    });
    context.navigator.push(page);
}

} // namespace triada::trivia
