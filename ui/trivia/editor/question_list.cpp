#include "ui/trivia/editor/question_list.h"

#include "services/editing/opening.h"
#include "ui/common/accessibility.h"
#include "ui/trivia/editor/question_delegate.h"
#include "ui/trivia/editor/shortcuts.h"

#include <QClipboard>
#include <QGuiApplication>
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
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setDragDropMode(QAbstractItemView::InternalMove);
    view_->setDragDropOverwriteMode(false);
    view_->horizontalHeader()->hide();
    view_->horizontalHeader()->setStretchLastSection(true);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(QuestionDelegate::rowHeight());
    view_->installEventFilter(this);
    connect(view_, &QTableView::doubleClicked, this, &QuestionList::writeRequested);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &QuestionList::readSelection);
    const auto drop = [this](int before) {
        if (!selection_.empty()) {
            const auto earlier = std::ranges::lower_bound(selection_, before) - selection_.begin();
            bank_.move(Selection(selection_), before - static_cast<int>(earlier));
        }
    };
    // Queued, so that the list is not reset in the middle of the view's drop.
    connect(&model_, &QuestionListModel::droppedBefore, this, drop, Qt::QueuedConnection);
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
    QHBoxLayout* counts = makeRow({{count_, 1}, faulty_, duplicates_}, 0);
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
        bank_.add(selection_.empty() ? bank_.size() : selection_.back() + 1);
        emit writeRequested();
    });
    connect(duplicate_, &QPushButton::clicked, this, [this] {
        bank_.duplicate(Selection(selection_));
        if (selection_.size() == 1) {
            emit writeRequested();
        }
    });
    connect(remove_, &QPushButton::clicked, this, [this] {
        announce(*this, tr("%Ln question(s) deleted.", nullptr, static_cast<int>(selection_.size())));
        bank_.remove(Selection(selection_));
    });
    connect(up_, &QPushButton::clicked, this, [this] { moveBy(-1); });
    connect(down_, &QPushButton::clicked, this, [this] { moveBy(1); });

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
        dropFilter();
        reload(bank_.size() > 0 ? Selection{0} : Selection());
    });
    connect(&bank_, &EditedBank::rearranged, this, &QuestionList::reload);
    connect(&bank_, &EditedBank::edited, this, [this](const Selection& questions) {
        // An undo goes to what it changed. A passage changes in other questions too, but is written from this one.
        if (selection_.empty() || !std::ranges::includes(questions, selection_)) {
            select(questions);
        }
        view_->viewport()->update(); // Other rows may have become duplicates, or ceased to be.
        refresh();
    });
}

void QuestionList::select(const Selection& questions) {
    if (std::ranges::any_of(questions, [this](int question) { return model_.rowOf(question) < 0; })) {
        dropFilter();
        model_.applyFilter({});
    }
    showSelected(questions);
}

bool QuestionList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    const int key = press.key();
    if (key == Qt::Key_Escape && !filter().passesAll()) {
        dropFilter();
        refilter();
    } else if (watched == search_ && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Down)) {
        view_->setFocus();
    } else {
        return watched == view_ && takeListKey(press);
    }
    return true;
}

bool QuestionList::takeListKey(const QKeyEvent& event) {
    const int key = event.key();
    if (event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Cut)) {
        copy();
        if (event.matches(QKeySequence::Cut)) {
            remove_->click();
        }
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit writeRequested();
    } else if (key == Qt::Key_Delete) {
        remove_->click();
    } else if ((key == Qt::Key_Home || key == Qt::Key_End) && !event.modifiers().testFlag(Qt::ControlModifier)) {
        // A table's Home and End go along the row, and only with Ctrl along the list.
        QKeyEvent withControl(QEvent::KeyPress, key, event.modifiers() | Qt::ControlModifier);
        event.modifiers().testFlag(Qt::ShiftModifier) ? void(QCoreApplication::sendEvent(view_, &withControl))
                                                      : step(key == Qt::Key_Home ? -bank_.size() : bank_.size());
    } else {
        return false;
    }
    return true;
}

