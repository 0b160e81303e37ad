#include "core/trivia/match/guest.h"
#include "core/trivia/match/host.h"
#include "services/duel/codec.h"
#include "tests/core/trivia/match/sample_questions.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <deque>

namespace triada::net {
namespace {

// duel.txt is what release 1's own host and guest said to each other: a join with a code, each type of question, a
// picture, a time-out, a cut, a rematch and a goodbye. A line is the time, who acted, and the payload or the action.
struct RecordedLine {
    Millis time;
    QByteArray who;
    QByteArray what;
};

std::vector<RecordedLine> recordedDuel() {
    std::vector<RecordedLine> lines;
    const QByteArray file = testing::readFile(testing::sourcePath("tests/fixtures/release-1/duel.txt"));
    for (const QByteArray& line : file.trimmed().split('\n')) {
        const QByteArrayList words = line.split(' ');
        lines.push_back({Millis(words[0].toInt()), words[1], words.sliced(2).join(' ')});
    }
    return lines;
}

// The one field that today's messages may add when they go to release 1, which ignores it.
QByteArray withoutFeatures(const QByteArray& payload) {
    QJsonObject json = QJsonDocument::fromJson(payload).object();
    json.remove("features");
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

void actAsHost(trivia::Host& host, const QByteArray& action, Millis now) {
    if (action == "quit") {
        host.quit(now);
    } else if (action == "rematch") {
        host.match().askRematch(trivia::Seat::Host, now);
    } else {
        const auto question = host.match().view(trivia::Seat::Host, now).question.value();
        host.match().answer(trivia::Seat::Host, question.round, testing::replyTo(question, action == "right"), now);
    }
}

void actAsGuest(trivia::Guest& guest, const QByteArray& action, Millis now) {
    if (action == "leave") {
        guest.leave(now);
    } else if (action == "rematch") {
        guest.askRematch();
    } else {
        const auto question = guest.view(now).question.value();
        guest.answer(question.round, testing::replyTo(question, action == "right"), now);
    }
}

} // namespace

class Release1DuelTest : public QObject {
    Q_OBJECT

private slots:
    void hostSaysWhatRelease1Said() {
        trivia::MatchSetup setup = testing::sampleSetup(6, 7);
        setup.questions.front() = testing::sampleQuestion(0, testing::samplePicture(60));
        trivia::Host host(setup, trivia::Invitation{"sol", 11}, {});
        trivia::ConnectionId connection = 0;
        std::deque<QByteArray> said;
        for (const auto& [now, who, what] : recordedDuel()) {
            host.advance(now);
            if (who == "guest") {
                const message::FromGuest received = decodeFromGuest(what).value();
                if (std::holds_alternative<message::Hello>(received)) {
                    host.connected(++connection, "guest", now);
                }
                host.receive(connection, received, now);
            } else if (who == "host-player") {
                actAsHost(host, what, now);
            } else if (who == "network") {
                host.disconnected(connection, now);
            }
            for (const trivia::Outgoing& outgoing : host.flush(now)) {
                said.push_back(withoutFeatures(encode(outgoing.message)));
            }
            if (who == "host") {
                QVERIFY(!said.empty());
                QCOMPARE(said.front(), what);
                said.pop_front();
            }
        }
        QVERIFY(said.empty());
    }

    void guestSaysWhatRelease1Said() {
        trivia::Guest guest({"Beto Ñu", "sol", "0123456789abcdef"}, {});
        std::deque<QByteArray> said;
        int viewsWithThePicture = 0;
        for (const auto& [now, who, what] : recordedDuel()) {
            guest.advance(now);
            if (who == "host") {
                guest.receive(decodeFromHost(what).value(), now);
            } else if (who == "guest-player") {
                actAsGuest(guest, what, now);
            } else if (who == "network") {
                guest.disconnected(now);
            }
            for (const message::FromGuest& sent : guest.flush()) {
                said.push_back(withoutFeatures(encode(sent)));
            }
            if (who == "guest") {
                QVERIFY(!said.empty());
                QCOMPARE(said.front(), what);
                said.pop_front();
            }
            const auto question = guest.view(now).question;
            viewsWithThePicture += question && question->picture == testing::samplePicture(60) ? 1 : 0;
        }
        QVERIFY(said.empty());
        QVERIFY(viewsWithThePicture > 0);
        QCOMPARE(guest.view({}).ending, trivia::Ending::RivalLeft);
        QCOMPARE(guest.view({}).you, (trivia::Player{"Beto Ñu", 1}));
    }
};

TRIADA_TEST(Release1DuelTest)

} // namespace triada::net

#include "release_1_test.moc"
