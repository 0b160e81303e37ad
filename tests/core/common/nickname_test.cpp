#include "core/common/nickname.h"
#include "tests/support/property.h"
#include "tests/support/registry.h"

#include <QTest>

namespace triada {

class NicknameTest : public QObject {
    Q_OBJECT

    static std::string keyInReleaseOne(const QString& nickname) {
        return nickname.simplified().normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
    }

private slots:
    void tidiesSpacesAndCutsWholeCharacters() {
        QCOMPARE(Nickname(" Ana \t\n María ").text(), "Ana María");
        QCOMPARE(Nickname(QString("🦊").repeated(25).toStdString()).text(), QString("🦊").repeated(24).toStdString());
        QCOMPARE(Nickname(std::string(23, 'x') + " y").text(), std::string(23, 'x'));
        QCOMPARE(Nickname("a\xff").text(), "a\uFFFD");
        QVERIFY(Nickname(" ").empty());
        QVERIFY(Nickname::fits("  " + std::string(24, 'x')));
        QVERIFY(!Nickname::fits(std::string(25, 'x')));
    }

    void caseAndCompositionDoNotMakeAnotherPerson() {
        QVERIFY(Nickname("JOSE\u0301") == Nickname("josé"));
        QVERIFY(Nickname("Jose") != Nickname("José"));
        QVERIFY(Nickname("Weiss") != Nickname("Weiß"));
        QVERIFY(Nickname("JOSE").looksLike(Nickname("José")));
        QVERIFY(!Nickname("Josué").looksLike(Nickname("José")));
    }

    void dropsWhatCannotBeSeenFromAStrangersName() {
        QCOMPARE(Nickname::received("A\u200Bna\a\nPaz\u202E\u202C").text(), "Ana Paz");
        QCOMPARE(Nickname::received("👩\u200D🚀").text(), "👩\u200D🚀");
    }

    // Stored players must neither merge nor split.
    void keysEveryCharacterAsReleaseOneDid() {
        for (char32_t point = 1; point < 0x30000; ++point) {
            const auto age = QChar::unicodeVersion(point);
            const bool foldedDifferentlySince = point == 0xfb05;
            if (age != QChar::Unicode_Unassigned && age <= QChar::Unicode_14_0 && !QChar::isSurrogate(point) &&
                !foldedDifferentlySince) {
                const QString name = 'a' + QString::fromUcs4(&point, 1) + 'Z';
                QVERIFY2(Nickname(name.toStdString()).key() == keyInReleaseOne(name),
                         qPrintable(QString::number(point, 16)));
            }
        }
    }

    void keysMixedNamesAsReleaseOneDid() {
        QVERIFY(testing::holds([] {
            const QString alphabet = "aEñÑİıßẞΣς \t\u00A0\u0301\u0323\u0308\u200B\u1100\u1161\u11A8";
            QString name;
            for (int length = *rc::gen::inRange(0, Nickname::longest); length > 0; --length) {
                name += alphabet[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, alphabet.size()))];
            }
            RC_ASSERT(Nickname(name.toStdString()).key() == keyInReleaseOne(name));
        }));
    }
};

TRIADA_TEST(NicknameTest)

} // namespace triada

#include "nickname_test.moc"