// As a Trivia.xml, which any editor can paste.
void QuestionList::copy() {
    BankContents copied;
    for (const int question : selection_) {
        copied.entries.push_back(detached(bank_.at(question)));
    }
    if (!copied.entries.empty()) {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(textOfQuestions(copied, {})));
    }
}

// Past the neighbour that shows.
void QuestionList::moveBy(int rows) {
    const int neighbour = model_.questionAt(model_.rowOf(rows < 0 ? selection_.front() : selection_.back()) + rows);
    bank_.move(Selection(selection_), rows < 0 ? neighbour : neighbour + 1 - static_cast<int>(selection_.size()));
}

ListFilter QuestionList::filter() const {
    return {EntrySearch(search_->text()), faulty_->isChecked(), duplicates_->isChecked()};
}

void QuestionList::refilter() {
    model_.applyFilter(filter());
    selectRow(selection_.empty() ? 0 : std::max(model_.rowOf(selection_.front()), 0));
}

void QuestionList::dropFilter() {
    search_->display({});
    faulty_->setChecked(false);
    duplicates_->setChecked(false);
}

// Goes to those questions or, if the filter hides them, to the nearest one that shows.
void QuestionList::reload(const Selection& questions) {
    const int scrolled = view_->verticalScrollBar()->value();
    model_.applyFilter(filter());
    view_->doItemsLayout();
    view_->verticalScrollBar()->setValue(scrolled);
    Selection shown = questions;
    std::erase_if(shown, [this](int question) { return model_.rowOf(question) < 0; });
    shown.empty() ? selectRow(model_.nearestRow(questions.empty() ? 0 : questions.front())) : showSelected(shown);
}

void QuestionList::showSelected(const Selection& questions) {
    constexpr qsizetype mostRanges = 500; // Qt compares every range of a selection with every other.
    QItemSelection ranges;
    selection_.clear();
    for (const int question : questions) {
        const QModelIndex index = model_.index(model_.rowOf(question));
        if (!ranges.empty() && ranges.back().bottom() + 1 == index.row()) {
            ranges.back() = {ranges.back().topLeft(), index};
        } else if (ranges.size() < mostRanges) {
            ranges.append(QItemSelectionRange(index));
        } else {
            break;
        }
        selection_.push_back(question);
    }
    const QScopedValueRollback guard(selecting_, true);
    const QModelIndex first = ranges.empty() ? QModelIndex() : QModelIndex(ranges.front().topLeft());
    view_->setCurrentIndex(first);
    view_->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    view_->scrollTo(first);
    emit selected(selection_);
    refresh();
}

void QuestionList::readSelection() {
    if (selecting_) {
        return;
    }
    selection_.clear();
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            selection_.push_back(model_.questionAt(row));
        }
    }
    std::ranges::sort(selection_);
    selection_.erase(std::ranges::unique(selection_).begin(), selection_.end());
    emit selected(selection_);
    refresh();
}

void QuestionList::selectRow(int row) {
    const int question = model_.questionAt(row);
    showSelected(question >= 0 ? Selection{question} : Selection());
}

void QuestionList::step(int rows) {
    if (model_.rowCount() > 0) {
        selectRow(std::clamp(view_->currentIndex().row() + rows, 0, model_.rowCount() - 1));
    }
}

void QuestionList::refresh() {
    count_->setText(model_.rowCount() == bank_.size() ? tr("%Ln question(s)", nullptr, bank_.size())
                                                      : tr("%L1 of %L2").arg(model_.rowCount()).arg(bank_.size()));
    showCount(*faulty_, bank_.faultyCount(), tr("Show only those with problems (%L1)").arg(bank_.faultyCount()));
    showCount(*duplicates_, bank_.duplicateCount(), tr("Show only the duplicates (%L1)").arg(bank_.duplicateCount()));
    const bool any = !selection_.empty();
    duplicate_->setEnabled(any);
    remove_->setEnabled(any);
    up_->setEnabled(any && model_.rowOf(selection_.front()) > 0);
    down_->setEnabled(any && model_.rowOf(selection_.back()) + 1 < model_.rowCount());
}

} // namespace triada::trivia
