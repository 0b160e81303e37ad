#pragma once

#include "core/trivia/questions/bank.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QStringList>

namespace triada::banks {

// Something that a format cannot hold, or not as it is.
struct Caveat {
    bool (*affects)(const trivia::Draft&);
    const char* warning; // To be translated by Export, with %n for the number of questions affected.
};

// A bank in some format, with a warning for each kind of thing that the format cannot hold.
struct Export {
    Q_DECLARE_TR_FUNCTIONS(Export)

public:
    QByteArray bytes;
    QStringList warnings;

    // Adds the warning of each that affects any question.
    void warnOf(const trivia::Bank& bank, const std::vector<Caveat>& caveats);
    void warnOfTitle(const trivia::Bank& bank);
};

extern const Caveat lostPictures;

} // namespace triada::banks
