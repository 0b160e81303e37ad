#include "ui/trivia/editor/question_list.h"

#include "ui/common/accessibility.h"
#include "ui/trivia/editor/question_delegate.h"
#include "ui/trivia/editor/shortcuts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QShortcut>
#include <QTableView>

#include <algorithm>

namespace triada::trivia {
namespace {

void showCount(QPushButton& button, int count, const QString& meaning) {
    button.setVisible(count > 0 || button.isChecked());
    button.setText(QLocale().toString(count));
    button.setAccessibleName(meaning);
    button.setToolTip(meaning);
}

} // namespace

QuestionList::QuestionList(EditedBank& bank) : bank_(bank), model_(bank), view_(new QTableView) {
    setUpView();
    layOut();
    connectButtons();
    connectBank();
}

void QuestionList::setUpView() {
    view_->setObjectName("questionList");
    view_->setAccessibleName(tr("Questions"));
    view_->setModel(&model_);
    view_->setItemDelegate(new QuestionDelegate(this));
    view_->setShowGrid(false);
    view_->setTabKeyNavigation(false);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setDragDropMode(QAbstractItemView::InternalMove);
    view_->setDragDropOverwriteMode(false);
    view_->horizontalHeader()->hide();
    view_->horizontalHeader()->setStretchLastSection(true);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(QuestionDelegate::rowHeight());
    view_->installEventFilter(this);
    connect(view_, &QTableView::doubleClicked, this, &QuestionList::writeRequested);
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (!selecting_) {
            setCurrentRow(current.row());
        }
    });
    // Queued, so that the list is not reset in the middle of the view's drop.
    connect(
        &model_, &QuestionListModel::moveRequested, this, [this](int from, int to) { bank_.move({from}, to); },
        Qt::QueuedConnection);
}

void QuestionList::layOut() {
    title_->setAccessibleName(title_->placeholderText());
    title_->setFont(fontFor(TextRole::Strong));
    title_->setMaxLength(maxTextLength);
    search_->setAccessibleName(tr("Search the questions"));
    search_->addAction(icon(Icon::Search), QLineEdit::LeadingPosition);
    search_->installEventFilter(this);
    count_->setObjectName("questionCount");
    count_->setElided(true);
    count_->setMinimumHeight(add_->sizeHint().height());
    faulty_->setCheckable(true);
    duplicates_->setCheckable(true);
    QHBoxLayout* counts = makeRow({count_, faulty_, duplicates_}, 0);
    counts->setStretchFactor(count_, 1);
    QHBoxLayout* buttons = makeRow({add_, nullptr, duplicate_, up_, down_, remove_}, 0);
    setLayout(makeColumn({title_, search_, makeBox(counts), view_, makeBox(buttons)}, spacing::tiny + 2));
    setFocusProxy(view_);
}

