#pragma once

#include <string> // Also <compare>, which the moc of Qt 6.4 cannot parse when it is named.

namespace triada::trivia {

// An exact decimal number of any length: in binary floating point, 0.4 is further than 0.1 from 0.3.
class Decimal {
public:
    Decimal() = default;
    // digits × 10^exponent, where digits holds only 0 to 9.
    Decimal(bool negative, std::string digits, int exponent);

    [[nodiscard]] Decimal magnitude() const { return {false, digits_, exponent_}; }
    [[nodiscard]] Decimal half() const;
    // The shortest plain spelling, with a point: "-0.25", "1500".
    [[nodiscard]] std::string toString() const;

    Decimal operator-() const { return {!negative_, digits_, exponent_}; }
    Decimal operator+(const Decimal& other) const;
    Decimal operator-(const Decimal& other) const { return *this + -other; }
    Decimal operator*(const Decimal& other) const;

    bool operator==(const Decimal&) const = default;
    std::strong_ordering operator<=>(const Decimal& other) const;

private:
    // Neither end of digits_ is a 0, so each value has one form. Zero has no digits and no sign.
    bool negative_ = false;
    std::string digits_;
    int exponent_ = 0;
};

} // namespace triada::trivia
