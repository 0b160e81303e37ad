#include "ui/trivia/editor/answer_forms.h"

#include "services/editing/draft_changes.h"
#include "ui/trivia/editor/answer_rows.h"
#include "ui/trivia/editor/fields.h"
#include "ui/trivia/editor/shortcuts.h"

#include <algorithm>

namespace triada::trivia {
namespace {

Watch<bool> always(bool value) {
    return [value](const Viewer<bool>& viewer) { viewer(value); };
}

class AnswerForms {
    Q_DECLARE_TR_FUNCTIONS(AnswerForms)

public:
    static QLayout* choices(const Binding<Draft>& draft, Marking marking) {
        const bool several = marking == Marking::Several;
        const QString caption = several ? tr("Choices. Mark all the right ones.") : tr("Choices. Mark the right one.");
        auto* rows = new RowList({{}, caption, tr("Choice %1"), tr("Add a choice"), minChoices, maxChoices},
                                 partOf(draft, &Draft::choices), AnswerRows::choice, marking);
        rows->addOption(makeFlag("shuffle", tr("Shuffle"), partOf(draft, &Draft::shuffle)));
        QCheckBox* weighted = makeCheckBox("weighted", tr("Part marks"));
        QObject::connect(weighted, &QCheckBox::clicked, rows, [draft, several](bool checked) {
            draft.edit({}, [&](Draft& changed) { setWeights(changed.choices, checked, several); });
        });
        rows->addOption(weighted);
        QHBoxLayout* offer = makeRow({{new Label(tr("Or is it true or false?"), TextRole::Muted), 1}});
        for (const bool truth : {true, false}) {
            QPushButton* button =
                makeButton(truth ? "isTrue" : "isFalse", truth ? tr("It is true") : tr("It is false"));
            offer->addWidget(button);
            QObject::connect(button, &QPushButton::clicked, rows, [draft, rows, truth] {
                draft.edit({}, [truth](Draft& changed) { makeTrueOrFalse(changed, truth); });
                rows->focusRow(truth ? 0 : 1);
            });
        }
        QWidget* trueOrFalse = makeBox(offer);
        draft.watch([weighted, trueOrFalse, several](const Draft& shown) {
            weighted->setChecked(hasWeights(shown.choices));
            trueOrFalse->setVisible(!several && isUnwritten(shown.choices));
        });
        return makeColumn({rows, trueOrFalse}, spacing::tiny);
    }

    static QLayout* number(const Binding<Draft>& draft) {
        RowList* rows = answers(draft, tr("Right answer, and how far off it may be"), true);
        rows->addOption(makeFlag("exact", tr("Only in this form"), partOf(draft, &Draft::exact)));
        const Binding<std::string> unit = partOf(draft, &Draft::unit);
        LineField* unitField = bound(new LineField("unit", tr("km, °C, years… (optional)")), unit);
        auto* otherUnits = new RowList(
            {"unit", tr("Other units that count"), tr("Other unit %1"), tr("Accept another unit"), 0, maxOtherUnits},
            partOf(draft, &Draft::otherUnits), AnswerRows::unit, unit.watch);
        draft.watch([otherUnits](const Draft& shown) {
            otherUnits->setVisible(!shown.unit.empty() || !shown.otherUnits.empty());
        });
        return makeColumn({rows, makeField(tr("Unit"), unitField), otherUnits}, spacing::tiny);
    }

    static QLayout* text(const Binding<Draft>& draft) {
        RowList* rows = answers(draft, tr("Answers. You can also list wrong or partly right ones."), false);
        auto* exact = makeFlag("exact", tr("Exact capitals, accents and punctuation"), partOf(draft, &Draft::exact));
        auto* card = makeFlag("card", tr("Vocabulary: an added article is wrong"), partOf(draft, &Draft::card));
        return makeColumn({rows, exact, card}, 0);
    }

