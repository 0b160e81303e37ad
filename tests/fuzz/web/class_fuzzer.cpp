#include "services/classroom/journal.h"
#include "tests/services/web/support/served_class.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QLoggingCategory>
#include <QPointer>

#include <cstdlib>

// Plays a class in which three pages say anything at all. Each line of the input is one step:
//   0…, 1… or 2…   that page sends the rest of the line
//   c0, c1, c2     that page connects anew, and is seated
//   n, y, w        the teacher goes on; says yes to a request for a seat; a second passes
// The first line picks the pace. Whatever happens, the quiz stays consistent, all that is sent is JSON, and no page
// learns an answer outside a reveal.
namespace triada::web {
namespace {

void insist(bool condition) {
    if (!condition) {
        std::abort();
    }
}

class FuzzedPage final : public net::Link {
public:
    void send(const QByteArray& message) override {
        const QJsonObject json = QJsonDocument::fromJson(message).object();
        const QString phase = json["phase"].toString();
        insist(json["type"].isString());
        const bool revealing =
            phase == u"revealed" || phase == u"ended" || (phase == u"finished" && !json["test"].toBool());
        insist(revealing || !(json.contains("solution") || json.contains("judgement") || json.contains("mistakes")));
        nonce = json["nonce"].toInt(nonce);
    }
    [[nodiscard]] qint64 backlog() const override { return 0; }

    int nonce = 0;
};

void say(const QPointer<FuzzedPage>& page, const QByteArray& message) {
    if (page) {
        emit page->received({{message}, std::nullopt});
    }
}

void playClass(const QByteArrayList& lines) {
    static const classroom::ClassPlan plan = testing::planOf(testing::draftOfEachType());
    quiz::Setup setup = plan.setup;
    setup.settings = {.pace = lines[0] == "own" ? quiz::Pace::Own : quiz::Pace::Led, .test = lines[0] == "test"};
    testing::FakeClock clock;
    classroom::Classroom classroom({.roster = {"Ana"}}, quiz::Quiz(setup, clock.now()), nullptr, clock);
    ClassHost host(classroom, clock, [](const std::string&, const Resource&) {});
    std::array<QPointer<FuzzedPage>, 3> pages;
    const auto pageIn = [](const QByteArray& digit) { return digit.toUInt() % 3; };
    for (const QByteArray& line : lines) {
        if (line.startsWith('c')) {
            auto link = std::make_unique<FuzzedPage>();
            const unsigned index = pageIn(line.mid(1));
            pages[index] = link.get();
            host.accept(std::move(link), "10.0.0.1");
            say(pages[index], R"({"type":"hello","version":1,"token":")" + testing::tokenNumber(int(index)) + "\"}");
            say(pages[index],
                R"({"type":"pong","nonce":)" + QByteArray::number(pages[index] ? pages[index]->nonce : 0) + '}');
        } else if (line == "n") {
            classroom.act().next();
        } else if (line == "y" && !host.seatRequests().empty()) {
            host.answerSeatRequest(host.seatRequests().front().pupil, true);
        } else if (line == "w") {
            clock.advance(Millis(1000));
        } else {
            say(pages[pageIn(line.left(1))], line.mid(1));
        }
        QCoreApplication::processEvents();
        insist(classroom.quiz().isConsistent());
    }
}

} // namespace
} // namespace triada::web

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);
    QLoggingCategory::setFilterRules("*.info=false");
    const QByteArray input(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    triada::web::playClass(input.split('\n'));
    triada::web::insist(triada::web::withoutCaptions(input).size() <= input.size());
    return 0;
}
