#pragma once

#include "ui/common/page.h"

namespace triada::trivia {

// A page of this game: the help offers its rules.
class TriviaPage : public Page {
    Q_OBJECT

public:
    TriviaPage(const Context& context, const QString& title);

    [[nodiscard]] static QString gameTitle();
    [[nodiscard]] static QString tagline();
    [[nodiscard]] static QString gameRules(); // Markdown.

protected:
    // Fills the body with `content`, centred and no wider than `maxWidth`.
    void centre(QWidget* content, int maxWidth);

    struct Growth {
        qreal scale = 1; // Against the smallest window.
        qreal textPixels = 0;
    };
    // Fits the margins and gaps of the column that holds a question to the page, and says how its parts should grow.
    Growth fitQuestionColumn(QLayout& column) const;
};

} // namespace triada::trivia
