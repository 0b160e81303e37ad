#include "services/store/database.h"
#include "tests/services/banks/outline.h"
#include "tests/services/banks/workbook.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTemporaryDir>

#include <zstd.h>

namespace triada::banks {

class AnkiPackageTest : public QObject {
    Q_OBJECT

    static QByteArray databaseOf(const QStringList& statements) {
        const QTemporaryDir folder;
        store::Database(folder.filePath("deck"), {statements}, [](const QString& message) {
            qFatal("%s", qPrintable(message));
        }).write([] {});
        return testing::readFile(folder.filePath("deck"));
    }

    static QByteArray squeezed(const QByteArray& bytes) {
        QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
        return packed.left(
            static_cast<qsizetype>(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1)));
    }

    static QByteArray field(char number, const QByteArray& bytes) {
        return QByteArray(1, static_cast<char>(number << 3 | 2)) + static_cast<char>(bytes.size()) + bytes;
    }

    const QStringList notesAndCards_{
        "CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds)", "CREATE TABLE cards (nid, ord, did, odid DEFAULT 0)",
        "INSERT INTO notes VALUES (1, 7, 'Perú' || char(31) || 'Lima' || char(31) || '<img src=\"la%20bandera.png\">')",
        "INSERT INTO cards (nid, ord, did) VALUES (1, 0, 3), (1, 1, 3)"};
    const QByteArray capitalFront_ = "Capital de {{País}}{{#Nada}}oculto{{/Nada}}";
    const QByteArray capitalBack_ = "{{FrontSide}}<hr id=answer>{{Bandera}}{{Capital}}";
    const QByteArray flagFront_ = "¿De quién es? {{Bandera}}{{type:País}}";
    const QStringList bothCards_{"[América] Capital de Perú = Lima", "[América] ¿De quién es? = Perú + picture"};

private slots:
    void readsTheOldLayout() {
        const QByteArray models =
            "{'7': {'flds': [{'name': 'País'}, {'name': 'Capital'}, {'name': 'Bandera'}], 'tmpls': [{'qfmt': '" +
            capitalFront_ + "', 'afmt': '" + capitalBack_ + "'}, {'qfmt': '" + flagFront_ +
            "', 'afmt': '{{Capital}}'}]}, '8': {'flds': [{'name': 'T'}], 'tmpls': [{'qfmt': '{{cloze:T}}'}]}}";
        const QByteArray deck = databaseOf(
            notesAndCards_ + QStringList{"CREATE TABLE col (models, decks)",
                                         "INSERT INTO col VALUES ('" + QByteArray(models).replace('\'', '"') +
                                             "', '{\"3\": {\"name\": \"Mundo::América\"}}')",
                                         "INSERT INTO notes VALUES (2, 8, '{{c1::a}} y {{c2::b}}')",
                                         "INSERT INTO cards VALUES (2, 0, 3, 0), (2, 1, 3, 0)"});
        const QByteArray file = zipOf(
            {{"collection.anki2", deck}, {"media", "{\"0\": \"la bandera.png\"}"}, {"0", encodedImage({20, 20})}});
        verifyOutline(file, bothCards_ + QStringList{"[América] _____ y b = a", "[América] a y _____ = b"});
        QCOMPARE(bankOf(file).title, "Mundo");
    }

    void readsTheNewLayout() {
        const QByteArray deck =
            databaseOf(notesAndCards_ +
                       QStringList{"CREATE TABLE fields (ntid, ord, name)",
                                   "CREATE TABLE templates (ntid, ord, config)", "CREATE TABLE decks (id, name)",
                                   "INSERT INTO fields VALUES (7, 0, 'País'), (7, 1, 'Capital'), (7, 2, 'Bandera')",
                                   "INSERT INTO decks VALUES (3, 'Mundo' || char(31) || 'América')",
                                   "INSERT INTO templates VALUES (7, 0, x'" +
                                       (field(1, capitalFront_) + field(2, capitalBack_)).toHex() + "'), (7, 1, x'" +
                                       field(1, flagFront_).toHex() + "')"});
        verifyOutline(zipOf({{"collection.anki2", "stand-in"},
                             {"collection.anki21b", squeezed(deck)},
                             {"media", squeezed(field(1, field(1, "otra.png")) + field(1, field(1, "la bandera.png")))},
                             {"1", squeezed(encodedImage({20, 20}))}}),
                      bothCards_);
    }

    void refusesADamagedDeck() {
        verifyOutline(zipOf({{"collection.anki2", "not a database, though long enough to be looked at"}}),
                      {"error 0: The deck's database is damaged."});
        verifyOutline(zipOf({{"collection.anki21b", squeezed(databaseOf(notesAndCards_)).chopped(9)}}),
                      {"error 0: The deck is damaged or cut short."});
    }

    void runsNoViewInATablesPlace() {
        const QByteArray deck = databaseOf(
            {"CREATE TABLE col (models, decks)",
             "CREATE VIEW cards AS WITH RECURSIVE endless (n) AS (SELECT 1 UNION ALL SELECT n FROM endless) SELECT n FROM endless"});
        verifyOutline(zipOf({{"collection.anki2", deck}}), {"error 0: The deck's database is damaged."});
    }
};

TRIADA_TEST(AnkiPackageTest)

} // namespace triada::banks

#include "anki_package_test.moc"
