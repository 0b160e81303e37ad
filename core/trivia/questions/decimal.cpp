#include "core/trivia/questions/decimal.h"

#include <algorithm>
#include <utility>

namespace triada::trivia {

Decimal::Decimal(bool negative, std::string digits, int exponent) {
    const std::size_t last = digits.find_last_not_of('0');
    if (last == std::string::npos) {
        return;
    }
    negative_ = negative;
    exponent_ = exponent + static_cast<int>(digits.size() - 1 - last);
    digits.erase(last + 1);
    digits.erase(0, digits.find_first_not_of('0'));
    digits_ = std::move(digits);
}

Decimal Decimal::half() const {
    std::string digits = digits_ + '0';
    int remainder = 0;
    for (char& digit : digits) {
        const int value = remainder * 10 + (digit - '0');
        digit = static_cast<char>('0' + value / 2);
        remainder = value % 2;
    }
    return {negative_, std::move(digits), exponent_ - 1};
}

std::string Decimal::toString() const {
    if (digits_.empty()) {
        return "0";
    }
    std::string text = digits_;
    if (exponent_ >= 0) {
        text.append(exponent_, '0');
    } else {
        const auto decimals = static_cast<std::size_t>(-exponent_);
        text.insert(0, std::max(decimals + 1, text.size()) - text.size(), '0');
        text.insert(text.size() - decimals, 1, '.');
    }
    return negative_ ? '-' + text : text;
}

Decimal Decimal::operator+(const Decimal& other) const {
    const int exponent = std::min(exponent_, other.exponent_);
    std::string larger = digits_ + std::string(exponent_ - exponent, '0');
    std::string smaller = other.digits_ + std::string(other.exponent_ - exponent, '0');
    const std::size_t width = std::max(larger.size(), smaller.size()) + 1;
    larger.insert(0, width - larger.size(), '0');
    smaller.insert(0, width - smaller.size(), '0');

    bool negative = negative_;
    if (larger < smaller) {
        std::swap(larger, smaller);
        negative = other.negative_;
    }
    const int direction = negative_ == other.negative_ ? 1 : -1;
    int carry = 0;
    for (std::size_t place = width; place-- > 0;) {
        const int value = (larger[place] - '0') + direction * (smaller[place] - '0') + carry;
        carry = value < 0 ? -1 : value / 10;
        larger[place] = static_cast<char>('0' + value - 10 * carry);
    }
    return {negative, std::move(larger), exponent};
}

Decimal Decimal::operator*(const Decimal& other) const {
    std::string product(digits_.size() + other.digits_.size(), '0');
    for (std::size_t row = digits_.size(); row-- > 0;) {
        int carry = 0;
        for (std::size_t column = other.digits_.size(); column-- > 0;) {
            char& digit = product[row + column + 1];
            const int value = (digit - '0') + (digits_[row] - '0') * (other.digits_[column] - '0') + carry;
            digit = static_cast<char>('0' + value % 10);
            carry = value / 10;
        }
        product[row] = static_cast<char>('0' + carry);
    }
    return {negative_ != other.negative_, std::move(product), exponent_ + other.exponent_};
}

std::strong_ordering Decimal::operator<=>(const Decimal& other) const {
    if (*this == other) {
        return std::strong_ordering::equal;
    }
    return (*this - other).negative_ ? std::strong_ordering::less : std::strong_ordering::greater;
}

} // namespace triada::trivia
