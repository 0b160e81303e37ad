#include "ui/trivia/editor/question_pane.h"

#include "core/trivia/questions/numbers.h"
#include "ui/trivia/editor/shortcuts.h"

#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr int widestForm = 760;
constexpr int widthForBoth = 860;

bool isUntouched(const BankEntry& entry) {
    return entry.provenance.source < 0 && entry.draft.prompt.text.empty() && !entry.provenance.edited;
}

} // namespace

QuestionPane::QuestionPane(EditedBank& bank)
    : bank_(bank),
      form_(new QuestionForm([this](const QString& field, const std::function<void(Draft&)>& change) {
          if (hasQuestion()) {
              bank_.edit({index_}, change, field);
          }
      })),
      formArea_(new ScrollingColumn(makeColumn({form_}), widestForm)) {
    layOut();
    bindKeys(*previewButton_, {Qt::CTRL | Qt::Key_P});
    connect(previewButton_, &QPushButton::toggled, this, [this](bool previewing) {
        arrange();
        previewing ? preview_->focusAnswer() : form_->setFocus();
    });
    connect(settle_, &QPushButton::clicked, this, [this] {
        focusForm();
        bank_.settle({index_});
    });
    connect(seeDuplicate_, &QPushButton::clicked, this,
            [this] { emit questionRequested(bank_.nextDuplicate(index_)); });
    connect(&bank_, &EditedBank::edited, this, &QuestionPane::display);
    const auto offerCategories = [this] { form_->offerCategories(bank_.categories()); };
    connect(&bank_, &EditedBank::wasReset, this, offerCategories);
    connect(&bank_, &EditedBank::rearranged, this, offerCategories);
}

void QuestionPane::layOut() {
    heading_->setObjectName("questionHeading");
    heading_->setElided(true);
    previewButton_->setCheckable(true);
    form_->setContentsMargins(0, 0, spacing::tiny, 0);
    nothing_->setAlignment(Qt::AlignCenter);
    problems_->addButton(settle_);
    advice_->addButton(seeDuplicate_);
    QHBoxLayout* top = makeRow({heading_, previewButton_});
    top->setStretchFactor(heading_, 1);
    QHBoxLayout* middle = makeRow({}, spacing::large);
    for (QWidget* part : std::initializer_list<QWidget*>{formArea_, preview_, nothing_}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        middle->addWidget(part, 1);
    }
    auto* card = new Card;
    card->column().setSpacing(spacing::small);
    card->column().setContentsMargins(spacing::medium, spacing::small, spacing::medium, spacing::medium);
    card->column().addLayout(top);
    card->column().addLayout(middle, 1);
    card->column().addWidget(advice_);
    card->column().addWidget(problems_);
    setLayout(makeColumn({card}));
}

void QuestionPane::setQuestion(int index) {
    index_ = index;
    form_->picture().abandon();
    formArea_->verticalScrollBar()->setValue(0);
    display();
    arrange();
}

void QuestionPane::focusForm() {
    previewButton_->setChecked(false);
    if (hasQuestion()) {
        form_->setFocus();
    }
}

void QuestionPane::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && hasQuestion() && !formArea_->isVisible()) {
        focusForm();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void QuestionPane::arrange() {
    const bool both = width() >= widthForBoth;
    const bool previewing = previewButton_->isChecked();
    heading_->setVisible(hasQuestion());
    previewButton_->setVisible(hasQuestion() && !both);
    formArea_->setVisible(hasQuestion() && (both || !previewing));
    preview_->setVisible(hasQuestion() && (both || previewing));
    nothing_->setVisible(!hasQuestion());
}

void QuestionPane::display() {
    if (!hasQuestion()) {
        nothing_->setText(bank_.size() == 0 ? tr("This bank has no questions yet. Add the first one.")
                                            : tr("No question matches."));
        problems_->clear();
        advice_->clear();
        return;
    }
    const BankEntry& entry = bank_.at(index_);
    heading_->setText(tr("Question %L1 of %L2").arg(index_ + 1).arg(bank_.size()));
    form_->display(entry.draft);
    preview_->display(entry.draft);
    showProblems(entry);
    showAdvice(entry);
}

void QuestionPane::showProblems(const BankEntry& entry) {
    constexpr int mostShown = 3;
    QStringList problems = isUntouched(entry) ? QStringList() : problemsOf(entry);
    if (const auto more = static_cast<int>(problems.size()) - mostShown; more > 1) {
        problems = problems.first(mostShown) << tr("And %n more problem(s).", nullptr, more);
    }
    settle_->setVisible(!entry.sourceFaults.isEmpty());
    problems_->say(Notice::Kind::Warning, problems.join(' '));
}

void QuestionPane::showAdvice(const BankEntry& entry) {
    const int duplicate = bank_.nextDuplicate(index_);
    const std::vector<Answer>& answers = entry.draft.answers;
    const auto ambiguous = std::ranges::find_if(answers, couldBeThousands, &Answer::text);
    QString advice;
    if (duplicate >= 0) {
        advice = tr("Question %L1 asks the same.").arg(duplicate + 1);
    } else if (entry.draft.type == QuestionType::Numeric && ambiguous != answers.end()) {
        advice = tr("The mark in “%1” is read as a decimal mark. If it groups thousands, remove it.")
                     .arg(QString::fromStdString(ambiguous->text));
    }
    seeDuplicate_->setVisible(duplicate >= 0);
    advice_->say(Notice::Kind::Info, advice);
}

} // namespace triada::trivia
