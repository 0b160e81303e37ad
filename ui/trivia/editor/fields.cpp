#include "ui/trivia/editor/fields.h"

#include "ui/common/controls.h"

#include <algorithm>

namespace triada::trivia {

LineField::LineField(const QString& name, const QString& hint) {
    setObjectName(name);
    setPlaceholderText(hint);
    setAccessibleName(hint);
    setAcceptDrops(false); // A dropped file is the page's.
    connect(this, &QLineEdit::textChanged, this, [this] { emit typed(text().trimmed().toStdString()); });
}

void LineField::display(const std::string& text) {
    if (const QString wanted = QString::fromStdString(text); wanted != this->text().trimmed()) {
        const QSignalBlocker quiet(this);
        setText(wanted);
        if (!hasFocus()) {
            setCursorPosition(0);
        }
    }
}

NumberField::NumberField(const QString& name, Range range, const std::function<void(double)>& typed) : range_(range) {
    setObjectName(name);
    setDecimals(range.decimals);
    connect(this, &QDoubleSpinBox::valueChanged, this, [this, typed](double number) {
        if (specialValueText().isEmpty() || number > minimum()) {
            typed(number);
        }
    });
}

void NumberField::display(std::optional<double> number) {
    const double shown = number.value_or(0);
    const double least = std::min(shown, range_.least);
    const double most = std::max(shown, range_.most);
    const QSignalBlocker quiet(this);
    if (minimum() != least || maximum() != most || specialValueText().isEmpty() != number.has_value()) {
        setSpecialValueText(number ? QString() : tr("Various"));
        setRange(least, most);
    }
    if (value() != shown) {
        setValue(shown);
    }
}

QString NumberField::textFromValue(double number) const {
    return locale().toString(number, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

// Either mark is the decimal one, whatever the language.
QValidator::State NumberField::validate(QString& text, int& position) const {
    text.replace(u'.', locale().decimalPoint()).replace(u',', locale().decimalPoint());
    return QDoubleSpinBox::validate(text, position);
}

CreditBox::CreditBox(const QString& name, const QString& ofWhat, const std::function<void(double)>& picked) {
    setObjectName(name);
    setAccessibleName(tr("Credit for: %1").arg(ofWhat));
    setSizeAdjustPolicy(AdjustToContents);
    connect(this, &QComboBox::activated, this, [this, picked](int index) { picked(offered_[index]); });
}

void CreditBox::display(double percent, double least, double most) {
    QList<double> shares{100, 75, 50, 33, 25, 0, -25, -33, -50, -100};
    shares.removeIf([&](double share) { return share < least || share > most; });
    if (!shares.contains(percent)) {
        shares.insert(std::ranges::upper_bound(shares, percent, std::greater()), percent);
    }
    if (shares != offered_) {
        offered_ = shares;
        clear();
        for (const double share : std::as_const(shares)) {
            const bool inWords = least == 0 && (share == 0 || share == fullPercent);
            const QString verdict = share == 0 ? tr("Wrong") : tr("Right");
            addItem(inWords ? verdict : locale().toString(share, 'g', 3) + " %");
        }
    }
    setCurrentIndex(static_cast<int>(shares.indexOf(percent)));
}

QCheckBox* makeFlag(const QString& name, const QString& text, const Binding<bool>& flag) {
    QCheckBox* box = makeCheckBox(name, text);
    QObject::connect(box, &QCheckBox::clicked, box, [flag](bool checked) { flag.set(checked); });
    flag.watch([box](bool checked) { box->setChecked(checked); });
    return box;
}

} // namespace triada::trivia
