#include "ui/trivia/editor/question_preview.h"

#include "core/trivia/questions/dealt.h"
#include "ui/common/accessibility.h"

namespace triada::trivia {

QuestionPreview::QuestionPreview(QWidget* parent) : QWidget(parent) {
    setObjectName("preview");
    heading_->setElided(true);
    explanation_->setObjectName("previewExplanation");
    explanationArea_->setFixedHeight(3 * fontMetrics().lineSpacing());
    QHBoxLayout* top = makeRow({heading_, toggle_});
    top->setStretchFactor(heading_, 1);
    QVBoxLayout* column = makeColumn({makeBox(top), view_, explanationArea_});
    column->setStretchFactor(view_, 1);
    setLayout(column);
    connect(toggle_, &QPushButton::clicked, this, [this] { revealed_ ? ask() : reveal({}); });
    connect(view_, &QuestionView::answered, this, &QuestionPreview::reveal);
}

void QuestionPreview::display(const Draft& draft) {
    draft_ = draft;
    if (isVisible()) {
        ask();
    }
}

void QuestionPreview::ask() {
    view_->open(DealtQuestion::preview(draft_).shown());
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
