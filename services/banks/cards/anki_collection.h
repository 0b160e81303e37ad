#pragma once

#include "services/banks/import.h"

// The SQLite database inside an Anki package, in its old layout (note types as JSON) and its new one (as tables).
namespace triada::banks {

struct AnkiCard {
    QString deck;
    QString frontTemplate;
    QString backTemplate;
    QHash<QString, QString> fields; // By name.
    qint64 note = 0;
};

// Hands over each card, those of one note together, and reports the progress.
void forEachAnkiCard(const QByteArray& database, Import& import, const std::function<void(const AnkiCard&)>& use);

// The length-delimited fields with that number in a Protocol Buffers message, as far as it is well formed.
[[nodiscard]] QByteArrayList protobufFields(QByteArrayView message, quint64 number);

} // namespace triada::banks
