#include "ui/trivia/chooser/reading_page.h"

#include "ui/trivia/chooser/messages.h"
#include "ui/trivia/chooser/wrapping_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QListWidget>
#include <QScrollBar>
#include <QTableWidget>

#include <algorithm>

namespace triada::trivia {
namespace {

constexpr int longestShownText = 200;

QTableWidget* makeRowsTable() {
    auto* table = new QTableWidget;
    table->setObjectName("sheetRows");
    table->setAccessibleName(ReadingPage::tr("The first rows of the table"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->horizontalHeader()->hide();
    table->verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().lineSpacing() + spacing::tiny);
    return table;
}

} // namespace

ReadingPage::ReadingPage(const Context& context, const QString& path, std::vector<FilePart> parts, Told told)
    : Page(context, tr("How to read %1").arg(QFileInfo(path).fileName())),
      parts_(std::move(parts)),
      told_(std::move(told)),
      sheets_(new QComboBox),
      headed_(makeCheckBox("headed", tr("The first row is a header"))),
      rows_(makeRowsTable()),
      readings_(makeWrappingList("readings")),
      preview_(makeWrappingList("readingPreview")) {
    setHelpTopic(HelpTopic::Importing);
    layOut();
    for (const FilePart& part : parts_) {
        const QString name = part.name.isEmpty() ? tr("From row %1").arg(part.line) : part.name.left(longestShownText);
        sheets_->addItem(icon(part.waits() ? Icon::Warning : Icon::Check), name);
    }
    const auto waiting = std::ranges::find_if(parts_, &FilePart::waits);
    sheets_->setCurrentIndex(waiting != parts_.end() ? static_cast<int>(waiting - parts_.begin()) : 0);
    sheets_->setVisible(parts_.size() > 1);
    connect(sheets_, &QComboBox::currentIndexChanged, this, &ReadingPage::showPart);
    connect(headed_, &QCheckBox::clicked, this, &ReadingPage::rereadColumns);
    connect(readings_, &QListWidget::itemSelectionChanged, this, &ReadingPage::showPreview);
    connect(confirm_, &QPushButton::clicked, this, [this] {
        goBack();
        told_(instruction());
    });
    showPart(sheets_->currentIndex());
    setFirstFocus(readings_);
}

void ReadingPage::layOut() {
    doubt_->setObjectName("doubt");
    sheets_->setObjectName("sheets");
    sheets_->setAccessibleName(tr("Sheet"));
    sheets_->setMaximumWidth(220);
    preview_->setSelectionMode(QAbstractItemView::NoSelection);
    QWidget* ways = makeField(tr("Ways to read it"), readings_);
    QWidget* outcome = makeField(tr("The first questions would be"), preview_);
    body().addLayout(makeRow({{doubt_, 1}, sheets_}));
    body().addWidget(rows_);
    body().addLayout(makeRow({{ways, 4}, {outcome, 5}}, spacing::medium), 1);
    body().addLayout(makeRow({headed_, nullptr, confirm_}));
}

void ReadingPage::showPart(int index) {
    part_ = parts_[index];
    columnsChanged_ = part_.columnsProposed || part_.columnsTold;
    doubt_->setText(part_.waits() || part_.rows.empty() ? part_.doubt : tr("Check what each column means."));
    headed_->setChecked(part_.headed);
    headed_->setVisible(!part_.rows.empty());
    rows_->setVisible(!part_.rows.empty());
    fillRows();
    showReadings();
}

// The first row of the table holds each column's meaning.
void ReadingPage::fillRows() {
    const std::vector<ColumnMeaning> meanings = columnMeanings();
    meanings_.clear();
    rows_->setRowCount(0);
    rows_->setColumnCount(static_cast<int>(part_.columns.size()));
    rows_->setRowCount(static_cast<int>(part_.rows.size()) + 1);
    QStringList lines{QString()};
    for (const auto& [line, cells] : part_.rows) {
        for (int column = 0; column < std::min<qsizetype>(cells.size(), rows_->columnCount()); ++column) {
            rows_->setItem(static_cast<int>(lines.size()), column,
                           new QTableWidgetItem(cells[column].left(longestShownText).simplified()));
        }
        lines += QString::number(line);
    }
    rows_->setVerticalHeaderLabels(lines);
    QWidget* before = rows_;
    for (int column = 0; column < rows_->columnCount(); ++column) {
        auto* meaning = new QComboBox;
        meaning->setObjectName("meaning" + QString::number(column));
        meaning->setAccessibleName(tr("What column %1 means").arg(column + 1));
        meaning->setMaxVisibleItems(static_cast<int>(meanings.size()));
        for (const ColumnMeaning& each : meanings) {
            meaning->addItem(each.name);
        }
        meaning->setCurrentIndex(static_cast<int>(part_.columns[column]));
        connect(meaning, &QComboBox::activated, this, &ReadingPage::rereadColumns);
        rows_->setCellWidget(0, column, meaning);
        rows_->setRowHeight(0, meaning->sizeHint().height());
        setTabOrder(std::exchange(before, meaning), meaning);
        meanings_ += meaning;
    }
    rows_->setFixedHeight(rows_->verticalHeader()->length() + 2 * rows_->frameWidth() +
                          rows_->horizontalScrollBar()->sizeHint().height() + spacing::tiny);
}

// Each is as wide as its meaning's name, and the question's takes the room that is left.
void ReadingPage::fitColumns() {
    constexpr int roomForArrow = 64;
    constexpr int narrowestQuestion = 220;
    for (int column = 0; column < meanings_.size(); ++column) {
        rows_->setColumnWidth(column, fontMetrics().horizontalAdvance(meanings_[column]->currentText()) + roomForArrow);
    }
    const auto question = static_cast<int>(std::ranges::find(part_.columns, Column::Question) - part_.columns.begin());
    if (question < meanings_.size()) {
        const int spare = rows_->contentsRect().width() - rows_->verticalHeader()->sizeHint().width() -
                          rows_->horizontalHeader()->length();
        rows_->setColumnWidth(question, std::max(narrowestQuestion, rows_->columnWidth(question) + spare));
    }
}

void ReadingPage::rereadColumns() {
    columnsChanged_ = true;
    Instruction told{.headed = headed_->isChecked()};
    for (const QComboBox* meaning : std::as_const(meanings_)) {
        told.columns.push_back(static_cast<Column>(meaning->currentIndex()));
    }
    part_ = parts_[sheets_->currentIndex()].withColumns(told);
    showReadings();
}

void ReadingPage::showReadings() {
    fitColumns();
    for (int column = 0; column < meanings_.size(); ++column) {
        if (QTableWidgetItem* top = rows_->item(1, column)) {
            top->setFont(fontFor(part_.headed ? TextRole::Strong : TextRole::Body));
        }
    }
    // The preview must wait until the list and the readings match again.
    const QSignalBlocker blocker(readings_);
    readings_->clear();
    const Reading* chosen = part_.waits() ? part_.onlyFit() : part_.find(part_.used);
    for (const Reading& reading : part_.readings) {
        auto* item = new QListWidgetItem(reading.name, readings_);
        if (&reading == chosen) {
            readings_->setCurrentItem(item);
        }
    }
    showPreview();
}

void ReadingPage::showPreview() {
    const Reading* reading = picked();
    confirm_->setEnabled(reading != nullptr);
    for (int row = 0; row < readings_->count(); ++row) {
        readings_->item(row)->setIcon(icon(&part_.readings[row] == reading ? Icon::Check : Icon::Right));
    }
    preview_->clear();
    if (reading == nullptr) {
        new QListWidgetItem(icon(Icon::Info),
                            part_.readings.empty()
                                ? tr("Say which column is the question, and which are its answer or choices.")
                                : tr("Pick a way to read it, and its questions show here."),
                            preview_);
        return;
    }
    if (!reading->objection.isEmpty()) {
        new QListWidgetItem(icon(Icon::Info), reading->objection, preview_);
    }
    for (const PreviewQuestion& question : reading->preview) {
        const bool plays = question.cause.isEmpty();
        auto* item = new QListWidgetItem(shownText(question.draft.prompt.text) + QChar::LineSeparator +
                                             (plays ? answersInOneLine(question.draft) : question.cause),
                                         preview_);
        item->setIcon(icon(plays ? Icon::Play : Icon::Warning));
    }
}

const Reading* ReadingPage::picked() const {
    const QList<QListWidgetItem*> selected = readings_->selectedItems();
    const int row = selected.isEmpty() ? -1 : readings_->row(selected.front());
    return row >= 0 && row < std::ssize(part_.readings) ? &part_.readings[row] : nullptr;
}

Instruction ReadingPage::instruction() const {
    const Reading* fit = part_.onlyFit();
    return {.layout = part_.layoutKey(),
            .part = part_.name,
            .reading = picked()->id,
            .columns = columnsChanged_ ? part_.columns : std::vector<Column>(),
            .headed = part_.headed,
            .insists = fit != nullptr && fit != picked()};
}

} // namespace triada::trivia
