#pragma once

#include "core/common/time.h"
#include "services/net/wire/spellings.h"

#include <QJsonArray>
#include <QJsonObject>

#include <array>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace triada::net {

constexpr Millis longestTime{600'000};
constexpr int longestText = 4'000; // In characters, where a field has no limit of its own.

[[nodiscard]] QJsonValue jsonText(const std::string& text);
[[nodiscard]] QJsonValue jsonTime(Millis time);
// Left out if there are none, as release 1 leaves them out.
void addFeatures(QJsonObject& object, const std::vector<std::string>& features);

template <class Value, class Write = std::identity>
[[nodiscard]] QJsonValue orNull(const std::optional<Value>& value, Write write = {}) {
    return value ? QJsonValue(write(*value)) : QJsonValue();
}

// A JSON value from a peer. Reading it as what it is not gives a harmless value and spoils the whole document, so
// that a decoder reads straight through and asks once, at the end.
class Field {
public:
    // Anything but an object is spoiled from the start.
    [[nodiscard]] static Field parse(const QByteArray& json);

    [[nodiscard]] bool spoiled() const { return *spoiled_; }
    void require(bool condition) const { *spoiled_ = *spoiled_ || !condition; }

    [[nodiscard]] Field operator[](const char* name) const;
    [[nodiscard]] bool absent() const { return value_.isUndefined() || value_.isNull(); }
    [[nodiscard]] bool is(const char* word) const { return value_.toString() == QLatin1String(word); }

    [[nodiscard]] bool flag() const;
    [[nodiscard]] int number(int largest = std::numeric_limits<int>::max()) const { return between(0, largest); }
    [[nodiscard]] int between(int least, int largest) const;
    [[nodiscard]] Millis time() const;
    // Lengths are in characters. An absent text or list is an empty one.
    [[nodiscard]] std::string text(int longest = longestText) const;
    [[nodiscard]] std::vector<std::string> features() const;
    [[nodiscard]] std::string label(int longest) const; // Tidied, and cut if too long.
    [[nodiscard]] std::string nickname() const;
    [[nodiscard]] std::string base64(std::size_t mostBytes) const;

    template <class Read>
    [[nodiscard]] auto list(int most, Read read) const {
        const QJsonArray items = value_.toArray();
        require((absent() || value_.isArray()) && items.size() <= most);
        std::vector<decltype(read(*this))> values;
        for (qsizetype index = 0; index < items.size() && !spoiled(); ++index) {
            values.push_back(read(Field(items[index], spoiled_)));
        }
        return values;
    }

    template <class Enum, std::size_t Size>
    [[nodiscard]] Enum oneOf(const std::array<Spelling<Enum>, Size>& spellings) const {
        for (const auto& [value, word] : spellings) {
            if (is(word)) {
                return value;
            }
        }
        require(false);
        return {};
    }

    // Through a reader that gives nothing for what is ill made.
    template <class FromJson>
    [[nodiscard]] auto read(FromJson fromJson) const {
        auto value = fromJson(value_);
        require(value.has_value());
        return std::move(value).value_or(typename decltype(value)::value_type());
    }

    template <class Read>
    [[nodiscard]] auto ifPresent(Read read) const {
        return absent() ? std::nullopt : std::optional(std::invoke(read, *this));
    }

private:
    Field(QJsonValue value, std::shared_ptr<bool> spoiled) : value_(std::move(value)), spoiled_(std::move(spoiled)) {}
    [[nodiscard]] QString string() const;

    QJsonValue value_;
    std::shared_ptr<bool> spoiled_;
};

} // namespace triada::net
