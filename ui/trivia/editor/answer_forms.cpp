#include "ui/trivia/editor/answer_forms.h"

#include "services/editing/draft_changes.h"
#include "ui/trivia/editor/answer_rows.h"
#include "ui/trivia/editor/shortcuts.h"

namespace triada::trivia {
namespace {

class ChoicesForm final : public AnswerForm {
    Q_DECLARE_TR_FUNCTIONS(AnswerForm)

public:
    ChoicesForm(const Editor<Draft>& edit, Marking marking) : several_(marking == Marking::Several) {
        const QString caption = several_ ? tr("Choices. Mark all the right ones.") : tr("Choices. Mark the right one.");
        rows_ = new RowList<ChoiceRow>({{}, caption, tr("Choice %1"), tr("Add a choice"), minChoices, maxChoices},
                                       partOf(edit, &Draft::choices), marking);
        shuffle_ = makeFlag("shuffle", tr("Shuffle"), partOf(edit, &Draft::shuffle));
        weighted_->setObjectName("weighted");
        connect(weighted_, &QCheckBox::clicked, this, [this, edit](bool weighted) {
            edit({}, [&](Draft& draft) { setWeights(draft.choices, weighted, several_); });
        });
        rows_->addOption(shuffle_);
        rows_->addOption(weighted_);
        QHBoxLayout* statement = makeRow({new Label(tr("Or is it true or false?"), TextRole::Muted)});
        statement->setStretch(0, 1);
        for (const bool truth : {true, false}) {
            QPushButton* button =
                makeButton(truth ? "isTrue" : "isFalse", truth ? tr("It is true") : tr("It is false"));
            statement->addWidget(button);
            connect(button, &QPushButton::clicked, this, [this, edit, truth] {
                edit({}, [truth](Draft& draft) { makeTrueOrFalse(draft, truth); });
                rows_->focusRow(truth ? 0 : 1);
            });
        }
        statement_ = makeBox(statement);
        setLayout(makeColumn({rows_, statement_}, spacing::tiny));
    }

    void display(const Draft& draft) override {
        rows_->display(draft.choices);
        shuffle_->setChecked(draft.shuffle);
        weighted_->setChecked(hasWeights(draft.choices));
        statement_->setVisible(!several_ && isUnwritten(draft.choices));
    }

private:
    bool several_;
    RowList<ChoiceRow>* rows_;
    QCheckBox* shuffle_;
    QCheckBox* weighted_ = new QCheckBox(tr("Part marks"));
    QWidget* statement_;
};

class NumberForm final : public AnswerForm {
    Q_DECLARE_TR_FUNCTIONS(AnswerForm)

public:
    explicit NumberForm(const Editor<Draft>& edit)
        : rows_(new RowList<AnswerRow>(
              {{}, tr("Right answer, and how far off it may be"), tr("Answer %1"), tr("Add an answer"), 1, maxAnswers},
              partOf(edit, &Draft::answers))),
          exact_(makeFlag("exact", tr("Only in this form"), partOf(edit, &Draft::exact))),
          unit_(bound(new LineField("unit", tr("km, °C, years… (optional)")), partOf(edit, &Draft::unit))),
          otherUnits_(new RowList<UnitRow>(
              {"unit", tr("Other units that count"), tr("Other unit %1"), tr("Accept another unit"), 0, maxOtherUnits},
              partOf(edit, &Draft::otherUnits))) {
        rows_->addOption(exact_);
        setLayout(makeColumn({rows_, makeField(tr("Unit"), unit_), otherUnits_}, spacing::tiny));
    }

    void display(const Draft& draft) override {
        rows_->display(draft.answers, true);
        exact_->setChecked(draft.exact);
        unit_->display(draft.unit);
        otherUnits_->setVisible(!draft.unit.empty() || !draft.otherUnits.empty());
        otherUnits_->display(draft.otherUnits, QString::fromStdString(draft.unit));
    }

private:
    RowList<AnswerRow>* rows_;
    QCheckBox* exact_;
    LineField* unit_;
    RowList<UnitRow>* otherUnits_;
};

class TextForm final : public AnswerForm {
    Q_DECLARE_TR_FUNCTIONS(AnswerForm)

public:
    explicit TextForm(const Editor<Draft>& edit)
        : rows_(new RowList<AnswerRow>({{},
                                        tr("Answers. You can also list wrong or partly right ones."),
                                        tr("Answer %1"),
                                        tr("Add an answer"),
                                        1,
                                        maxAnswers},
                                       partOf(edit, &Draft::answers))),
          exact_(makeFlag("exact", tr("Exact capitals, accents and punctuation"), partOf(edit, &Draft::exact))),
          card_(makeFlag("card", tr("Vocabulary: an added article is wrong"), partOf(edit, &Draft::card))) {
        setLayout(makeColumn({rows_, exact_, card_}, 0));
    }

