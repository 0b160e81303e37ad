#pragma once

#include "ui/trivia/editor/content_field.h"
#include "ui/trivia/editor/row_list.h"

// The rows of a question's answers. Each is made and shown by a RowList.
namespace triada::trivia {

// How many of a list's choices may be marked right. An item to order has no mark, and a gap's choice no picture.
enum class Marking { None, One, Several, OneOfAGap };

class ChoiceRow : public QWidget {
    Q_OBJECT

public:
    using Item = Choice;

    ChoiceRow(const RowPlace& place, const Editor<std::vector<Choice>>& edit, Marking marking);
    void display(const std::vector<Choice>& choices, int index);

private:
    Marking marking_;
    QAbstractButton* mark_ = nullptr;
    RichField* text_;
    ContentField* content_ = nullptr;
    CreditBox* credit_ = nullptr;
};

class AnswerRow : public QWidget {
    Q_OBJECT

public:
    using Item = Answer;

    AnswerRow(const RowPlace& place, const Editor<std::vector<Answer>>& edit);
    void display(const std::vector<Answer>& answers, int index, bool numeric);

private:
    LineField* text_;
    Label* plusMinus_ = new Label("±");
    LineField* tolerance_;
    CreditBox* credit_;
};

class UnitRow : public QWidget {
    Q_OBJECT

public:
    using Item = OtherUnit;

    UnitRow(const RowPlace& place, const Editor<std::vector<OtherUnit>>& edit);
    void display(const std::vector<OtherUnit>& units, int index, const QString& mainUnit);

private:
    Label* one_ = new Label;
    LineField* multiplier_;
    LineField* name_;
};

class PairRow : public QWidget {
    Q_OBJECT

public:
    using Item = Pair;

    PairRow(const RowPlace& place, const Editor<std::vector<Pair>>& edit);
    void display(const std::vector<Pair>& pairs, int index);

private:
    ContentField* left_;
    ContentField* right_;
};

class GapRow : public QWidget {
    Q_OBJECT

public:
    using Item = Gap;

    GapRow(const RowPlace& place, const Editor<std::vector<Gap>>& edit);
    void display(const std::vector<Gap>& gaps, int index);

private:
    QComboBox* kind_ = new QComboBox;
    RowList<AnswerRow>* answers_;
    QCheckBox* exact_;
    RowList<ChoiceRow>* choices_;
};

} // namespace triada::trivia
