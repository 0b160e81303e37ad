#include "core/trivia/match/carriage.h"
#include "core/trivia/questions/dealt.h"
#include "services/questions/question_json.h"
#include "tests/core/trivia/questions/compound_samples.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace triada::trivia {

class QuestionJsonTest : public QObject {
    Q_OBJECT

private slots:
    void readsBackWhatItWrites() {
        for (const QuestionPtr& question : testing::questionOfEachType()) {
            Random random(1);
            const DealtQuestion dealt(question, random);
            const Judgement judgement = dealt.judge(dealt.solution().reply);
            ShownQuestion withoutPictures = dealt.shown();
            swapPictures(withoutPictures, {});
            QVERIFY(shownQuestionFromJson(toJson(dealt.shown())) == withoutPictures);
            QVERIFY(replyFromJson(toJson(dealt.solution())["reply"]) == dealt.solution().reply);
            QVERIFY(judgementFromJson(toJson(judgement)) == judgement);
        }
    }

    void namesPicturesAsItIsTold() {
        const JsonSpelling spelling{
            .picture = [](const Picture& picture) { return QString::fromStdString(std::string(picture.bytes())); }};
        const QJsonValue json = toJson(ShownQuestion{.picture = Picture("own"),
                                                     .choicePictures = {{Picture("choice")}},
                                                     .lefts = {{.picture = Picture("left")}},
                                                     .passage = Passage({.picture = Picture("passage")})},
                                       spelling);
        QCOMPARE(json["picture"].toString(), "own");
        QCOMPARE(json["choicePictures"][0]["picture"].toString(), "choice");
        QCOMPARE(json["lefts"][0]["picture"].toString(), "left");
        QCOMPARE(json["passage"]["picture"].toString(), "passage");
    }

    void showsNoTypedAnswer() {
        const QByteArray json = QJsonDocument(toJson(testing::questionOf(testing::riverDraft())->shown())).toJson();
        QVERIFY(json.contains("Toledo"));
        QVERIFY(!json.contains("Cantabria"));
        QVERIFY(!json.contains("930"));
    }

    void refusesAQuestionWhosePartsDoNotFit() {
        const QJsonObject sound = toJson(testing::questionOf(testing::riverDraft())->shown());
        QVERIFY(shownQuestionFromJson(sound));
        const std::pair<QString, QJsonValue> spoilers[] = {{"kind", "essay"},
                                                           {"kind", "matching"},
                                                           {"text", "No gaps"},
                                                           {"text", 7},
                                                           {"duration", 0},
                                                           {"round", 1.5},
                                                           {"points", 0},
                                                           {"choices", QJsonArray{"a", "b"}},
                                                           {"unit", QString(maxTextLength + 1, u'x')}};
        for (const auto& [name, value] : spoilers) {
            QJsonObject spoiled = sound;
            spoiled[name] = value;
            QVERIFY2(!shownQuestionFromJson(spoiled), qPrintable(name));
        }
    }

    void refusesAnIllMadeReply() {
        for (const auto& json :
             QJsonArray{QJsonValue(), true, -1, 0.5, 1e30, QJsonArray{0, "a"}, QJsonArray{"a", 0}, QJsonArray{-2}}) {
            QVERIFY(!replyFromJson(json));
        }
    }
};

TRIADA_TEST(QuestionJsonTest)

} // namespace triada::trivia

#include "question_json_test.moc"
