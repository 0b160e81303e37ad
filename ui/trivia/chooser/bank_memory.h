#pragma once

#include "services/banks/bank_files.h"
#include "ui/common/preferences.h"

namespace triada::trivia {

// What is remembered about banks from one run to the next.
class BankMemory {
public:
    static constexpr int maxRecent = 8;

    explicit BankMemory(Preferences& preferences) : preferences_(preferences) {}

    // Empty stands for the shipped bank, which changes with the language.
    [[nodiscard]] QString chosen() const;
    void choose(const QString& path);

    [[nodiscard]] QStringList recent() const; // Newest first.
    void addRecent(const QString& path, const QString& title);
    [[nodiscard]] QString titleOf(const QString& recentPath) const; // As it was when last opened. May be empty.

    // An answer holds for as long as the sheet keeps the columns that it was given for.
    [[nodiscard]] std::optional<int> rightChoice(const RightChoiceNeeded& sheet) const;
    void setRightChoice(const RightChoiceNeeded& sheet, int column);

private:
    Preferences& preferences_;
};

} // namespace triada::trivia
