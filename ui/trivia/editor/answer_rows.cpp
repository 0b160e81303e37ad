#include "ui/trivia/editor/answer_rows.h"

#include "services/editing/draft_changes.h"

#include <QRadioButton>

namespace triada::trivia {
namespace {

RichField* makeChoiceText(const QString& name, const QString& label, const Editor<Choice>& edit) {
    return bound(new RichField(name, label, RichField::Shape::Line), partOf(edit, &Choice::text));
}

// Level with the first line of a field that may grow.
void addBeside(QHBoxLayout& row, QWidget* widget, const QWidget& field) {
    widget->setMinimumHeight(field.minimumHeight());
    row.addWidget(widget, 0, Qt::AlignTop);
}

} // namespace

ChoiceRow::ChoiceRow(const RowPlace& place, const Editor<std::vector<Choice>>& edit, Marking marking)
    : marking_(marking), text_(makeChoiceText(place.name("answerText"), place.label, itemOf(edit, place.index))) {
    const int index = place.index;
    QHBoxLayout* row = makeRow({}, spacing::tiny);
    if (marking != Marking::None) {
        mark_ = marking == Marking::Several ? static_cast<QAbstractButton*>(new QCheckBox) : new QRadioButton;
        mark_->setText(QString::number(index + 1));
        mark_->setObjectName(place.name("right"));
        mark_->setAccessibleName(tr("%1 is right").arg(place.label));
        mark_->setMinimumWidth(QRadioButton("10").sizeHint().width());
        mark_->setAutoExclusive(false); // A faulty question may have several marked, or none.
        connect(mark_, &QAbstractButton::clicked, this, [this, edit, index] {
            const bool several = marking_ == Marking::Several;
            mark_->setChecked(mark_->isChecked() || !several);
            edit({}, [&](std::vector<Choice>& choices) { markChoice(choices, index, several); });
        });
        addBeside(*row, mark_, *text_);
    }
    if (marking != Marking::OneOfAGap) {
        content_ = new ContentField(text_, contentOf(itemOf(edit, index)));
    }
    row->addWidget(content_ != nullptr ? static_cast<QWidget*>(content_) : text_, 1);
    if (marking != Marking::None) {
        const auto editPercent = [item = itemOf(edit, index)](const QString& field, const Change<double>& change) {
            item(field, [&](Choice& choice) { change(choice.percent.emplace()); });
        };
        credit_ = new CreditBox(place.name("credit"), place.label, editPercent);
        addBeside(*row, credit_, *text_);
    }
    setLayout(row);
    setFocusProxy(text_);
    connect(text_, &RichField::returnPressed, this, place.goOn);
}

void ChoiceRow::display(const std::vector<Choice>& choices, int index) {
    const Choice& choice = choices[index];
    content_ != nullptr ? content_->display(contentIn(choice)) : text_->display(choice.text);
    if (marking_ == Marking::None) {
        return;
    }
    mark_->setChecked(choice.correct);
    const bool weighted = hasWeights(choices);
    credit_->setVisible(weighted);
    if (weighted && marking_ == Marking::Several) {
        credit_->display(choice.percent.value_or(0), choice.correct ? 1 : -fullPercent,
                         choice.correct ? fullPercent : 0);
    } else if (weighted) {
        credit_->setEnabled(!choice.correct);
        credit_->display(choice.correct ? fullPercent : choice.percent.value_or(0), 0, fullPercent - 1);
    }
}

AnswerRow::AnswerRow(const RowPlace& place, const Editor<std::vector<Answer>>& edit) {
    const Editor<Answer> item = itemOf(edit, place.index);
    text_ = bound(new LineField(place.name("answerText"), place.label), partOf(item, &Answer::text));
    tolerance_ = bound(new LineField(place.name("tolerance"), tr("Tolerance")), partOf(item, &Answer::tolerance));
    tolerance_->setAccessibleName(tr("Tolerance of: %1").arg(place.label));
    credit_ = new CreditBox(place.name("credit"), place.label, partOf(item, &Answer::percent));
    QHBoxLayout* row = makeRow({text_, plusMinus_, tolerance_, credit_}, spacing::tiny);
    row->setStretchFactor(text_, 3);
    row->setStretchFactor(tolerance_, 2);
    setLayout(row);
    setFocusProxy(text_);
    connect(text_, &QLineEdit::returnPressed, this, place.goOn);
}

void AnswerRow::display(const std::vector<Answer>& answers, int index, bool numeric) {
    const Answer& answer = answers[index];
    text_->display(answer.text);
    plusMinus_->setVisible(numeric);
    tolerance_->setVisible(numeric);
    tolerance_->display(answer.tolerance);
    credit_->setVisible(answers.size() > 1 || !answer.isRight());
    credit_->display(answer.percent, 0, fullPercent);
}

UnitRow::UnitRow(const RowPlace& place, const Editor<std::vector<OtherUnit>>& edit) {
    const Editor<OtherUnit> item = itemOf(edit, place.index);
    multiplier_ = bound(new LineField(place.name("multiplier"), tr("How many")), partOf(item, &OtherUnit::multiplier));
    name_ = bound(new LineField(place.name("name"), place.label), partOf(item, &OtherUnit::name));
    one_->setWordWrap(false);
    setLayout(makeRow({one_, multiplier_, name_}, spacing::tiny));
    setFocusProxy(multiplier_);
    connect(multiplier_, &QLineEdit::returnPressed, name_, qOverload<>(&QWidget::setFocus));
    connect(name_, &QLineEdit::returnPressed, this, place.goOn);
}

void UnitRow::display(const std::vector<OtherUnit>& units, int index, const QString& mainUnit) {
    constexpr int widestUnit = 100;
    one_->setText("1 " + fontMetrics().elidedText(mainUnit, Qt::ElideRight, widestUnit) + " =");
    multiplier_->display(units[index].multiplier);
    name_->display(units[index].name);
}

PairRow::PairRow(const RowPlace& place, const Editor<std::vector<Pair>>& edit) {
    const auto makeSide = [&](const char* name, const QString& label, Choice Pair::* side) {
        const Editor<Choice> choice = partOf(itemOf(edit, place.index), side);
        return new ContentField(makeChoiceText(place.name(name), label, choice), contentOf(choice));
    };
    left_ = makeSide("left", place.label, &Pair::left);
    right_ = makeSide("match", tr("What goes with %1").arg(place.index + 1), &Pair::right);
    QHBoxLayout* row = makeRow({}, spacing::tiny);
    row->addWidget(left_, 1, Qt::AlignTop);
    addBeside(*row, new Label("→"), left_->text());
    row->addWidget(right_, 1, Qt::AlignTop);
    for (ContentField* side : {left_, right_}) {
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // Equal halves, whatever they hold.
    }
    setLayout(row);
    setFocusProxy(&left_->text());
    connect(&left_->text(), &RichField::returnPressed, &right_->text(), qOverload<>(&QWidget::setFocus));
    connect(&right_->text(), &RichField::returnPressed, this, place.goOn);
}

void PairRow::display(const std::vector<Pair>& pairs, int index) {
    left_->display(contentIn(pairs[index].left));
    right_->display(contentIn(pairs[index].right));
}

GapRow::GapRow(const RowPlace& place, const Editor<std::vector<Gap>>& edit) {
    const Editor<Gap> gap = itemOf(edit, place.index);
    const QString prefix = place.name("gap");
    kind_->setObjectName(prefix + "kind");
    kind_->setAccessibleName(tr("How to fill: %1").arg(place.label));
    kind_->addItems({tr("Type a text"), tr("Type a number"), tr("Pick from a list")}); // As in GapKind.
    answers_ = new RowList<AnswerRow>({prefix, {}, tr("Answer %1"), tr("Add an answer"), 1, maxAnswers},
                                      partOf(gap, &Gap::answers));
    exact_ = makeFlag(prefix + "exact", tr("Exact"), partOf(gap, &Gap::exact));
    answers_->addOption(exact_);
    choices_ = new RowList<ChoiceRow>({prefix, {}, tr("Choice %1"), tr("Add a choice"), minChoices, maxPartChoices},
                                      partOf(gap, &Gap::choices), Marking::OneOfAGap);
    auto* title = new Label(place.label, TextRole::Strong);
    title->setHue(Hue::Teal);
    setLayout(makeColumn({makeBox(makeRow({title, nullptr, kind_})), answers_, choices_}, spacing::tiny));
    connect(kind_, &QComboBox::activated, this,
            [gap](int kind) { gap({}, [kind](Gap& changed) { changeKind(changed, static_cast<GapKind>(kind)); }); });
}

void GapRow::display(const std::vector<Gap>& gaps, int index) {
    const Gap& gap = gaps[index];
    kind_->setCurrentIndex(static_cast<int>(kindOf(gap)));
    answers_->setVisible(gap.choices.empty());
    answers_->display(gap.answers, gap.numeric);
    exact_->setChecked(gap.exact);
    choices_->setVisible(!gap.choices.empty());
    choices_->display(gap.choices);
}

} // namespace triada::trivia
