#include "services/net/wire/fields.h"

#include "core/common/nickname.h"
#include "core/trivia/questions/unicode.h"
#include "services/net/wire/labels.h"
#include "services/questions/question_json.h"

#include <QJsonArray>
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
        QJsonArray names;
        for (const std::string& feature : features) {
            names.append(jsonText(feature));
        }
        object["features"] = names;
    }
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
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

int Field::number(int largest) const {
    const qint64 number = value_.toInteger(-1);
    require(number >= 0 && number <= largest);
    return spoiled() ? 0 : static_cast<int>(number);
}

Millis Field::time() const {
    return Millis(number(static_cast<int>(Millis(trivia::maxDuration).count())));
}

QString Field::string() const {
    require(absent() || value_.isString());
    return value_.toString();
}

std::string Field::text(int longest) const {
    std::string text = string().toStdString();
    require(std::ssize(text) <= longest || trivia::lengthOf(text) <= longest);
    return text;
}

std::vector<std::string> Field::features() const {
    constexpr int most = 100;
    const QJsonArray items = value_.toArray();
    require((absent() || value_.isArray()) && items.size() <= most);
    std::vector<std::string> texts;
    for (qsizetype index = 0; index < items.size() && !spoiled(); ++index) {
        texts.push_back(Field(items[index], spoiled_).text());
    }
    return texts;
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

trivia::Reply Field::reply() const {
    return read(trivia::replyFromJson);
}

} // namespace triada::net
