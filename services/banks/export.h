#pragma once

#include "core/trivia/questions/bank.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QStringList>

namespace triada::banks {

// A bank in some format, with a warning for each kind of thing that the format cannot hold.
struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)

public:
    QByteArray bytes;
    QStringList warnings;

    // Adds the warning, with the number of questions affected, if there are any.
    void warnOf(const trivia::Bank& bank, bool (*affects)(const trivia::Question&), QString (*warning)(int count));
    void warnOfTitle(const trivia::Bank& bank);
    void warnOfPictures(const trivia::Bank& bank);
};

[[nodiscard]] bool hasOwnDuration(const trivia::Question& question);

} // namespace triada::banks