    static QLayout* ordering(const Binding<Draft>& draft) {
        const QString caption = tr("The items, in their right order. Players get them shuffled.");
        return makeColumn({new RowList({{}, caption, tr("Item %1"), tr("Add an item"), minChoices, maxParts, true},
                                       partOf(draft, &Draft::choices), AnswerRows::choice, Marking::None)});
    }

    static QLayout* matching(const Binding<Draft>& draft) {
        const QString caption = tr("The pairs. Players get the right-hand side shuffled.");
        auto* pairs = new RowList({{}, caption, tr("Pair %1"), tr("Add a pair"), 1, maxParts},
                                  partOf(draft, &Draft::pairs), AnswerRows::pair);
        auto* spares = new RowList({"spare", tr("Spare answers, which match nothing"), tr("Spare answer %1"),
                                    tr("Add a spare answer"), 0, maxPartChoices},
                                   partOf(draft, &Draft::spares), AnswerRows::choice, Marking::None);
        return makeColumn({pairs, spares}, spacing::tiny);
    }

    static QLayout* gaps(const Binding<Draft>& draft, RichField& wording) {
        QPushButton* make = makeButton("makeGap", tr("Make a gap"), Icon::Plus);
        make->setFocusPolicy(Qt::TabFocus); // A click leaves the selection in view.
        bindKeys(*make, {Qt::CTRL | Qt::Key_G});
        QObject::connect(make, &QPushButton::clicked, &wording, [&wording] {
            wording.makeGap();
            wording.setFocus();
        });
        auto* hint = new Label(tr("Write the whole text, then select the words to hide."), TextRole::Muted);
        auto* rows = new RowList({{}, {}, tr("Gap %1"), {}, 0, maxParts}, partOf(draft, &Draft::gaps), AnswerRows::gap);
        QCheckBox* shuffle = makeFlag("shuffle", tr("Shuffle the lists"), partOf(draft, &Draft::shuffle));
        draft.watch([shuffle](const Draft& shown) {
            shuffle->setVisible(std::ranges::any_of(shown.gaps, [](const Gap& gap) { return !gap.choices.empty(); }));
        });
        return makeColumn({makeBox(makeRow({make, {hint, 1}})), rows, shuffle});
    }

private:
    static RowList* answers(const Binding<Draft>& draft, const QString& caption, bool numeric) {
        return new RowList({{}, caption, tr("Answer %1"), tr("Add an answer"), 1, maxAnswers},
                           partOf(draft, &Draft::answers), AnswerRows::answer, always(numeric));
    }
};

} // namespace

QWidget* makeAnswerForm(QuestionType type, const Binding<Draft>& draft, RichField& wording) {
    return makeBox(visitType(
        type, [&](kinds::SingleChoice) { return AnswerForms::choices(draft, Marking::One); },
        [&](kinds::MultipleChoice) { return AnswerForms::choices(draft, Marking::Several); },
        [&](kinds::Numeric) { return AnswerForms::number(draft); },
        [&](kinds::Textual) { return AnswerForms::text(draft); },
        [&](kinds::Ordering) { return AnswerForms::ordering(draft); },
        [&](kinds::Matching) { return AnswerForms::matching(draft); },
        [&](kinds::Gaps) { return AnswerForms::gaps(draft, wording); }));
}

QString titleOf(QuestionType type) {
    return visitType(
        type, [](kinds::SingleChoice) { return AnswerForms::tr("One right choice"); },
        [](kinds::MultipleChoice) { return AnswerForms::tr("Several right choices"); },
        [](kinds::Numeric) { return AnswerForms::tr("Type a number"); },
        [](kinds::Textual) { return AnswerForms::tr("Type a text"); },
        [](kinds::Ordering) { return AnswerForms::tr("Put in order"); },
        [](kinds::Matching) { return AnswerForms::tr("Match pairs"); },
        [](kinds::Gaps) { return AnswerForms::tr("Fill the gaps"); });
}

} // namespace triada::trivia
