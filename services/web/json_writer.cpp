#include "services/web/json_writer.h"

#include "services/common/json.h"

#include <array>
#include <charconv>
#include <utility>

namespace triada::web {

QByteArray jsonOf(const QJsonValue& value) {
    const QByteArray wrapped = compactJson(QJsonArray{value});
    return wrapped.mid(1, wrapped.size() - 2);
}

JsonWriter& JsonWriter::text(std::string_view key, std::string_view utf8) {
    json(key, "\"");
    for (const char byte : utf8) {
        if (byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < ' ') {
            bytes_ += "\\u00" + QByteArray(1, byte).toHex();
        } else {
            bytes_ += byte;
        }
    }
    bytes_ += '"';
    return *this;
}

JsonWriter& JsonWriter::number(std::string_view key, qint64 value) {
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return json(key, QByteArrayView(digits.data(), end - digits.data()));
}

JsonWriter& JsonWriter::flag(std::string_view key, bool value) {
    return value ? json(key, "true") : *this;
}

JsonWriter& JsonWriter::json(std::string_view key, QByteArrayView written) {
    constexpr qsizetype usualSize = 1024;
    if (bytes_.isEmpty()) {
        bytes_.reserve(usualSize);
    }
    bytes_.append(bytes_.isEmpty() ? "{\"" : ",\"").append(key.data(), std::ssize(key)).append("\":").append(written);
    return *this;
}

QByteArray JsonWriter::finish() {
    return std::exchange(bytes_.append(bytes_.isEmpty() ? "{}" : "}"), {});
}

} // namespace triada::web
