#include "ui/trivia/editor/question_preview.h"

#include "core/trivia/questions/dealt.h"
#include "ui/common/accessibility.h"

namespace triada::trivia {

QuestionPreview::QuestionPreview() {
    setObjectName("preview");
    heading_->setElided(true);
    explanation_->setObjectName("previewExplanation");
    explanationArea_->setFixedHeight(3 * fontMetrics().lineSpacing());
    keyHint_->setObjectName("keyHint");
    setLayout(makeColumn({previewBar_, keyBar_, {view_, 1}, explanationArea_}));
    connect(toggle_, &QPushButton::clicked, this, [this] { revealed_ ? ask() : reveal({}); });
    connect(view_, &QuestionView::answered, this,
            [this](const Reply& reply) { keysLeft_ > 0 ? emit keyGiven(reply) : reveal(reply); });
    connect(skip_, &QPushButton::clicked, this, &QuestionPreview::keySkipped);
    connect(stop_, &QPushButton::clicked, this, &QuestionPreview::markingStopped);
}

void QuestionPreview::display(const Draft& draft, int keysLeft) {
    draft_ = draft;
    keysLeft_ = keysLeft;
    if (isVisible()) {
        ask();
    }
}

void QuestionPreview::ask() {
    view_->open(DealtQuestion::preview(draft_).shown());
    previewBar_->setVisible(keysLeft_ == 0);
    keyBar_->setVisible(keysLeft_ > 0);
    keyHint_->setText(keysLeft_ > 0 ? tr("Pick the right answer. %Ln question(s) to go.", nullptr, keysLeft_)
                                    : QString());
    skip_->setEnabled(keysLeft_ > 1);
    QStringList facts{QString::fromStdString(draft_.prompt.category),
                      QString::number(draft_.prompt.duration.count()) + " s"};
    facts.removeAll(QString());
    heading_->setText(facts.join(" · "));
    explanationArea_->hide();
    toggle_->setText(tr("Show the answer"));
    revealed_ = false;
}

void QuestionPreview::reveal(const std::optional<Reply>& given) {
    const DealtQuestion dealt = DealtQuestion::preview(draft_);
    Reveal reveal{dealt.solution(), given};
    if (given) {
        reveal.judgement = dealt.judge(*given);
        announce(*this, reveal.judgement.verdict == Verdict::Right ? tr("Right") : tr("Wrong"));
    }
    view_->reveal(reveal);
    explanation_->setText(QString::fromStdString(draft_.prompt.explanation));
    explanationArea_->setVisible(!draft_.prompt.explanation.empty());
    toggle_->setText(tr("Ask again"));
    toggle_->setFocus();
    revealed_ = true;
}

} // namespace triada::trivia
