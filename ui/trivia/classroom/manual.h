#pragma once

#include <QCoreApplication>

#include <vector>

namespace triada::trivia {

// What the program tells a teacher about running a class.
class ClassManual {
    Q_DECLARE_TR_FUNCTIONS(ClassManual)

public:
    struct Advice {
        QString heading;
        QString text;
    };

    // What may keep phones from reaching this computer, the likeliest first.
    [[nodiscard]] static std::vector<Advice> connectionAdvice();
    [[nodiscard]] static QString rules(); // Markdown.
};

} // namespace triada::trivia
