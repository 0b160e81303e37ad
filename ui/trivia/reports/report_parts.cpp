#include "ui/trivia/reports/report_parts.h"

#include "ui/common/painting.h"
#include "ui/trivia/questions/wrapped_text.h"

#include <QApplication>

namespace triada::classroom {
namespace {

class ShareBar final : public QWidget {
public:
    ShareBar(double share, Hue hue) : share_(share), hue_(hue) { setFixedHeight(spacing::small); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintShareBar(painter, rect(), share_, hue_);
    }

private:
    double share_;
    Hue hue_;
};

} // namespace

QPushButton* ReportTab::makeAcceptButton(quiz::QuestionId question, const quiz::TypedAnswer& typed) {
    const QString text = QString::fromStdString(typed.text);
    QPushButton* button =
        makeButton(QString("accept/%1/%2/").arg(indexOf(question)).arg(typed.part) + text,
                   typed.accepted ? tr("Undo") : tr("Accept"), typed.accepted ? Icon::Undo : Icon::Check);
    button->setAccessibleName(typed.accepted ? tr("Stop accepting “%1”").arg(text)
                                             : tr("Accept “%1” for all who gave it").arg(text));
    button->setToolTip(asToolTip(button->accessibleName()));
    connect(button, &QPushButton::clicked, this, [this, question, typed] {
        classroom_.act().setAccepted(question, typed.part, typed.text, !typed.accepted);
    });
    return button;
}

QPushButton* ReportTab::makeExcuseButton(const quiz::PlayerReport& pupil,
                                         const std::vector<quiz::QuestionId>& questions) {
    const auto& already = classroom_.record().player(pupil.player).excused;
    const bool excuse = !std::ranges::all_of(questions, [&](quiz::QuestionId each) { return already.contains(each); });
    const QString name = QString::fromStdString(pupil.name);
    QPushButton* button =
        makeButton("excuse/" + name, excuse ? tr("Excuse") : tr("Stop excusing"), excuse ? Icon::Minus : Icon::Undo);
    button->setAccessibleName(button->text() + ": " + name);
    button->setToolTip(tr("An excused question does not count for this pupil's mark."));
    connect(button, &QPushButton::clicked, this, [this, id = pupil.player, questions, excuse] {
        for (const quiz::QuestionId question : questions) {
            classroom_.act().setExcused(id, question, excuse);
        }
    });
    return button;
}

QString ReportTab::describe(quiz::QuestionId question, const quiz::TypedAnswer& typed) const {
    return ClassReport::typedText(typed, classroom_.record().dealt(question).shown());
}

QString ReportTab::numbered(quiz::QuestionId question) const {
    return QString::number(indexOf(question) + 1) + ". " + QString::fromStdString(report_.question(question).text);
}

Rebuilt::Rebuilt() {
    setLayout(makeColumn({}));
}

void Rebuilt::replaceWith(QWidget* content) {
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = focused != nullptr && isAncestorOf(focused) ? focused->objectName() : QString();
    layout()->addWidget(content);
    content->show();
    // New widgets would come last in the window's Tab order, so they are put where this one stands.
    QWidget* before = this;
    for (QWidget* widget : content->findChildren<QPushButton*>()) {
        const Qt::FocusPolicy policy = before->focusPolicy();
        before->setFocusPolicy(Qt::TabFocus); // setTabOrder() ignores a widget that takes no focus.
        setTabOrder(before, widget);
        before->setFocusPolicy(policy);
        before = widget;
        if (widget->objectName() == focusedName) {
            widget->setFocus();
        }
    }
    delete std::exchange(content_, content);
}

Hue hueFor(double share) {
    constexpr double good = 0.75;
    return share < quiz::helpThreshold ? Hue::Red : share < good ? Hue::Amber : Hue::Green;
}

std::optional<Hue> hueOf(const quiz::Cell& cell) {
    if (!cell.counts || cell.given.empty()) {
        return std::nullopt;
    }
    return cell.credit >= 1 ? Hue::Green : cell.credit > 0 ? Hue::Amber : Hue::Red;
}

void paintShareBar(QPainter& painter, const QRectF& box, double share, Hue hue) {
    const qreal radius = box.height() / 2;
    paintPanel(painter, box, radius, theme().border);
    if (share > 0) {
        const QSizeF filled(std::max(box.height(), share * box.width()), box.height());
        paintPanel(painter, {box.topLeft(), filled}, radius, theme().tone(hue).strong);
    }
}

QWidget* makeShareBar(double share, Hue hue) {
    return new ShareBar(share, hue);
}

QWidget* makeLine(const QString& text, QWidget* trailing) {
    QHBoxLayout* row = makeRow({});
    row->addWidget(new trivia::WrappedLabel(text), 1);
    row->addWidget(trailing, 0, Qt::AlignVCenter);
    return makeBox(row);
}

Label* makeFigure(const QString& text, std::optional<Hue> hue, TextRole role) {
    auto* label = new Label(text, role);
    label->setWordWrap(false);
    label->setHue(hue);
    return label;
}

} // namespace triada::classroom
