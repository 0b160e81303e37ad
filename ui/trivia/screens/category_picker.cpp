#include "ui/trivia/screens/category_picker.h"

#include "ui/common/painting.h"

#include <QListView>
#include <QStyledItemDelegate>

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace triada::trivia {
namespace {

class ChipDelegate final : public QStyledItemDelegate {
public:
    ChipDelegate(const std::vector<int>& percents, QObject* parent)
        : QStyledItemDelegate(parent), percents_(percents) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int text = option.fontMetrics.horizontalAdvance(index.data().toString());
        return {std::min(text + 2 * padding(option) + tick(option), widest), 2 * option.fontMetrics.height() + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool on = option.state.testFlag(QStyle::State_Selected);
        const Tone& accent = theme().accent();
        const QRect chip = option.rect.adjusted(3, 3, -3, -3);
        const QColor resting = option.state.testFlag(QStyle::State_MouseOver) ? accent.soft : theme().background;
        paintPanel(*painter, chip, chip.height(), on ? accent.strong : resting,
                   QPen(on ? accent.strong : theme().border));
        if (const int percent = percents_.at(index.row()); percent > 0) {
            const QColor ink = on ? accent.onStrong : theme().tone(Hue::Green).strong;
            QRectF bar(chip.left() + padding(option), chip.bottom() - 4, chip.width() - 2 * padding(option), 3);
            paintPanel(*painter, bar, bar.height(), withAlpha(ink, 0.22));
            bar.setWidth(std::max(bar.height(), bar.width() * percent / 100));
            paintPanel(*painter, bar, bar.height(), ink);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            paintFocusRing(*painter, option.rect, option.rect.height());
        }
        if (on) {
            const qreal size = tick(option);
            paintIcon(*painter, Icon::Check,
                      QRectF(chip.left() + size / 2, QRectF(chip).center().y() - size / 2, size, size),
                      accent.onStrong);
        }
        // The middle goes: the categories of an imported bank often share their beginning.
        const QString text = option.fontMetrics.elidedText(
            index.data().toString(), Qt::ElideMiddle, option.rect.width() - 2 * padding(option) - tick(option) + 2);
        painter->setFont(option.font);
        painter->setPen(on ? accent.onStrong : theme().text);
        painter->drawText(chip.adjusted(on ? tick(option) : 0, 0, 0, 0), Qt::AlignCenter, text);
    }

private:
    static int padding(const QStyleOptionViewItem& option) { return option.fontMetrics.height() * 2 / 3; }
    static int tick(const QStyleOptionViewItem& option) { return option.fontMetrics.height() * 3 / 4; }

    static constexpr int widest = 280;

    const std::vector<int>& percents_;
};

// In the bank's own order.
std::vector<std::string> categoriesOf(const Bank& bank) {
    std::vector<std::string> categories;
    std::unordered_set<std::string_view> seen;
    for (const QuestionPtr& question : bank.questions) {
        if (seen.insert(question->category()).second) {
            categories.push_back(question->category());
        }
    }
    return categories;
}

} // namespace

CategoryPicker::CategoryPicker(QWidget* parent) : Card({}, parent), view_(new QListView) {
    view_->setObjectName("categories");
    view_->setAccessibleName(tr("Categories"));
    view_->setModel(&chips_);
    view_->setItemDelegate(new ChipDelegate(percents_, view_));
    view_->setFlow(QListView::LeftToRight);
    view_->setWrapping(true);
    view_->setResizeMode(QListView::Adjust);
    view_->setLayoutMode(QListView::Batched);
    view_->setSelectionMode(QListView::MultiSelection);
    view_->setEditTriggers(QListView::NoEditTriggers);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    view_->setMinimumHeight(4 * fontMetrics().height());
    view_->viewport()->setAttribute(Qt::WA_Hover);
    count_->setObjectName("questionCount");
    count_->setWordWrap(false);
    advice_->hide();
    column().setSpacing(spacing::small);
    column().addLayout(makeRow({new Label(tr("Categories"), TextRole::Heading), nullptr, count_}));
    column().addWidget(view_, 1);
    column().addWidget(advice_);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& added) {
        if (!showing_) {
            takeSelection(added.contains(chips_.index(0)));
        }
    });
}

void CategoryPicker::setBank(std::shared_ptr<const Bank> bank) {
    if (bank == bank_) {
        return;
    }
    bank_ = std::move(bank);
    categories_.clear();
    names_.clear();
    if (bank_) {
        categories_ = categoriesOf(*bank_);
        if (categories_.size() == 1) {
            categories_.clear(); // It would only be "All" again.
        }
        std::erase_if(picked_, [this](const auto& name) { return std::ranges::count(categories_, name) == 0; });
        names_ << tr("All");
    }
    for (const std::string& category : categories_) {
        names_ << (category.empty() ? tr("No category") : QString::fromStdString(category).simplified());
    }
    percents_.assign(names_.size(), 0);
    chips_.setStringList(names_);
    showAdvice(false);
    advice_->setVisible(bank_ != nullptr);
    showSelection();
}

std::vector<QuestionPtr> CategoryPicker::questions() const {
    return QuestionSource{{}, bank_, picked_}.questions();
}

void CategoryPicker::showMastery(const Mastery& mastery) {
    const auto percentOf = [&](int chip) {
        if (chip == 0) {
            return mastery.ofAll;
        }
        const auto known = mastery.byCategory.find(categories_[chip - 1]);
        return known != mastery.byCategory.end() ? known->second : 0;
    };
    bool resized = false;
    for (int chip = 0; chip < names_.size(); ++chip) {
        if (const int percent = percentOf(chip); std::exchange(percents_[chip], percent) != percent) {
            chips_.setData(chips_.index(chip), names_[chip] + (percent > 0 ? ' ' + tr("%1%").arg(percent) : QString()));
            resized = true;
        }
    }
    if (resized) {
        view_->doItemsLayout();
        showAdvice(mastery.ofAll > 0);
    }
}

void CategoryPicker::showAdvice(bool withMastery) {
    if (withMastery) {
        advice_->setText(tr("The % is your mastery. It grows as you review."));
    } else {
        advice_->setText(categories_.empty() ? tr("This bank is not divided into categories.")
                                             : tr("Pick one or more to play only those."));
    }
}

// The chips grow where there is room.
void CategoryPicker::resizeEvent(QResizeEvent* /*event*/) {
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * std::clamp(std::min(width() / 380.0, height() / 280.0), 1.0, 1.3));
    view_->setFont(larger);
}

void CategoryPicker::takeSelection(bool allWasPicked) {
    picked_.clear();
    for (const QModelIndex& chip : view_->selectionModel()->selectedIndexes()) {
        if (!allWasPicked && chip.row() > 0) {
            picked_.insert(categories_[chip.row() - 1]);
        }
    }
    showSelection();
}

void CategoryPicker::showSelection() {
    QItemSelection selection;
    for (int chip = 0; chip < chips_.rowCount(); ++chip) {
        if (chip == 0 ? picked_.empty() : picked_.contains(categories_[chip - 1])) {
            selection.select(chips_.index(chip), chips_.index(chip));
        }
    }
    showing_ = true;
    view_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    showing_ = false;
    count_->setText(bank_ ? tr("%Ln question(s)", nullptr, static_cast<int>(questions().size())) : QString());
    emit changed();
}

} // namespace triada::trivia
