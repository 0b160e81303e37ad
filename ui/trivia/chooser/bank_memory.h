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

    // What was said of any file with the same layout, and of this file above all.
    [[nodiscard]] LoadOptions optionsFor(const QString& path) const;
    void tell(const QString& path, const Instruction& instruction);
    void forgive(const QString& path, BankProblem::Reason reason);
    void forgiveNothing(const QString& path);
    // Release 1 kept the right choice's column by file. Gives whether there was one for a part that waits.
    bool adoptRightChoice(const QString& path, const std::vector<FilePart>& parts);

private:
    Preferences& preferences_;
};

} // namespace triada::trivia
