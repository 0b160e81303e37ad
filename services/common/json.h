#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace triada {

// What `write` makes of each item, in order.
template <class Items, class Write>
[[nodiscard]] QJsonArray jsonArrayOf(const Items& items, Write write) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(write(item));
    }
    return array;
}

// An object or an array on one line, in UTF-8.
template <class Json>
[[nodiscard]] QByteArray compactJson(const Json& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

} // namespace triada
