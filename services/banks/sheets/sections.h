#pragma once

#include "services/banks/sheets/layout.h"

#include <span>

namespace triada::banks {

// A header and the rows that it heads.
struct Section {
    Layout layout;
    std::span<const Row> rows; // The header first, if there is one.
    bool headed = true;
    QString unsure;    // Why the layout is only a proposal, if it is.
    bool told = false; // The user said what the columns mean.

    [[nodiscard]] std::span<const Row> body() const { return rows.subspan(headed ? 1 : 0); }
    // Of the widest among the first rows.
    [[nodiscard]] qsizetype width() const;
    // Those that have no meaning, and something in them in one of these rows.
    [[nodiscard]] QList<int> unusedColumns(std::span<const Row> among) const;
    [[nodiscard]] QString heading(int column) const { return rows.front().cells.value(column); }

    // A row's texts, by what their columns mean, tidied of what exports leave in them.
    [[nodiscard]] QString text(const Row& row, Column role) const;
    [[nodiscard]] QStringList texts(const Row& row, Column role) const;
    [[nodiscard]] QStringList choices(const Row& row) const;
    [[nodiscard]] QStringList wrongChoices(const Row& row) const;
    // A row that a template numbers but nobody filled in, Quizizz's row of instructions, the header again, a total, or
    // the lower part of a row of merged cells.
    [[nodiscard]] bool isFiller(const Row& row) const;
};

[[nodiscard]] bool allEmpty(const QStringList& texts);

// One, unless tables were pasted one below another and the header comes again with its columns changed. None if the
// rows are no table at all.
[[nodiscard]] std::vector<Section> sectionsOf(const Table& table);

} // namespace triada::banks
