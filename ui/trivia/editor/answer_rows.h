#pragma once

#include "ui/trivia/editor/row_list.h"

#include <QCoreApplication>

namespace triada::trivia {

// How many of a list's choices may be marked right. An item to order has no mark, and a gap's choice no picture.
enum class Marking { None, One, Several, OneOfAGap };

// Each makes one row of a question's answers, for a RowList.
class AnswerRows {
    Q_DECLARE_TR_FUNCTIONS(AnswerRows)

public:
    static QWidget* choice(const RowPlace& place, const Binding<std::vector<Choice>>& choices, Marking marking);
    static QWidget* answer(const RowPlace& place, const Binding<std::vector<Answer>>& answers,
                           const Watch<bool>& numeric);
    static QWidget* unit(const RowPlace& place, const Binding<std::vector<OtherUnit>>& units,
                         const Watch<std::string>& mainUnit);
    static QWidget* pair(const RowPlace& place, const Binding<std::vector<Pair>>& pairs);
    static QWidget* gap(const RowPlace& place, const Binding<std::vector<Gap>>& gaps);

private:
    static QAbstractButton* makeMark(const RowPlace& place, const Binding<std::vector<Choice>>& choices, bool several);
};

} // namespace triada::trivia
