#include "ui/trivia/editor/filing_fields.h"

#include "ui/common/controls.h"

#include <QCompleter>
#include <QEvent>

namespace triada::trivia {
namespace {

// Nothing if the questions differ in it.
template <class Value>
std::optional<Value> commonTo(const EditedBank& bank, const Selection& questions, Value Prompt::* member) {
    const Value& first = bank.at(questions.front()).draft.prompt.*member;
    const auto agrees = [&](int question) { return bank.at(question).draft.prompt.*member == first; };
    return std::all_of(questions.begin() + 1, questions.end(), agrees) ? std::optional(first) : std::nullopt;
}

} // namespace

FilingFields::FilingFields(const EditedBank& bank, const Binding<Prompt>& prompt) : bank_(bank) {
    connect(category_, &LineField::typed, this,
            [prompt](const std::string& name) { partOf(prompt, &Prompt::category).set(name, "category"); });
    duration_ = new NumberField("duration", {minDuration.count(), maxDuration.count()}, [prompt](double seconds) {
        partOf(prompt, &Prompt::duration).set(std::chrono::seconds(static_cast<int>(seconds)), "duration");
    });
    points_ = new NumberField("points", {minPoints, maxPoints, 2},
                              [prompt](double points) { partOf(prompt, &Prompt::points).set(points, "points"); });
    auto* completer = new QCompleter(&categories_, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    category_->setCompleter(completer);
    category_->installEventFilter(this);
    duration_->setSuffix(" s");
    level_->setObjectName("level");
    level_->setPlaceholderText(NumberField::tr("Various"));
    level_->addItems({tr("Not set"), tr("Easy"), tr("Medium"), tr("Hard")});
    connect(level_, &QComboBox::activated, this, [prompt](int level) { partOf(prompt, &Prompt::level).set(level); });
    QHBoxLayout* numbers = makeRow({});
    for (QWidget* field :
         {makeField(tr("Time"), duration_), makeField(tr("Points"), points_), makeField(tr("Level"), level_)}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
        numbers->addWidget(field, 1);
    }
    setLayout(makeColumn({makeField(tr("Category"), category_), makeBox(numbers)}));
    setFocusProxy(category_);
}

void FilingFields::display(const Selection& questions) {
    const auto category = commonTo(bank_, questions, &Prompt::category);
    const auto duration = commonTo(bank_, questions, &Prompt::duration);
    const int level = commonTo(bank_, questions, &Prompt::level).value_or(-1);
    category_->display(category.value_or(""));
    category_->setPlaceholderText(category ? tr("Optional") : NumberField::tr("Various"));
    duration_->display(duration ? std::optional<double>(duration->count()) : std::nullopt);
    points_->display(commonTo(bank_, questions, &Prompt::points));
    level_->setCurrentIndex(level < level_->count() ? level : -1);
}

// The categories are gathered only when they may be wanted, since that visits every question.
bool FilingFields::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        categories_.setStringList(bank_.categories());
    }
    return false;
}

} // namespace triada::trivia
