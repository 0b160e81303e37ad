#include "services/net/wire/fields.h"

#include "core/common/nickname.h"
#include "services/common/json.h"
#include "services/net/wire/labels.h"

#include <QJsonDocument>

namespace triada::net {

QJsonValue jsonText(const std::string& text) {
    return QString::fromStdString(text);
}

QJsonValue jsonTime(Millis time) {
    return static_cast<qint64>(time.count());
}

void addFeatures(QJsonObject& object, const std::vector<std::string>& features) {
    if (!features.empty()) {
        object["features"] = jsonArrayOf(features, jsonText);
    }
}

Field Field::parse(const QByteArray& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json);
    return {document.object(), std::make_shared<bool>(!document.isObject())};
}

Field Field::operator[](const char* name) const {
    require(value_.isObject());
    return {value_[QLatin1String(name)], spoiled_};
}

bool Field::flag() const {
    require(absent() || value_.isBool());
    return value_.toBool();
}

int Field::between(int least, int largest) const {
    const qint64 number = value_.toInteger(std::numeric_limits<qint64>::min());
    require(number >= least && number <= largest);
    return spoiled() ? 0 : static_cast<int>(number);
}

Millis Field::time() const {
    return Millis(number(static_cast<int>(longestTime.count())));
}

QString Field::string() const {
    require(absent() || value_.isString());
    return value_.toString();
}

std::string Field::text(int longest) const {
    const QString text = string();
    require(text.size() <= longest || text.toUcs4().size() <= longest);
    return text.toStdString();
}

std::vector<std::string> Field::features() const {
    constexpr int most = 100;
    return list(most, [](const Field& feature) { return feature.text(); });
}

std::string Field::label(int longest) const {
    return tidyLabel(string(), longest).toStdString();
}

std::string Field::nickname() const {
    return Nickname::received(string().toStdString()).text();
}

std::string Field::base64(std::size_t mostBytes) const {
    const auto decoded = QByteArray::fromBase64Encoding(string().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    require(decoded && static_cast<std::size_t>(decoded.decoded.size()) <= mostBytes);
    return decoded.decoded.toStdString();
}

} // namespace triada::net
