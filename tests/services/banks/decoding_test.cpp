#include "services/banks/text/decoding.h"
#include "tests/services/banks/outline.h"
#include "tests/support/registry.h"

#include <QStringEncoder>

namespace triada::banks {

class DecodingTest : public QObject {
    Q_OBJECT

    static QString decoded(const QByteArray& bytes) { return QString::fromUtf8(decodeText(bytes).utf8); }

private slots:
    void readsUnicodeWithOrWithoutAMark() {
        const QString text = "<a>¿Perú? 😀 が</a>";
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                    QStringEncoder::Utf32LE, QStringEncoder::Utf32BE}) {
            QCOMPARE(decoded(QStringEncoder(encoding).encode(text)), text);
            QCOMPARE(decoded(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text)), text);
        }
    }

    void readsWindows1252() {
        QCOMPARE(decoded("\xBFPer\xFA? \x93\x80 5\x94 \xABJOS\xC9\xBB"), "¿Perú? “€ 5” «JOSÉ»");
        QCOMPARE(decoded("don\x92t \x96 won\x92t"), "don’t – won’t");
        QVERIFY(!decodeText("\xBFPer\xFA?").doubtful);
    }

    void mendsStrayBytesInUtf8() { QCOMPARE(decoded("¿Perú? Ωμέγα it\x92s"), "¿Perú? Ωμέγα it’s"); }

    void trustsTheBytesOverADeclaration() {
        QVERIFY(decoded("<?xml version='1.0' encoding='ISO-8859-1'?>ñ").endsWith("?>ñ"));
        QVERIFY(decoded("<?xml version='1.0' encoding='UTF-16'?>\xF1").endsWith("?>ñ"));
        QVERIFY(decoded("<?xml version='1.0' encoding='ISO-8859-1'?>\x80").endsWith("?>€"));
        QVERIFY(decoded("<?xml version='1.0' encoding='nonsense'?>\xF1").endsWith("?>ñ"));
    }

    void readsOtherCodePages() {
#ifndef Q_OS_WIN
        if (!QStringDecoder("IBM850").isValid()) {
            QSKIP("This Qt was built without ICU.");
        }
#endif
        QVERIFY(decoded("<?xml version='1.0' encoding='ISO-8859-15'?>\xA4").endsWith("?>€"));
        QVERIFY(decoded("<?xml version='1.0' encoding='windows-1251'?>\xE4\xE0").endsWith("?>да"));
        QCOMPARE(decoded("\xA8Qu\x82 a\xA4o? Per\xA3"), "¿Qué año? Perú");
        QCOMPARE(decoded("\xC0Qu\x8E a\x96o? M\x87s"), "¿Qué año? Más");
    }

    void saysWhenItGuesses() {
        verifyOutline("#Q \xD0\xDE\xF0\xFE?\n^ a\nA a\nB b", {"…| *a | b", "note 0: The file's encoding is a guess…"});
    }

    void unifiesLineEnds() { QCOMPARE(decoded("a\r\nb\rc\r\r\nd\n\x1A"), "a\nb\nc\nd\n"); }

    void mendsAClosingQuoteThatLostItsLastByte() { QCOMPARE(decodeText("“Sí\xE2\x80? o no?").utf8, "“Sí” o no?"); }
};

TRIADA_TEST(DecodingTest)

} // namespace triada::banks

#include "decoding_test.moc"
