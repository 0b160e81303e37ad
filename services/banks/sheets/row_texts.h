#pragma once

#include "services/banks/sheets/sections.h"

namespace triada::banks {

// The texts of a section's rows, by what their columns mean, tidied of what exports leave in them.
class RowTexts {
public:
    explicit RowTexts(const Section& section) : section_(section), layout_(section.layout) {}

    [[nodiscard]] QString text(const Row& row, Column role) const;
    [[nodiscard]] QStringList texts(const Row& row, Column role) const;
    [[nodiscard]] QStringList choices(const Row& row) const;
    [[nodiscard]] QStringList wrongChoices(const Row& row) const;

    // A row that a template numbers but nobody filled in, Quizizz's row of instructions, the header again, a total, or
    // the lower part of a row of merged cells.
    [[nodiscard]] bool isFiller(const Row& row) const;

private:
    [[nodiscard]] QString tidied(QString cell, const Row& row, Column role) const;

    const Section& section_;
    const Layout& layout_;
};

[[nodiscard]] bool allEmpty(const QStringList& texts);

} // namespace triada::banks
