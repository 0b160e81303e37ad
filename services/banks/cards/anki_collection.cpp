#include "services/banks/cards/anki_collection.h"

#include "services/banks/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QTemporaryDir>

namespace triada::banks {
namespace {

struct NoteType {
    QStringList fields;
    QList<std::pair<QString, QString>> templates; // Front and back.
};

// The database is a stranger's. SQLite can only read it from a file, so it gets a private copy under a name of ours.
class AnkiCollection {
    Q_DECLARE_TR_FUNCTIONS(AnkiCollection)

public:
    AnkiCollection(const QByteArray& bytes, Import& import)
        : import_(import), database_(QSqlDatabase::addDatabase("QSQLITE", folder_.path())) {
        QFile copy(folder_.filePath("collection"));
        if (!folder_.isValid() || !copy.open(QIODevice::WriteOnly) || copy.write(bytes) != bytes.size() ||
            !copy.flush()) {
            import.refuse(Refusal{0, tr("There is no room in the temporary folder to unpack the deck.")});
            return;
        }
        copy.close();
        database_.setDatabaseName(copy.fileName());
        database_.open();
        // A view could run for ever in a table's place, and names sort by a collation that only Anki has.
        run("PRAGMA writable_schema = ON");
        run("DELETE FROM sqlite_master WHERE sql NOT LIKE 'CREATE TABLE%' OR type IS NOT 'table'");
        run("UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '')");
        database_.close();
        database_.open();
    }

    ~AnkiCollection() {
        database_ = {};
        QSqlDatabase::removeDatabase(folder_.path());
    }
    Q_DISABLE_COPY_MOVE(AnkiCollection)

    void forEachCard(const std::function<void(const AnkiCard&)>& use) {
        database_.tables().contains("templates") ? readTables() : readJson();
        int count = 0;
        run("SELECT count(*) FROM cards", [&](const QSqlQuery& row) { count = row.value(0).toInt(); });
        if (count > maxQuestions) {
            import_.refuse(Refusal{0, Causes::tooManyQuestions()});
        }
        int done = 0;
        run("SELECT nid, mid, flds, ord, iif(odid, odid, did) FROM cards JOIN notes ON notes.id = nid ORDER BY nid, ord",
            [&](const QSqlQuery& row) {
                const NoteType type = types_.value(row.value(1).toLongLong());
                const auto [front, back] = type.templates.value(row.value(3).toInt(), type.templates.value(0));
                AnkiCard card{decks_.value(row.value(4).toLongLong()), front, back, {}, row.value(0).toLongLong()};
                const QStringList values = row.value(2).toString().split(u'\x1f');
                for (qsizetype index = 0; index < type.fields.size(); ++index) {
                    card.fields.insert(type.fields[index], values.value(index));
                }
                if (import_.proceed(done++, count)) {
                    use(card);
                }
            });
    }

private:
    void run(const QString& sql, const std::function<void(const QSqlQuery&)>& useRow = {}) {
        if (import_.stopped()) {
            return;
        }
        QSqlQuery query(database_);
        query.setForwardOnly(true);
        for (query.exec(sql); useRow && query.next() && !import_.stopped();) {
            useRow(query);
        }
        if (query.lastError().isValid()) {
            import_.refuse(Refusal{0, tr("The deck's database is damaged.")});
        }
    }

    void readTables() {
        run("SELECT ntid, name FROM fields ORDER BY ntid, ord",
            [this](const QSqlQuery& row) { types_[row.value(0).toLongLong()].fields += row.value(1).toString(); });
        run("SELECT ntid, config FROM templates ORDER BY ntid, ord", [this](const QSqlQuery& row) {
            const QByteArray config = row.value(1).toByteArray();
            types_[row.value(0).toLongLong()].templates.emplace_back(protobufFields(config, 1).value(0),
                                                                     protobufFields(config, 2).value(0));
        });
        run("SELECT id, name FROM decks", [this](const QSqlQuery& row) {
            decks_.insert(row.value(0).toLongLong(), row.value(1).toString().replace(u'\x1f', "::"));
        });
    }

    void readJson() {
        run("SELECT models, decks FROM col LIMIT 1", [this](const QSqlQuery& row) {
            const QJsonObject models = QJsonDocument::fromJson(row.value(0).toByteArray()).object();
            for (auto model = models.begin(); model != models.end(); ++model) {
                NoteType& type = types_[model.key().toLongLong()];
                for (const auto& field : model->toObject().value("flds").toArray()) {
                    type.fields += field.toObject().value("name").toString();
                }
                for (const auto& sides : model->toObject().value("tmpls").toArray()) {
                    type.templates.emplace_back(sides.toObject().value("qfmt").toString(),
                                                sides.toObject().value("afmt").toString());
                }
            }
            const QJsonObject decks = QJsonDocument::fromJson(row.value(1).toByteArray()).object();
            for (auto deck = decks.begin(); deck != decks.end(); ++deck) {
                decks_.insert(deck.key().toLongLong(), deck->toObject().value("name").toString());
            }
        });
    }

    Import& import_;
    QTemporaryDir folder_;
    QSqlDatabase database_;
    QHash<qint64, NoteType> types_;
    QHash<qint64, QString> decks_;
};

std::optional<quint64> takeVarint(QByteArrayView& bytes) {
    quint64 value = 0;
    for (int shift = 0; shift < 64 && !bytes.isEmpty(); shift += 7) {
        const auto byte = static_cast<quint8>(bytes.front());
        bytes = bytes.sliced(1);
        value |= quint64{byte & 0x7fU} << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace

void forEachAnkiCard(const QByteArray& database, Import& import, const std::function<void(const AnkiCard&)>& use) {
    AnkiCollection(database, import).forEachCard(use);
}

QByteArrayList protobufFields(QByteArrayView message, quint64 number) {
    enum WireType { Varint = 0, EightBytes = 1, Delimited = 2, FourBytes = 5 };
    QByteArrayList found;
    while (const auto tag = takeVarint(message)) {
        const auto type = static_cast<int>(*tag & 7);
        const auto value = type == Varint || type == Delimited ? takeVarint(message)
                                                               : std::optional<quint64>(type == FourBytes ? 4 : 8);
        const quint64 length = type == Varint ? 0 : value.value_or(0);
        if (!value || length > static_cast<quint64>(message.size())) {
            break;
        }
        if (type == Delimited && *tag >> 3 == number) {
            found += message.first(static_cast<qsizetype>(length)).toByteArray();
        }
        message = message.sliced(static_cast<qsizetype>(length));
    }
    return found;
}

} // namespace triada::banks
