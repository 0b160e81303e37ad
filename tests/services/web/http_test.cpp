#include "tests/services/web/support/served_class.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QSignalSpy>
#include <QTest>

namespace triada::testing {

class HttpTest : public QObject {
    Q_OBJECT

private slots:
    void servesThePageUnderAPolicy() {
        const ServedClass served;
        const QSignalSpy changes(served.server.get(), &web::ClassServer::changed);
        QVERIFY(!served.server->visited());

        const HttpReply page = fetch(served.port(), "/?from=qr");
        QCOMPARE(page.status, 200);
        QCOMPARE(page.body, readFile(sourcePath("ui/web/index.html")));
        for (const char* part : {"default-src 'none'", "script-src 'self';", "connect-src 'self' ws://class.test\r\n",
                                 "frame-ancestors 'none'", "X-Content-Type-Options: nosniff"}) {
            QVERIFY2(page.headers.contains(part), part);
        }
        QVERIFY(eventually([&] { return served.server->visited(); }));
        QCOMPARE(changes.size(), 1);
    }

    void theWholePageIsEmbeddedAndSmall() {
        const ServedClass served;
        qsizetype compressed = fetch(served.port(), "/", "Accept-Encoding: gzip\r\n").body.size();
        for (const QString& name : QDir(sourcePath("ui/web")).entryList({"*.js", "*.css"}) + QStringList{"logo.svg"}) {
            const HttpReply file = fetch(served.port(), '/' + name.toUtf8(), "Accept-Encoding: gzip, deflate\r\n");
            QVERIFY2(file.headers.contains("Content-Encoding: gzip"), qPrintable(name));
            compressed += file.body.size();
        }
        qInfo("The page is %lld bytes compressed", static_cast<long long>(compressed));
        QVERIFY(compressed <= 60'000);
    }

    void servesNothingElse_data() {
        QTest::addColumn<QByteArray>("path");
        for (const char* path : {"/../Trivia.xml", "/%2e%2e/Trivia.xml", "//main.js", "/web/main.js", ":/web/main.js",
                                 "/..\\Trivia.xml", "/protocol.d.ts", "/picture/", "/picture/0", "/report", "*",
                                 "/sounds/win.wav", "http://class.test/main.js"}) {
            QTest::newRow(path) << QByteArray(path);
        }
        QTest::newRow("a real file") << sourcePath("Trivia.xml").toUtf8().toPercentEncoding("/");
    }

    void servesNothingElse() {
        QFETCH(QByteArray, path);
        const ServedClass served;
        QCOMPARE(fetch(served.port(), path).status, 404);
    }

    void refusesWhatABrowserWouldNotAsk_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const auto row = [](const char* name, const QByteArray& request, int status) {
            QTest::newRow(name) << request << status;
        };
        row("post", "POST / HTTP/1.1\r\nHost: a\r\n\r\n", 405);
        row("a body", "GET / HTTP/1.1\r\nHost: a\r\nContent-Length: 5\r\n\r\n", 400);
        row("no host", "GET / HTTP/1.1\r\n\r\n", 400);
        row("a host that would change the policy", "GET / HTTP/1.1\r\nHost: a; script-src *\r\n\r\n", 400);
        row("not http", "\x16\x03\x01 hello\r\n\r\n", 0);
        row("no upgrade", "GET /play HTTP/1.1\r\nHost: a\r\nOrigin: http://a\r\n\r\n", 403);
        row("no origin", upgradeRequest({}), 403);
        row("another site", upgradeRequest("http://other.test"), 403);
        row("another port", upgradeRequest("http://class.test:81"), 403);
        row("a sandboxed page", upgradeRequest("null"), 403);
        row("its own page", upgradeRequest(), 101);
    }

    void refusesWhatABrowserWouldNotAsk() {
        QFETCH(QByteArray, request);
        QFETCH(int, status);
        const ServedClass served;
        const HttpReply reply = exchange(served.port(), request);
        QCOMPARE(reply.status, status);
        QVERIFY(!reply.headers.contains("script-src *"));
    }

    void thePortIsOpenOnlyWhileTheClassIs() {
        ServedClass served;
        const quint16 port = served.port();
        const auto ana = served.pupil("Ana", 1);
        served.server.reset();
        QVERIFY(ana->isClosed());
        QCOMPARE(fetch(port, "/").status, 0);
    }

    void saysThatAPortIsTaken() {
        ServedClass served;
        const auto second =
            web::ClassServer::open(*served.classroom, served.clock, {served.port(), QHostAddress::LocalHost});
        QVERIFY(!second);
        QVERIFY2(second.error().contains("already in use"), qPrintable(second.error()));
    }

    void takesAFreePortIfNoneWasAskedForAndItsOwnIsTaken() {
        ServedClass served;
        const auto second =
            web::ClassServer::open(*served.classroom, served.clock, {.address = QHostAddress::LocalHost});
        QVERIFY(second);
        QVERIFY((*second)->port() != served.port());
    }

    void givesTheLinkOfItsAddress() {
        const ServedClass served;
        const std::vector<web::ClassAddress> addresses = served.server->addresses();
        QCOMPARE(addresses.size(), 1U);
        QCOMPARE(addresses[0].link, QString("http://127.0.0.1:%1/").arg(served.port()));
        QCOMPARE(addresses[0].typed, QString("127.0.0.1:%1").arg(served.port()));
    }
};

TRIADA_TEST(HttpTest)

} // namespace triada::testing

#include "http_test.moc"
