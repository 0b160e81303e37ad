#include "tests/ui/trivia/classroom/class_stage.h"

#include "core/trivia/questions/validation.h"
#include "core/trivia/text/rich_text.h"
#include "ui/common/accessibility.h"
#include "ui/trivia/classroom/live/class_page.h"

#include <QTest>

#include <utility>

namespace triada::testing {

std::vector<trivia::QuestionPtr> oneOfEachType() {
    using namespace trivia;
    std::vector<QuestionPtr> questions;
    const auto add = [&questions](const std::string& text, Draft draft) {
        draft.prompt.text = text;
        draft.prompt.explanation = "So says the book.";
        draft.prompt.category = questions.size() < 3 ? "Old" : "New";
        draft.shuffle = false;
        questions.push_back(makeQuestion(std::move(draft)).value());
    };
    add("Which river crosses Cairo?", draftOfChoices({{"Tigris"}, {"Nile", true}, {"Niger"}}));
    add("How many legs has a spider?", numericDraft({{"8"}}));
    add("Who wrote Don Quixote?", textualDraft({{"Cervantes"}}));
    add("Which are even?", multipleChoiceDraft({{"Two", true}, {"Three"}, {"Four", true}}));
    add("From small to large", orderingDraft({{"Ant"}, {"Cat"}, {"Whale"}}));
    add("Each country's capital", matchingDraft({{{"Peru"}, {"Lima"}}, {{"Chile"}, {"Santiago"}}}, {{"Quito"}}));
    add(RichText(std::vector<Run>{{"Bees make "}, {.kind = RunKind::Gap}}).packed(),
        gapsDraft({{.answers = {{"honey"}}}}));
    return questions;
}

ClassStage::ClassStage(std::vector<trivia::QuestionPtr> questions, quiz::Settings settings, bool showOfHands)
    : room(archive.create(
          {.title = "Lesson", .setup = {std::move(questions), settings, 1}, .showOfHands = showOfHands})) {
    std::unique_ptr<web::ClassServer> server;
    if (showOfHands) {
        room->act().next();
    } else {
        server = web::ClassServer::open(*room, clock, {0, QHostAddress::LocalHost}).value();
    }
    window.push(new trivia::ClassPage(context, room, std::move(server)));
}

ClassStage::~ClassStage() {
    window.clear();
}

void ClassStage::join(const QStringList& names) {
    for (const QString& name : names) {
        QVERIFY(room->join(Nickname(name.toStdString()), "the token of " + name.toStdString()));
    }
    wait();
}

void ClassStage::answer(int pupil, const trivia::Reply& reply) {
    const quiz::PlayerId id{pupil};
    QCOMPARE(room->act().answer(id, room->viewFor(id).question.value(), reply), quiz::Receipt::Taken);
}

void ClassStage::answerRight(int pupil) {
    answer(pupil, record().dealt(room->viewFor(quiz::PlayerId{pupil}).question.value()).solution().reply);
}

void ClassStage::wait(Millis time) {
    room->settle();
    clock.advance(time);
    room->settle();
}

void ClassStage::goOn(int times) {
    for (; times > 0; --times) {
        wait();
        press(Qt::Key_PageDown);
    }
}

QString ClassStage::text(const QString& name) {
    const QWidget* widget = find(name);
    return widget != nullptr ? widget->property("text").toString() : QString();
}

QStringList ClassStage::cells(const QString& name) {
    QStringList names;
    const auto* list = find<CellWidget>(name);
    for (int cell = 0; list != nullptr && cell < list->cellCount(); ++cell) {
        names << list->cellName(cell);
    }
    return names;
}

void ClassStage::clickCell(const QString& name, int cell) {
    auto* list = find<CellWidget>(name);
    QVERIFY(list != nullptr);
    QTest::mouseClick(list, Qt::LeftButton, {}, list->cellRect(cell).center());
}

} // namespace triada::testing
