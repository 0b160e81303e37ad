#include "tests/services/web/support/served_class.h"

#include "core/trivia/questions/validation.h"
#include "core/trivia/text/rich_text.h"
#include "services/questions/question_json.h"

namespace triada::testing {

std::vector<trivia::Draft> draftOfEachType() {
    using namespace trivia;
    std::vector<Draft> drafts{
        draftOfChoices({{"Nile", true}, {"Tigris"}, {"Niger"}}),
        numericDraft({{"271828"}}),
        textualDraft({{"SECRET word"}}),
        multipleChoiceDraft({{"2", true}, {"3", true}, {"4"}, {"6"}}),
        orderingDraft({{"one"}, {"two"}, {"three"}, {"four"}}),
        matchingDraft({{{"Peru"}, {"Lima"}}, {{"Chile"}, {"Santiago"}}}, {{"Quito"}}),
        gapsDraft({{.answers = {{"SECRET gap"}}}, {.choices = {{"up", true}, {"down"}}}}),
    };
    for (Draft& draft : drafts) {
        draft.prompt.text = "A question of the type " + std::string(nameOf(draft.type));
        draft.prompt.explanation = "SECRET explanation";
        draft.prompt.category = "SECRET category";
    }
    const Run gap{{}, {}, RunKind::Gap};
    drafts.back().prompt.text = RichText({Run{"Type "}, gap, Run{" and pick "}, gap}).packed();
    return drafts;
}

classroom::ClassPlan planOf(const std::vector<trivia::Draft>& drafts, const quiz::Settings& settings) {
    classroom::ClassPlan plan{.title = "Sample", .setup = {.settings = settings, .seed = 1}};
    for (const trivia::Draft& draft : drafts) {
        plan.setup.questions.push_back(trivia::makeQuestion(draft).value());
    }
    return plan;
}

ServedClass::ServedClass(classroom::ClassPlan plan, const web::Limits& limits)
    : classroom(archive.create(std::move(plan))),
      server(web::ClassServer::open(*classroom, clock, {0, QHostAddress::LocalHost, limits}).value()) {}

void ServedClass::restart() {
    const classroom::ClassId id = classroom->details().id;
    server.reset();
    classroom.reset();
    classroom = archive.open(id).value();
    server = web::ClassServer::open(*classroom, clock, {.address = QHostAddress::LocalHost}).value();
}

QJsonValue ServedClass::rightReply(const Phone& phone) const {
    return trivia::replyToJson(
        classroom->record().dealt(quiz::QuestionId{phone.view["round"].toInt()}).solution().reply);
}

std::unique_ptr<Phone> ServedClass::pupil(const QString& name, int token, const QString& from) const {
    auto phone = std::make_unique<Phone>(port(), tokenNumber(token), from);
    if (!phone->joinsAs(name)) {
        qFatal("%s could not join", qPrintable(name));
    }
    return phone;
}

} // namespace triada::testing
