#include "ui/trivia/editor/question_pane.h"

#include "core/trivia/questions/numbers.h"
#include "services/editing/draft_changes.h"
#include "ui/common/keys.h"
#include "ui/trivia/editor/shortcuts.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr int widthForBoth = 880;

} // namespace

QuestionPane::QuestionPane(EditedBank& bank)
    : bank_(bank),
      form_(new QuestionForm(bank)),
      tools_(new TextTools(*form_, form_->wording())),
      formArea_(new ScrollingColumn(makeColumn({form_}), widthForBoth)),
      writing_(makeBox(makeColumn({tools_, formArea_}, spacing::tiny))) {
    layOut();
    connectMarking();
    bindKeys(*previewButton_, {Qt::CTRL | Qt::Key_P});
    connect(previewButton_, &QPushButton::toggled, this, [this](bool previewing) {
        arrange();
        previewing ? preview_->focusAnswer() : focusForm();
    });
    connect(type_, &QComboBox::activated, this, [this](int index) {
        form_->draft().edit({}, [index](Draft& draft) { changeType(draft, allQuestionTypes.at(index)); });
    });
    connect(print_, &QPushButton::clicked, this, [this] { emit printRequested(questions_); });
    connect(settle_, &QPushButton::clicked, this, [this] {
        focusForm();
        bank_.settle(Selection(questions_));
    });
    connect(seeDuplicate_, &QPushButton::clicked, this,
            [this] { emit questionRequested(bank_.nextDuplicate(questions_.front())); });
    connect(&bank_, &EditedBank::edited, this, &QuestionPane::display);
}

