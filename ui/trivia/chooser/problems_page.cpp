#include "ui/trivia/chooser/problems_page.h"

#include "ui/trivia/chooser/messages.h"
#include "ui/trivia/chooser/wrapping_list.h"

#include <QAbstractListModel>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QListWidget>

#include <algorithm>

namespace triada::trivia {

namespace {

QString questionOf(const BankProblem& problem) {
    return problem.draft ? shownText(problem.draft->prompt.text) : QString();
}

} // namespace

class ProblemsPage::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    void reset(std::vector<BankProblem> problems) {
        beginResetModel();
        problems_ = std::move(problems);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(problems_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const BankProblem& problem = problems_[index.row()];
        const bool leftOut = problem.kind == BankProblem::Kind::LeftOut;
        switch (role) {
        case Qt::DisplayRole:
            return questionOf(problem).isEmpty()
                       ? textOf(problem).simplified()
                       : questionOf(problem) + QChar::LineSeparator + textOf(problem).simplified();
        case Qt::AccessibleTextRole:
            return (leftOut ? ProblemsPage::tr("Left out. %1") : ProblemsPage::tr("Note. %1"))
                .arg(QString(questionOf(problem) + ' ' + textOf(problem)).trimmed());
        case Qt::DecorationRole:
            return icon(leftOut ? Icon::Warning : Icon::Info);
        default:
            return {};
        }
    }

private:
    static QString textOf(const BankProblem& problem) {
        if (problem.line > 0 && !problem.part.isEmpty()) {
            return ProblemsPage::tr("%1, row %2: %3").arg(problem.part, QString::number(problem.line), problem.cause);
        }
        return problem.line > 0 ? ProblemsPage::tr("Line %1: %2").arg(QString::number(problem.line), problem.cause)
                                : problem.cause;
    }

    std::vector<BankProblem> problems_;
};

ProblemsPage::ProblemsPage(const Context& context, const QString& path, std::vector<BankProblem> problems,
                           Remedies remedies)
    : Page(context, tr("Problems in %1").arg(QFileInfo(path).fileName())),
      remedies_(std::move(remedies)),
      causes_(makeWrappingList("causes")),
      model_(new Model(this)),
      list_(new QListView) {
    setHelpTopic(HelpTopic::Importing);
    body().addWidget(new Label(summaryOf(problems), TextRole::Strong));
    groups_ = groupedByCause(std::move(problems));
    causes_->setAccessibleName(tr("Causes"));
    for (const ProblemGroup& group : groups_) {
        new QListWidgetItem(icon(group.kind == BankProblem::Kind::LeftOut ? Icon::Warning : Icon::Info),
                            group.heading + QStringLiteral(" (%L1)").arg(group.problems.size()), causes_);
    }
    QVBoxLayout* ofCause = makeColumn({advice_, list_, detail_, forgive_, unforgive_, askReading_});
    body().addLayout(makeRow({{causes_, 1}, {ofCause, 2}}, spacing::medium), 1);

    QPushButton* copy = makeButton("copyProblems", tr("Copy the list"), Icon::Copy);
    connect(copy, &QPushButton::clicked, this, [this, name = QDir::toNativeSeparators(path)] {
        QString text;
        for (const ProblemGroup& group : groups_) {
            for (const BankProblem& problem : group.problems) {
                text +=
                    QString(located(name, problem.line, problem.cause) + '\t' + questionOf(problem)).trimmed() + '\n';
            }
        }
        QGuiApplication::clipboard()->setText(text);
    });
    body().addLayout(makeRow({nullptr, copy, mend_}));
    setUpList();
    connectRemedies();
    connect(causes_, &QListWidget::currentRowChanged, this, &ProblemsPage::showGroup);
    causes_->setCurrentRow(0);
    setFirstFocus(groups_.size() > 1 ? static_cast<QWidget*>(causes_) : list_);
}

void ProblemsPage::setUpList() {
    list_->setObjectName("problemList");
    list_->setAccessibleName(tr("Problems"));
    list_->setIconSize(causes_->iconSize());
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(causes_->spacing());
    list_->setModel(model_);
    detail_->setObjectName("problemDetail");
    detail_->setAlignment(Qt::AlignTop);
    detail_->setMinimumHeight(2 * detail_->fontMetrics().lineSpacing());
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        constexpr int longestDetail = 500;
        detail_->setText(current.data(Qt::AccessibleTextRole).toString().simplified().left(longestDetail));
    });
}

void ProblemsPage::connectRemedies() {
    const auto offer = [this](QPushButton* button, const std::function<void()>& remedy) {
        connect(button, &QPushButton::clicked, this, [this, remedy] {
            goBack();
            remedy();
        });
    };
    offer(mend_, [this] { remedies_.mend(currentGroup().problems[std::max(0, list_->currentIndex().row())].line); });
    offer(forgive_, [this] { remedies_.forgive(currentGroup().reason); });
    offer(unforgive_, remedies_.forgiveNothing);
    offer(askReading_, remedies_.askReading);
    if (remedies_.mend) {
        connect(list_, &QListView::activated, mend_, &QPushButton::click);
    }
    mend_->setVisible(remedies_.mend != nullptr);
}

const ProblemGroup& ProblemsPage::currentGroup() const {
    return groups_[std::max(0, causes_->currentRow())];
}

void ProblemsPage::showGroup() {
    using Reason = BankProblem::Reason;
    const ProblemGroup& group = currentGroup();
    const bool notes = group.kind == BankProblem::Kind::Note;
    advice_->setText(group.advice);
    advice_->setVisible(!group.advice.isEmpty());
    constexpr std::size_t mostWrapped = 200; // Wrapping measures every row.
    const bool many = group.problems.size() > mostWrapped;
    list_->setWordWrap(!many);
    list_->setUniformItemSizes(many);
    list_->setResizeMode(many ? QListView::Fixed : QListView::Adjust);
    detail_->setVisible(many);
    model_->reset(group.problems);
    list_->setCurrentIndex(model_->index(0));
    forgive_->setText(group.reason == Reason::SeveralPictures ? tr("Keep them all with their first picture")
                      : group.reason == Reason::Media         ? tr("Keep them all without the sound or video")
                                                              : tr("Keep them all without the picture"));
    forgive_->setVisible(remedies_.forgive && std::ranges::count(forgivableReasons, group.reason) > 0);
    unforgive_->setVisible(remedies_.forgiveNothing && notes);
    askReading_->setVisible(remedies_.askReading &&
                            (notes || group.reason == Reason::UnreadPart || group.reason == Reason::NoRightAnswer));
}

} // namespace triada::trivia
