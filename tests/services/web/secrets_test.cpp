#include "tests/services/web/support/served_class.h"
#include "tests/support/registry.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>
#include <QTest>

namespace triada::testing {
namespace {

trivia::Picture captionedPicture(QColor color, const char* format) {
    QImage image(8, 8, QImage::Format_RGB32);
    image.fill(color);
    image.setText("Title", "SECRET caption");
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format);
    return trivia::Picture(buffer.data().toStdString());
}

bool tellsAnAnswer(const QByteArray& heard) {
    const auto tells = [&](const char* part) { return heard.contains(part); };
    return std::ranges::any_of(std::array{"SECRET", "\"271828", "solution", "judgement", "mistakes", "mark"}, tells);
}

} // namespace

class WebSecretsTest : public QObject {
    Q_OBJECT

private slots:
    void noAnswerComesBeforeItsReveal() {
        for (const trivia::Draft& draft : draftOfEachType()) {
            ServedClass served(planOf({draft}));
            const auto ana = served.pupil("Ana", 1);
            const auto beto = served.pupil("Beto", 2);
            served.teacher().next();
            QVERIFY(ana->reaches("asked"));
            beto->send({{"type", "answer"}, {"round", 0}, {"reply", served.rightReply(*ana)}});
            QVERIFY(beto->reaches("closed"));
            QCOMPARE(beto->view["points"].toInt(), 0);
            QVERIFY(!beto->heard.contains("judgement"));
            QVERIFY(ana->asks({{"type", "pass"}, {"round", 0}}));
            QVERIFY(ana->asks(ana->next()));
            QVERIFY2(!tellsAnAnswer(ana->heard), ana->heard);
            QCOMPARE(served.classroom->record().stage(), quiz::Stage::Asking);

            served.teacher().next();
            QVERIFY(ana->reaches("revealed"));
            QVERIFY(ana->heard.contains("SECRET explanation"));
        }
    }

    void aTestTellsNothingUntilTheTeacherEndsIt() {
        ServedClass served(planOf(draftOfEachType(), {.test = true}));
        const auto ana = served.pupil("Ana", 1);
        served.teacher().next();
        for (std::size_t count = 0; count < trivia::allQuestionTypes.size(); ++count) {
            QVERIFY(ana->reaches("asked"));
            const bool picks = ana->question["kind"] == "single_choice";
            ana->send(picks ? ana->answer(served.rightReply(*ana))
                            : QJsonObject{{"type", "pass"}, {"round", ana->view["round"]}});
            QVERIFY(ana->reaches("closed"));
            ana->send(ana->next());
        }
        QVERIFY(ana->reaches("finished"));
        QVERIFY2(!tellsAnAnswer(ana->heard), ana->heard);
        QVERIFY(!ana->heard.contains("\"right\""));

        served.teacher().end();
        QVERIFY(ana->reaches("ended"));
        QCOMPARE(ana->view["mistakes"].toArray().size(), 6);
    }

    void nobodyHearsOfAnotherPupil() {
        ServedClass served;
        const auto ana = served.pupil("Ana", 0xA11CE);
        const auto beto = served.pupil("Beto", 2);
        served.teacher().next();
        served.teacher().end();
        QVERIFY(beto->reaches("ended"));
        QVERIFY(!beto->heard.contains("Ana"));
        QVERIFY(!beto->heard.contains("a11ce"));
    }

    void picturesComeOneQuestionAheadAndSayNothing() {
        std::vector drafts(2, draftOfEachType().front());
        drafts[0].choices[0].picture = captionedPicture(Qt::red, "png");
        drafts[0].choices[1].picture = captionedPicture(Qt::green, "jpeg");
        drafts[1].prompt.picture = captionedPicture(Qt::blue, "png");
        QVERIFY(drafts[0].choices[0].picture.bytes().find("SECRET") != std::string_view::npos);
        QVERIFY(drafts[0].choices[1].picture.bytes().find("SECRET") != std::string_view::npos);
        ServedClass served(planOf(drafts));
        const auto ana = served.pupil("Ana", 1);

        const QStringList ahead = ana->view["ahead"].toVariant().toStringList();
        QCOMPARE(ahead.size(), 2);
        QVERIFY(std::ranges::is_sorted(ahead));
        for (const QString& path : ahead) {
            const HttpReply picture = fetch(served.port(), path.toUtf8());
            QCOMPARE(QImage::fromData(picture.body).size(), QSize(8, 8));
            QVERIFY(!picture.body.contains("SECRET"));
        }

        served.teacher().next();
        QVERIFY(ana->reaches("asked"));
        QVERIFY(ana->lastView.contains(ahead[0].toUtf8()));
        const QByteArray later = ana->view["ahead"].toArray().at(0).toString().toUtf8();
        QCOMPARE(QImage::fromData(fetch(served.port(), later).body).pixelColor(0, 0), QColor(Qt::blue));
    }

    void aPictureCutShortIsReadNoFurtherThanItsEnd() {
        for (const char* format : {"png", "jpeg"}) {
            const std::string whole(captionedPicture(Qt::red, format).bytes());
            for (std::size_t size = 0; size < whole.size(); ++size) {
                const std::vector<char> part(whole.data(), whole.data() + size);
                QVERIFY(web::withoutCaptions({part.data(), std::ssize(part)}).size() <= std::ssize(part));
            }
        }
    }
};

TRIADA_TEST(WebSecretsTest)

} // namespace triada::testing

#include "secrets_test.moc"
