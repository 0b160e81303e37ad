#include "ui/trivia/reports/marks_table.h"

#include "ui/common/painting.h"
#include "ui/trivia/reports/report_parts.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace triada::classroom {
namespace {

enum MarksColumn { MarkColumn, AnsweredColumn, PointsColumn, FirstQuestionColumn };
enum MarksRole { SortRole = Qt::UserRole, HueRole };

class MarksDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const PainterSaver saver(*painter);
        painter->fillRect(option.rect, theme().surface); // Over the selection that the style has painted.
        const QRectF box = QRectF(option.rect).adjusted(2, 2, -2, -2);
        const QVariant hue = index.data(HueRole);
        const Tone tone = hue.isValid() ? theme().tone(static_cast<Hue>(hue.toInt()))
                                        : Tone{.strong = theme().text, .soft = Qt::transparent};
        const bool current = option.state.testFlag(QStyle::State_Selected);
        paintPanel(*painter, box, spacing::small - 2, tone.soft,
                   current ? QPen(theme().accent().strong, 2) : Qt::NoPen);
        painter->setPen(tone.strong);
        painter->setFont(fontFor(hue.isValid() ? TextRole::Strong : TextRole::Body));
        painter->drawText(box, Qt::AlignCenter, index.data().toString());
    }
};

// Flat, like the rest of the theme.
class MarksHeader final : public QHeaderView {
public:
    explicit MarksHeader(Qt::Orientation orientation) : QHeaderView(orientation) {
        setSectionResizeMode(Fixed);
        setSectionsClickable(orientation == Qt::Horizontal);
        QPalette flat; // For the room that is left after the last section.
        flat.setColor(QPalette::Window, theme().surface);
        setPalette(flat);
    }

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        const bool across = orientation() == Qt::Horizontal;
        const bool current = section == (across ? currentIndex().column() : currentIndex().row());
        QString text = model()->headerData(section, orientation()).toString();
        if (across && section == sortIndicatorSection()) {
            text += sortIndicatorOrder() == Qt::AscendingOrder ? "↑" : "↓";
        }
        painter->fillRect(box, current ? theme().accent().soft : theme().surface);
        painter->setPen(across ? theme().mutedText : theme().text);
        painter->setFont(fontFor(across ? TextRole::Strong : TextRole::Body));
        painter->drawText(across ? box : box.adjusted(spacing::small, 0, 0, 0),
                          across ? Qt::AlignCenter : Qt::AlignVCenter, text);
    }

    [[nodiscard]] QSize sectionSizeFromContents(int section) const override {
        const QFontMetrics metrics(fontFor(TextRole::Strong));
        return {metrics.horizontalAdvance(model()->headerData(section, orientation()).toString()) + spacing::large,
                metrics.height() + spacing::medium};
    }
};

} // namespace

class MarksModel final : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(MarksModel)

public:
    MarksModel(const ClassReport& report, QObject* parent) : QAbstractTableModel(parent), report_(report) {}

    // Corrections change the figures, but never the pupils or the questions.
    void refresh() {
        if (rowCount({}) > 0) {
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        }
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(report_.figures.players.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : FirstQuestionColumn + static_cast<int>(report_.figures.questions.size());
    }

    [[nodiscard]] const quiz::PlayerReport* pupilAt(int row) const {
        return row >= 0 && row < std::ssize(report_.figures.players) ? &report_.figures.players[row] : nullptr;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        const int question = section - FirstQuestionColumn;
        if (role == Qt::ToolTipRole && orientation == Qt::Horizontal && question >= 0) {
            return asToolTip(plainText(report_.figures.questions[question].text));
        }
        if (role != Qt::DisplayRole) {
            return {};
        }
        if (orientation == Qt::Vertical) {
            return pupilAt(section) != nullptr ? QString::fromStdString(pupilAt(section)->name) : QString();
        }
        return QStringList{tr("Mark"), tr("Answered"), tr("Points")}.value(section, QString::number(question + 1));
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const quiz::PlayerReport* pupil = pupilAt(index.row());
        if (pupil == nullptr) {
            return {};
        }
        const Entry entry = entryOf(*pupil, index.column());
        switch (role) {
        case Qt::DisplayRole:
            return entry.text;
        case Qt::AccessibleTextRole:
            return index.column() < FirstQuestionColumn
                       ? entry.text
                       : ClassReport::verdictText(pupil->cells[index.column() - FirstQuestionColumn]);
        case SortRole:
            return entry.order;
        case HueRole:
            return entry.hue ? QVariant(static_cast<int>(*entry.hue)) : QVariant();
        default:
            return {};
        }
    }

private:
    struct Entry {
        QString text;
        double order = 0;
        std::optional<Hue> hue;
    };

    [[nodiscard]] Entry entryOf(const quiz::PlayerReport& pupil, int column) const {
        switch (column) {
        case MarkColumn:
            return {report_.markText(pupil.share), pupil.share.value_or(-1),
                    pupil.needsHelp() ? Hue::Red : Hue::Violet};
        case AnsweredColumn:
            return {ClassReport::answeredText(pupil), static_cast<double>(pupil.answered)};
        case PointsColumn:
            return {QLocale().toString(qint64{pupil.points}), static_cast<double>(pupil.points)};
        default:
            break;
        }
        const quiz::Cell& cell = pupil.cells[column - FirstQuestionColumn];
        return {ClassReport::symbolOf(cell), hueOf(cell) ? cell.credit : -1, hueOf(cell)};
    }

    const ClassReport& report_;
};

MarksTable::MarksTable(const ClassReport& report) : marks_(new MarksModel(report, this)) {
    sorted_->setSourceModel(marks_);
    sorted_->setSortRole(SortRole);
    sorted_->setDynamicSortFilter(false); // A row must not run from under the cursor as it is corrected.
    setHorizontalHeader(new MarksHeader(Qt::Horizontal));
    setVerticalHeader(new MarksHeader(Qt::Vertical));
    setModel(sorted_);
    setItemDelegate(new MarksDelegate(this));
    setObjectName("marks");
    setAccessibleName(tr("Pupils against questions"));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    if (auto* corner = findChild<QAbstractButton*>()) {
        corner->setMaximumSize(0, 0); // The style would paint it as a bevelled button.
    }
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);

    const int side = fontMetrics().height() + spacing::medium;
    verticalHeader()->setDefaultSectionSize(side);
    horizontalHeader()->setDefaultSectionSize(side + spacing::tiny);
    for (int column = 0; column < FirstQuestionColumn; ++column) {
        setColumnWidth(column, std::max(horizontalHeader()->sectionSizeHint(column), 5 * side / 2));
    }
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        horizontalHeader()->viewport()->update();
        verticalHeader()->viewport()->update();
        emit cursorMoved();
    });
}

void MarksTable::refresh() {
    marks_->refresh();
}

const quiz::PlayerReport* MarksTable::currentPupil() const {
    return marks_->pupilAt(sorted_->mapToSource(currentIndex()).row());
}

std::optional<quiz::QuestionId> MarksTable::currentQuestion() const {
    const int question = currentIndex().column() - FirstQuestionColumn;
    return question >= 0 ? std::optional(static_cast<quiz::QuestionId>(question)) : std::nullopt;
}

} // namespace triada::classroom
