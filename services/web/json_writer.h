#pragma once

#include <QByteArray>
#include <QJsonValue>

#include <string_view>

namespace triada::web {

// Compact JSON of any value.
[[nodiscard]] QByteArray jsonOf(const QJsonValue& value);

// Writes one JSON object. Unlike QJsonObject it takes parts that are already written, so a question that goes to 500
// pupils is written once. Keys are not escaped.
class JsonWriter {
public:
    JsonWriter& text(std::string_view key, std::string_view utf8);
    JsonWriter& number(std::string_view key, qint64 value);
    // Left out unless it is true.
    JsonWriter& flag(std::string_view key, bool value);
    JsonWriter& json(std::string_view key, QByteArrayView written);

    [[nodiscard]] QByteArray finish();

private:
    QByteArray bytes_;
};

} // namespace triada::web