void QuestionPane::layOut() {
    heading_->setObjectName("questionHeading");
    heading_->setElided(true);
    type_->setObjectName("type");
    type_->setAccessibleName(tr("Type of question"));
    for (const QuestionType type : allQuestionTypes) {
        type_->addItem(titleOf(type));
    }
    previewButton_->setCheckable(true);
    form_->setContentsMargins(0, 0, spacing::tiny, 0);
    nothing_->setAlignment(Qt::AlignCenter);
    problems_->addButton(settle_);
    problems_->addButton(mark_);
    advice_->addButton(seeDuplicate_);
    for (QWidget* part : QWidgetList{writing_, preview_, nothing_}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    auto* card = new Card;
    card->column().setSpacing(spacing::tiny);
    card->column().setContentsMargins(spacing::medium, spacing::small, spacing::medium, spacing::small);
    card->column().addLayout(makeRow({{heading_, 1}, type_, previewButton_, print_}));
    card->column().addLayout(makeRow({{writing_, 6}, {preview_, 5}, {nothing_, 5}}, spacing::large), 1);
    card->column().addWidget(advice_);
    card->column().addWidget(problems_);
    setLayout(makeColumn({card}));
}

void QuestionPane::connectMarking() {
    connect(mark_, &QPushButton::clicked, this, &QuestionPane::startMarking);
    const auto takeKey = [this](const Reply& reply) {
        if (!asksForKey()) {
            return;
        }
        form_->draft().edit({}, [&](Draft& draft) { giveKey(draft, reply); });
        if (!markNext(questions_.front())) {
            focusForm();
            emit keyCompleted();
        }
    };
    // Queued, since the next question replaces the button that was pressed.
    connect(preview_, &QuestionPreview::keyGiven, this, takeKey, Qt::QueuedConnection);
    connect(preview_, &QuestionPreview::keySkipped, this, [this] { markNext(questions_.front() + 1); });
    connect(preview_, &QuestionPreview::markingStopped, this, &QuestionPane::focusForm);
}

void QuestionPane::setSelection(const Selection& questions) {
    questions_ = questions;
    form_->abandonPictures();
    formArea_->verticalScrollBar()->setValue(0);
    display();
    tools_->reset();
}

void QuestionPane::focusForm() {
    if (std::exchange(marking_, false)) {
        display();
    }
    previewButton_->setChecked(false);
    if (!questions_.empty()) {
        form_->setFocus();
    }
}

bool QuestionPane::startMarking() {
    return markNext(questions_.empty() ? 0 : questions_.front());
}

void QuestionPane::markSelected() {
    if (std::ranges::any_of(questions_, [this](int question) { return lacksKey(bank_.at(question).draft); })) {
        startMarking();
    }
}

void QuestionPane::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !questions_.empty() && !writing_->isVisible()) {
        focusForm();
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool QuestionPane::asksForKey() const {
    return marking_ && hasOneQuestion() && lacksKey(bank_.at(questions_.front()).draft);
}

bool QuestionPane::markNext(int from) {
    const Selection unmarked = bank_.lackingKey();
    if (unmarked.empty()) {
        return false;
    }
    const auto next = std::ranges::lower_bound(unmarked, from);
    marking_ = true;
    emit questionRequested(next != unmarked.end() ? *next : unmarked.front());
    preview_->focusAnswer();
    return true;
}

void QuestionPane::arrange() {
    const bool both = width() >= widthForBoth;
    const bool keying = asksForKey();
    const bool single = hasOneQuestion() && !keying;
    const bool previewing = single && previewButton_->isChecked();
    heading_->setVisible(!questions_.empty());
    type_->setVisible(single);
    previewButton_->setVisible(single && !both);
    print_->setVisible(questions_.size() > 1);
    tools_->setVisible(single);
    writing_->setVisible(!questions_.empty() && !keying && (both || !previewing));
    preview_->setVisible(keying || previewing || (single && both));
    nothing_->setVisible(questions_.empty());
}

void QuestionPane::display() {
    form_->display(questions_);
    if (hasOneQuestion()) {
        const Draft& draft = bank_.at(questions_.front()).draft;
        heading_->setText(tr("Question %L1 of %L2").arg(questions_.front() + 1).arg(bank_.size()));
        type_->setCurrentIndex(
            static_cast<int>(std::ranges::find(allQuestionTypes, draft.type) - allQuestionTypes.begin()));
        preview_->display(draft, asksForKey() ? static_cast<int>(bank_.lackingKey().size()) : 0);
    } else {
        heading_->setText(tr("%Ln question(s) selected", nullptr, static_cast<int>(questions_.size())));
        nothing_->setText(bank_.size() == 0
                              ? tr("This bank has no questions yet. Add the first one, or paste an exam with %1.")
                                    .arg(keyName(QKeySequence::Paste))
                              : tr("No question matches, or none is selected."));
    }
    showProblems();
    showAdvice();
    arrange();
}

void QuestionPane::showProblems() {
    const auto awaitsSettling = [this](int question) { return !bank_.at(question).sourceFaults.isEmpty(); };
    const auto unsettled = static_cast<int>(std::ranges::count_if(questions_, awaitsSettling));
    QStringList problems;
    bool unmarked = false;
    if (hasOneQuestion() && !asksForKey()) {
        const BankEntry& entry = bank_.at(questions_.front());
        problems = isUntouched(entry) ? QStringList() : problemsOf(entry);
        unmarked = !entry.provenance.edited && lacksKey(entry.draft);
    } else if (!hasOneQuestion() && unsettled > 0) {
        problems << tr("%Ln of them could not be read whole, and will not be played.", nullptr, unsettled);
    }
    constexpr int mostShown = 2;
    if (const auto more = static_cast<int>(problems.size()) - mostShown; more > 1) {
        problems = problems.first(mostShown) << tr("And %n more problem(s).", nullptr, more);
    }
    settle_->setVisible(unsettled > 0);
    mark_->setVisible(unmarked && unsettled == 0);
    problems_->say(Notice::Kind::Warning, problems.join(' '));
}

void QuestionPane::showAdvice() {
    if (!hasOneQuestion()) {
        advice_->clear();
        return;
    }
    const int duplicate = bank_.nextDuplicate(questions_.front());
    const std::vector<const Answer*> numbers = numbersOf(bank_.at(questions_.front()).draft);
    const auto ambiguous = std::ranges::find_if(numbers, couldBeThousands, &Answer::text);
    QString advice;
    if (duplicate >= 0) {
        advice = tr("Question %L1 asks the same.").arg(duplicate + 1);
    } else if (ambiguous != numbers.end()) {
        advice = tr("The mark in “%1” is read as a decimal mark. If it groups thousands, remove it.")
                     .arg(QString::fromStdString((*ambiguous)->text));
    }
    seeDuplicate_->setVisible(duplicate >= 0);
    advice_->say(Notice::Kind::Info, advice);
}

} // namespace triada::trivia
