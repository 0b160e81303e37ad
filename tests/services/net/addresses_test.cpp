#include "services/net/sockets/endpoint.h"
#include "services/net/sockets/local_addresses.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada::net {

class AddressesTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatPeopleType() {
        const std::vector<std::pair<QString, QString>> cases{
            {"192.168.1.7", "192.168.1.7:27183"},
            {"  192.168.1.7 : 5000\r\n", "192.168.1.7:5000"},
            {"192. 168. 1. 7 5000", "192.168.1.7:5000"},
            {"192.168.1.7:", "192.168.1.7:27183"},
            {"«192.168.1.7:5000».", "192.168.1.7:5000"},
            {"http://192.168.1.7:5000/", "192.168.1.7:5000"},
            {"192.168.001.010", "192.168.1.10:27183"},
            {"１９２.１６８.１.７：５０００", "192.168.1.7:5000"},
            {QChar(0x200e) + QString("10.0.0.2") + QChar(0xa0) + ":80", "10.0.0.2:80"},
            {"Aula-3.local", "Aula-3.local:27183"},
            {"portátil:65535", "portátil:65535"},
            {"pc_7 5000", "pc_7:5000"},
            {"aula.3b", "aula.3b:27183"},
            {"::1", "[::1]:27183"},
            {"fd00::7:5000", "[fd00::7:5000]:27183"},
            {"fd00::7 5000", "[fd00::7]:5000"},
            {" [ fd00::7 ] : 5000", "[fd00::7]:5000"},
            {"[fd00::7]", "[fd00::7]:27183"},
            {"[fe80::7%wlan0]:5000", "[fe80::7%wlan0]:5000"},
        };
        for (const auto& [typed, read] : cases) {
            const auto endpoint = parseEndpoint(typed);
            QCOMPARE(endpoint ? endpoint->toString() : endpoint.error(), read);
            QVERIFY(parseEndpoint(read) == endpoint);
        }
    }

    void namesWhatItCannotRead() {
        const auto complaint = [](const char* typed) {
            const auto endpoint = parseEndpoint(typed);
            return endpoint ? QString() : endpoint.error();
        };
        for (const char* typed : {"", "  ", ":5000"}) {
            QVERIFY2(complaint(typed).startsWith("Type the address"), typed);
        }
        for (const char* typed : {"192.168.1", "192.168.1.256", "192.168.1.7.5000", "192,168,1,7", "5000", "my pc",
                                  "192.168.l.7", "192.168..7", "fd00:::7", "[::1", "1.2.3.4:5:6", "0x7f000001"}) {
            QVERIFY2(complaint(typed).contains("is not an address"), typed);
        }
        for (const char* typed : {"pc:0", "pc:65536", "pc:-1", "pc:web", "[::1]:5 000"}) {
            QVERIFY2(complaint(typed).contains("is not a port"), typed);
        }
    }

    void putsUsefulAddressesFirst() {
        const auto ranked = rankAddresses({{"lo", QHostAddress("127.0.0.1")},
                                           {"docker0", QHostAddress("172.17.0.1")},
                                           {"vEthernet (WSL)", QHostAddress("172.20.0.1")},
                                           {"office", QHostAddress("10.8.0.2"), true},
                                           {"eth0", QHostAddress("169.254.3.4")},
                                           {"wlan0", QHostAddress("fe80::7%wlan0")},
                                           {"wlan0", QHostAddress("fd00::7")},
                                           {"wlan0", QHostAddress("192.168.1.7")}},
                                          5000);
        QStringList useful;
        for (const auto& address : ranked) {
            useful << (address.useful ? address.withPort : "-");
        }
        QCOMPARE(useful.join(' '), "192.168.1.7:5000 [fd00::7]:5000 169.254.3.4:5000 - - - -");
        QCOMPARE(ranked.back().address, "127.0.0.1");
    }
};

TRIADA_TEST(AddressesTest)

} // namespace triada::net

#include "addresses_test.moc"