    void display(const Draft& draft) override {
        rows_->display(draft.answers, false);
        exact_->setChecked(draft.exact);
        card_->setChecked(draft.card);
    }

private:
    RowList<AnswerRow>* rows_;
    QCheckBox* exact_;
    QCheckBox* card_;
};

class OrderingForm final : public AnswerForm {
    Q_DECLARE_TR_FUNCTIONS(AnswerForm)

public:
    explicit OrderingForm(const Editor<Draft>& edit)
        : rows_(new RowList<ChoiceRow>({{},
                                        tr("The items, in their right order. Players get them shuffled."),
                                        tr("Item %1"),
                                        tr("Add an item"),
                                        minChoices,
                                        maxParts,
                                        true},
                                       partOf(edit, &Draft::choices), Marking::None)) {
        setLayout(makeColumn({rows_}));
    }

    void display(const Draft& draft) override { rows_->display(draft.choices); }

private:
    RowList<ChoiceRow>* rows_;
};

class MatchingForm final : public AnswerForm {
    Q_DECLARE_TR_FUNCTIONS(AnswerForm)

public:
    explicit MatchingForm(const Editor<Draft>& edit)
        : pairs_(new RowList<PairRow>({{},
                                       tr("The pairs. Players get the right-hand side shuffled."),
                                       tr("Pair %1"),
                                       tr("Add a pair"),
                                       1,
                                       maxParts},
                                      partOf(edit, &Draft::pairs))),
          spares_(new RowList<ChoiceRow>({"spare", tr("Spare answers, which match nothing"), tr("Spare answer %1"),
                                          tr("Add a spare answer"), 0, maxPartChoices},
                                         partOf(edit, &Draft::spares), Marking::None)) {
        setLayout(makeColumn({pairs_, spares_}, spacing::tiny));
    }

    void display(const Draft& draft) override {
        pairs_->display(draft.pairs);
        spares_->display(draft.spares);
    }

private:
    RowList<PairRow>* pairs_;
    RowList<ChoiceRow>* spares_;
};

class GapsForm final : public AnswerForm {
    Q_DECLARE_TR_FUNCTIONS(AnswerForm)

public:
    GapsForm(const Editor<Draft>& edit, RichField& wording)
        : rows_(new RowList<GapRow>({{}, {}, tr("Gap %1"), {}, 0, maxParts}, partOf(edit, &Draft::gaps))),
          shuffle_(makeFlag("shuffle", tr("Shuffle the lists"), partOf(edit, &Draft::shuffle))) {
        QPushButton* make = makeButton("makeGap", tr("Make a gap"), Icon::Plus);
        make->setFocusPolicy(Qt::TabFocus); // A click leaves the selection in view.
        bindKeys(*make, {Qt::CTRL | Qt::Key_G});
        connect(make, &QPushButton::clicked, &wording, [&wording] {
            wording.makeGap();
            wording.setFocus();
        });
        auto* hint = new Label(tr("Write the whole text, then select the words to hide."), TextRole::Muted);
        QHBoxLayout* top = makeRow({make, hint});
        top->setStretchFactor(hint, 1);
        setLayout(makeColumn({makeBox(top), rows_, shuffle_}));
    }

    void display(const Draft& draft) override {
        rows_->display(draft.gaps);
        shuffle_->setVisible(std::ranges::any_of(draft.gaps, [](const Gap& gap) { return !gap.choices.empty(); }));
        shuffle_->setChecked(draft.shuffle);
    }

private:
    RowList<GapRow>* rows_;
    QCheckBox* shuffle_;
};

} // namespace

AnswerForm* makeAnswerForm(QuestionType type, const Editor<Draft>& edit, RichField& wording) {
    return visitType(
        type, [&](kinds::SingleChoice) -> AnswerForm* { return new ChoicesForm(edit, Marking::One); },
        [&](kinds::MultipleChoice) -> AnswerForm* { return new ChoicesForm(edit, Marking::Several); },
        [&](kinds::Numeric) -> AnswerForm* { return new NumberForm(edit); },
        [&](kinds::Textual) -> AnswerForm* { return new TextForm(edit); },
        [&](kinds::Ordering) -> AnswerForm* { return new OrderingForm(edit); },
        [&](kinds::Matching) -> AnswerForm* { return new MatchingForm(edit); },
        [&](kinds::Gaps) -> AnswerForm* { return new GapsForm(edit, wording); });
}

QString titleOf(QuestionType type) {
    return visitType(
        type, [](kinds::SingleChoice) { return AnswerForm::tr("One right choice"); },
        [](kinds::MultipleChoice) { return AnswerForm::tr("Several right choices"); },
        [](kinds::Numeric) { return AnswerForm::tr("Type a number"); },
        [](kinds::Textual) { return AnswerForm::tr("Type a text"); },
        [](kinds::Ordering) { return AnswerForm::tr("Put in order"); },
        [](kinds::Matching) { return AnswerForm::tr("Match pairs"); },
        [](kinds::Gaps) { return AnswerForm::tr("Fill the gaps"); });
}

} // namespace triada::trivia