void QuestionList::connectButtons() {
    connect(title_, &LineField::typed, &bank_, &EditedBank::setTitle);
    connect(search_, &LineField::typed, this, &QuestionList::refilter);
    for (const auto& [button, other] : {std::pair(faulty_, duplicates_), std::pair(duplicates_, faulty_)}) {
        connect(button, &QPushButton::clicked, this, [this, other = other] {
            other->setChecked(false);
            refilter();
        });
    }
    connect(add_, &QPushButton::clicked, this, [this] {
        dropFilter();
        bank_.add(current_ >= 0 ? current_ + 1 : bank_.size());
        emit writeRequested();
    });
    connect(duplicate_, &QPushButton::clicked, this, [this] {
        bank_.duplicate({current_});
        emit writeRequested();
    });
    connect(remove_, &QPushButton::clicked, this, [this] {
        announce(*this, tr("Question %L1 deleted.").arg(current_ + 1));
        bank_.remove({current_});
    });
    const auto moveBy = [this](int rows) { bank_.move({current_}, model_.questionAt(model_.rowOf(current_) + rows)); };
    connect(up_, &QPushButton::clicked, this, [moveBy] { moveBy(-1); });
    connect(down_, &QPushButton::clicked, this, [moveBy] { moveBy(1); });

    bindKeys(*add_, {QKeySequence::New});
    bindKeys(*duplicate_, {Qt::CTRL | Qt::Key_D});
    bindKeys(*up_, {Qt::ALT | Qt::Key_Up});
    bindKeys(*down_, {Qt::ALT | Qt::Key_Down});
    new QShortcut(QKeySequence::Find, this, this, [this] { search_->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(Qt::CTRL | Qt::Key_PageUp, this, this, [this] { step(-1); });
    new QShortcut(Qt::CTRL | Qt::Key_PageDown, this, this, [this] { step(1); });
}

void QuestionList::connectBank() {
    const auto showTitle = [this] { title_->display(bank_.contents().title); };
    connect(&bank_, &EditedBank::titleChanged, this, showTitle);
    connect(&bank_, &EditedBank::wasReset, this, [this, showTitle] {
        showTitle();
        current_ = -1;
        dropFilter();
        reload(0);
    });
    connect(&bank_, &EditedBank::rearranged, this,
            [this](const Selection& questions) { reload(questions.empty() ? -1 : questions.front()); });
    connect(&bank_, &EditedBank::edited, this, [this](const Selection& questions) {
        if (questions.front() != current_) {
            select(questions.front());
        }
        view_->viewport()->update(); // Other rows may have become duplicates, or ceased to be.
        refresh();
    });
}

void QuestionList::select(int question) {
    if (question >= 0 && model_.rowOf(question) < 0) {
        dropFilter();
        model_.applyFilter({});
    }
    setCurrentRow(model_.rowOf(question));
}

bool QuestionList::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool inSearch = watched == search_;
    if (key == Qt::Key_Escape && !filter().passesAll()) {
        dropFilter();
        refilter();
    } else if (inSearch && (enter || key == Qt::Key_Down)) {
        view_->setFocus();
    } else if (!inSearch && enter && current_ >= 0) {
        emit writeRequested();
    } else if (!inSearch && key == Qt::Key_Delete) {
        remove_->click();
    } else if (!inSearch && (key == Qt::Key_Home || key == Qt::Key_End)) {
        step(key == Qt::Key_Home ? -bank_.size() : bank_.size());
    } else {
        return false;
    }
    return true;
}

ListFilter QuestionList::filter() const {
    ListFilter filter{EntrySearch(search_->text())};
    if (faulty_->isChecked() || duplicates_->isChecked()) {
        filter.only = faulty_->isChecked() ? ListFilter::Only::Faulty : ListFilter::Only::Duplicates;
    }
    return filter;
}

void QuestionList::refilter() {
    model_.applyFilter(filter());
    setCurrentRow(std::max(model_.rowOf(current_), 0));
}

void QuestionList::dropFilter() {
    search_->display({});
    faulty_->setChecked(false);
    duplicates_->setChecked(false);
}

// Goes to that question or, if the filter hides it, to the nearest one that shows.
void QuestionList::reload(int question) {
    const int scrolled = view_->verticalScrollBar()->value();
    model_.applyFilter(filter());
    view_->doItemsLayout();
    view_->verticalScrollBar()->setValue(scrolled);
    setCurrentRow(model_.nearestRow(question));
}

void QuestionList::setCurrentRow(int row) {
    const QScopedValueRollback guard(selecting_, true);
    current_ = model_.questionAt(row);
    if (const QModelIndex index = model_.index(row); index != view_->currentIndex()) {
        view_->setCurrentIndex(index);
        view_->scrollTo(index);
    }
    emit selected(current_);
    refresh();
}

void QuestionList::step(int rows) {
    if (current_ >= 0) {
        setCurrentRow(std::clamp(model_.rowOf(current_) + rows, 0, model_.rowCount() - 1));
    }
}

void QuestionList::refresh() {
    count_->setText(model_.rowCount() == bank_.size() ? tr("%Ln question(s)", nullptr, bank_.size())
                                                      : tr("%L1 of %L2").arg(model_.rowCount()).arg(bank_.size()));
    showCount(*faulty_, bank_.faultyCount(), tr("Show only those with problems (%L1)").arg(bank_.faultyCount()));
    showCount(*duplicates_, bank_.duplicateCount(), tr("Show only the duplicates (%L1)").arg(bank_.duplicateCount()));
    const int row = model_.rowOf(current_);
    duplicate_->setEnabled(row >= 0);
    remove_->setEnabled(row >= 0);
    up_->setEnabled(row > 0);
    down_->setEnabled(row >= 0 && row + 1 < model_.rowCount());
}

} // namespace triada::trivia
