#include "ui/trivia/editor/passage_field.h"

#include <QMenu>
#include <QScopedValueRollback>

namespace triada::trivia {

PassageField::PassageField(EditedBank& bank) : bank_(bank) {
    const Binding<Content> passage{std::bind_front(&PassageField::write, this), viewers_.watch()};
    auto* text =
        new RichField("passage", tr("A text that stays in view with its questions"), RichField::Shape::Paragraph);
    content_ = new ContentField(bound(text, partOf(passage, &Content::text)), passage);
    setLayout(makeColumn({makeBox(makeRow({{caption_, 1}, remove_})), content_}, 0));
    connect(add_, &QPushButton::clicked, this, &PassageField::offerPassages);
    connect(remove_, &QPushButton::clicked, this, [this] {
        started_ = false;
        give({});
        add_->setFocus();
    });
}

void PassageField::display(const Selection& questions) {
    started_ = started_ && questions == questions_;
    questions_ = questions;
    const Passage& first = bank_.at(questions.front()).draft.prompt.passage;
    const auto shares = [&](int question) { return bank_.at(question).draft.prompt.passage == first; };
    const bool present = !first.empty() && std::ranges::all_of(questions, shares);
    if (!writing_) {
        sharers_ = present ? bank_.sharing(first) : questions;
    }
    viewers_.show(present ? first.content() : Content());
    caption_->setText(sharers_.size() > 1 ? tr("Reading or instruction, shared by %Ln question(s)", nullptr,
                                               static_cast<int>(sharers_.size()))
                                          : tr("Reading or instruction"));
    setVisible(present || started_);
    add_->setVisible(!present && !started_);
}

void PassageField::write(const QString& field, const Change<Content>& change) {
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback guard(writing_, true);
    started_ = true;
    Content content = bank_.at(sharers_.front()).draft.prompt.passage.content();
    change(content);
    bank_.edit(sharers_, [passage = Passage(content)](Draft& draft) { draft.prompt.passage = passage; }, field);
}

void PassageField::offerPassages() {
    const std::vector<Passage> passages = bank_.passagesNear(questions_.front());
    if (passages.empty()) {
        startNew();
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Write a new one"), this, &PassageField::startNew);
    menu->addSeparator();
    for (const Passage& passage : passages) {
        constexpr int widest = 420;
        const Content& content = passage.content();
        const QString words =
            QString::fromStdString(content.text.empty() ? content.pictureDescription : plainOf(content.text));
        const QString name = fontMetrics().elidedText(words.left(widest).simplified(), Qt::ElideRight, widest);
        menu->addAction(name.isEmpty() ? tr("A picture") : asButtonText(name), this, [this, passage] {
            give(passage);
            content_->text().setFocus();
        });
    }
    menu->popup(add_->mapToGlobal(add_->rect().bottomLeft()));
}

void PassageField::give(const Passage& passage) {
    if (parentWidget()->isVisible()) {
        bank_.edit(questions_, [&](Draft& draft) { draft.prompt.passage = passage; });
        display(Selection(questions_));
    }
}

void PassageField::startNew() {
    started_ = true;
    give({});
    content_->text().setFocus();
}

} // namespace triada::trivia
