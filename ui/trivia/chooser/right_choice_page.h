#pragma once

#include "services/banks/bank_files.h"
#include "ui/common/page.h"

class QTableWidget;

namespace triada::trivia {

// Asks which column of a sheet holds the right answers. None is picked beforehand: that would be a guess.
class RightChoicePage : public Page {
    Q_OBJECT

public:
    RightChoicePage(const Context& context, RightChoiceNeeded sheet, std::optional<int> earlier,
                    const std::function<void(int column)>& chosen);

    // Its header, or its number if it has none.
    [[nodiscard]] static QString columnName(const RightChoiceNeeded& sheet, int column);

private:
    void pick(int column);
    void fillPreview();

    RightChoiceNeeded sheet_;
    int column_ = -1;
    QTableWidget* preview_;
    QPushButton* confirm_;
};

} // namespace triada::trivia
