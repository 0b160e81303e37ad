#include "ui/trivia/editor/answer_rows.h"

#include "services/editing/draft_changes.h"
#include "ui/trivia/editor/content_field.h"

#include <QRadioButton>

namespace triada::trivia {
namespace {

RichField* makeChoiceText(const QString& name, const QString& label, const Binding<Choice>& choice) {
    return bound(new RichField(name, label, RichField::Shape::Line), partOf(choice, &Choice::text));
}

// It shows only among choices that have part marks.
CreditBox* makeChoiceCredit(const RowPlace& place, const Binding<std::vector<Choice>>& choices, bool several) {
    const Binding<Choice> choice = itemOf(choices, place.index);
    auto* credit = new CreditBox(place.name("credit"), place.label,
                                 [choice](double percent) { partOf(choice, &Choice::percent).set(percent); });
    choices.watch([credit](const std::vector<Choice>& all) { credit->setVisible(hasWeights(all)); });
    choice.watch([credit, several](const Choice& shown) {
        if (credit->isHidden()) {
            return;
        }
        const double percent = shown.percent.value_or(0);
        credit->setEnabled(several || !shown.correct);
        if (several) {
            credit->display(percent, shown.correct ? 1 : -fullPercent, shown.correct ? fullPercent : 0);
        } else {
            credit->display(shown.correct ? fullPercent : percent, 0, fullPercent - 1);
        }
    });
    return credit;
}

// Level with the first line of a field that may grow.
void addBeside(QHBoxLayout& row, QWidget* widget, const QWidget& field) {
    widget->setMinimumHeight(field.minimumHeight());
    row.addWidget(widget, 0, Qt::AlignTop);
}

// Typing starts in the first field, and Enter leads from it to the last, and from there out of the row.
template <class Field>
QWidget* rowToTypeIn(QLayout* layout, const RowPlace& place, Field* first, Field* last) {
    QWidget* row = makeBox(layout);
    row->setFocusProxy(first);
    if (first != last) {
        QObject::connect(first, &Field::returnPressed, last, qOverload<>(&QWidget::setFocus));
    }
    QObject::connect(last, &Field::returnPressed, row, place.goOn);
    return row;
}

} // namespace

QWidget* AnswerRows::choice(const RowPlace& place, const Binding<std::vector<Choice>>& choices, Marking marking) {
    const Binding<Choice> item = itemOf(choices, place.index);
    RichField* text = makeChoiceText(place.name("answerText"), place.label, item);
    QHBoxLayout* row = makeRow({}, spacing::tiny);
    if (marking != Marking::None) {
        addBeside(*row, makeMark(place, choices, marking == Marking::Several), *text);
    }
    row->addWidget(marking == Marking::OneOfAGap ? static_cast<QWidget*>(text) : new ContentField(text, item), 1);
    if (marking != Marking::None) {
        addBeside(*row, makeChoiceCredit(place, choices, marking == Marking::Several), *text);
    }
    return rowToTypeIn(row, place, text, text);
}

QAbstractButton* AnswerRows::makeMark(const RowPlace& place, const Binding<std::vector<Choice>>& choices,
                                      bool several) {
    QAbstractButton* mark = several ? static_cast<QAbstractButton*>(new QCheckBox) : new QRadioButton;
    mark->setText(QString::number(place.index + 1));
    mark->setObjectName(place.name("right"));
    mark->setAccessibleName(tr("%1 is right").arg(place.label));
    mark->setMinimumWidth(QRadioButton("10").sizeHint().width());
    mark->setAutoExclusive(false); // A faulty question may have several marked, or none.
    QObject::connect(mark, &QAbstractButton::clicked, mark, [mark, choices, several, index = place.index] {
        mark->setChecked(mark->isChecked() || !several);
        choices.edit({}, [&](std::vector<Choice>& all) { markChoice(all, index, several); });
    });
    itemOf(choices, place.index).watch([mark](const Choice& shown) { mark->setChecked(shown.correct); });
    return mark;
}

QWidget* AnswerRows::answer(const RowPlace& place, const Binding<std::vector<Answer>>& answers,
                            const Watch<bool>& numeric) {
    const Binding<Answer> item = itemOf(answers, place.index);
    LineField* text = bound(new LineField(place.name("answerText"), place.label), partOf(item, &Answer::text));
    auto* plusMinus = new Label("±");
    LineField* tolerance =
        bound(new LineField(place.name("tolerance"), tr("Tolerance")), partOf(item, &Answer::tolerance));
    tolerance->setAccessibleName(tr("Tolerance of: %1").arg(place.label));
    auto* credit = new CreditBox(place.name("credit"), place.label,
                                 [item](double percent) { partOf(item, &Answer::percent).set(percent); });
    QWidget* row =
        rowToTypeIn(makeRow({{text, 3}, plusMinus, {tolerance, 2}, credit}, spacing::tiny), place, text, text);
    numeric([plusMinus, tolerance](bool isNumber) {
        plusMinus->setVisible(isNumber);
        tolerance->setVisible(isNumber);
    });
    answers.watch(
        [credit](const std::vector<Answer>& all) { credit->setVisible(all.size() != 1 || !all.front().isRight()); });
    item.watch([credit](const Answer& shown) { credit->display(shown.percent, 0, fullPercent); });
    return row;
}

QWidget* AnswerRows::unit(const RowPlace& place, const Binding<std::vector<OtherUnit>>& units,
                          const Watch<std::string>& mainUnit) {
    const Binding<OtherUnit> item = itemOf(units, place.index);
    auto* one = new Label;
    one->setWordWrap(false);
    mainUnit([one](const std::string& name) {
        constexpr int widest = 100;
        one->setText("1 " + one->fontMetrics().elidedText(QString::fromStdString(name), Qt::ElideRight, widest) + " =");
    });
    LineField* multiplier =
        bound(new LineField(place.name("multiplier"), tr("How many")), partOf(item, &OtherUnit::multiplier));
    LineField* name = bound(new LineField(place.name("name"), place.label), partOf(item, &OtherUnit::name));
    return rowToTypeIn(makeRow({one, multiplier, name}, spacing::tiny), place, multiplier, name);
}

QWidget* AnswerRows::pair(const RowPlace& place, const Binding<std::vector<Pair>>& pairs) {
    QHBoxLayout* row = makeRow({}, spacing::tiny);
    const auto addSide = [&](const char* name, const QString& label, Choice Pair::* member) {
        const Binding<Choice> item = partOf(itemOf(pairs, place.index), member);
        auto* side = new ContentField(makeChoiceText(place.name(name), label, item), item);
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // Equal halves, whatever they hold.
        row->addWidget(side, 1, Qt::AlignTop);
        return &side->text();
    };
    RichField* left = addSide("left", place.label, &Pair::left);
    addBeside(*row, new Label("→"), *left);
    RichField* right = addSide("match", tr("What goes with %1").arg(place.index + 1), &Pair::right);
    return rowToTypeIn(row, place, left, right);
}

QWidget* AnswerRows::gap(const RowPlace& place, const Binding<std::vector<Gap>>& gaps) {
    const Binding<Gap> item = itemOf(gaps, place.index);
    const QString prefix = place.name("gap");
    auto* title = new Label(place.label, TextRole::Strong);
    title->setHue(Hue::Teal);
    auto* kind = new QComboBox;
    kind->setObjectName(prefix + "kind");
    kind->setAccessibleName(tr("How to fill: %1").arg(place.label));
    kind->addItems({tr("Type a text"), tr("Type a number"), tr("Pick from a list")}); // As in GapKind.
    QObject::connect(kind, &QComboBox::activated, kind, [item](int index) {
        item.edit({}, [index](Gap& changed) { changeKind(changed, static_cast<GapKind>(index)); });
    });
    auto* answers = new RowList({prefix, {}, tr("Answer %1"), tr("Add an answer"), 1, maxAnswers},
                                partOf(item, &Gap::answers), answer, partOf(item, &Gap::numeric).watch);
    answers->addOption(makeFlag(prefix + "exact", tr("Exact"), partOf(item, &Gap::exact)));
    auto* choices = new RowList({prefix, {}, tr("Choice %1"), tr("Add a choice"), minChoices, maxPartChoices},
                                partOf(item, &Gap::choices), choice, Marking::OneOfAGap);
    item.watch([kind, answers, choices](const Gap& shown) {
        kind->setCurrentIndex(static_cast<int>(kindOf(shown)));
        answers->setVisible(shown.choices.empty());
        choices->setVisible(!shown.choices.empty());
    });
    return makeBox(makeColumn({makeBox(makeRow({title, nullptr, kind})), answers, choices}, spacing::tiny));
}

} // namespace triada::trivia
