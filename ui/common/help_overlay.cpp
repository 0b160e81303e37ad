#include "ui/common/help_overlay.h"

#include "ui/common/manual.h"
#include "ui/common/markdown_view.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QScrollBar>

#include <utility>

namespace triada {

HelpOverlay::HelpOverlay(HelpTopic topic, QString rules, QWidget* parent)
    : Overlay(tr("Help"), parent),
      rules_(std::move(rules)),
      files_(manual::files()),
      contents_(new QListWidget),
      text_(new MarkdownView) {
    text_->setObjectName("helpText");
    listContents();
    QPushButton* close = makeButton("closeHelp", tr("Close"), Icon::None, ButtonRole::Primary);
    connect(close, &QPushButton::clicked, this, &Overlay::dismissed);
    connect(contents_, &QListWidget::currentRowChanged, this, &HelpOverlay::showEntry);
    connect(text_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { turnTo(link.path()); });

    card().column().addLayout(makeRow({makeColumn({contents_, close}), {text_, 1}}, spacing::large));
    card().setMaximumSize(1080, 900);
    setLayout(makeCentredRow(&card()));
    layout()->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium);
    setTabOrder(text_, contents_);
    setTabOrder(contents_, close);
    setFirstFocus(text_);
    turnTo(manual::fileOf(topic));
}

void HelpOverlay::listContents() {
    contents_->setObjectName("helpContents");
    contents_->setAccessibleName(tr("Contents"));
    for (const QString& file : std::as_const(files_)) {
        contents_->addItem(manual::titleOf(file));
    }
    if (!rules_.isEmpty()) {
        files_.prepend({});
        contents_->insertItem(0, tr("Rules and keys"));
        contents_->item(0)->setFont(fontFor(TextRole::Strong));
    }
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    contents_->setFixedWidth(contents_->sizeHintForColumn(0) + contents_->verticalScrollBar()->sizeHint().width() +
                             spacing::medium);
}

void HelpOverlay::turnTo(const QString& file) {
    contents_->setCurrentRow(static_cast<int>(files_.indexOf(file)));
}

void HelpOverlay::showEntry(int row) {
    if (row >= 0) {
        text_->setAccessibleName(contents_->item(row)->text());
        text_->display(files_[row].isEmpty() ? rules_ : manual::markdownOf(files_[row]), manual::folder());
    }
}

void HelpOverlay::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F1 && !event->isAutoRepeat()) {
        emit dismissed();
    } else if (event->keyCombination() == QKeyCombination(Qt::Key_Left)) {
        contents_->setFocus(Qt::TabFocusReason); // Tab gets there too, but by way of every link.
    } else if (event->key() == Qt::Key_Right) {
        text_->setFocus(Qt::TabFocusReason);
    } else {
        Overlay::keyPressEvent(event);
    }
}

} // namespace triada
