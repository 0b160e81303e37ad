#pragma once

#include "ui/trivia/editor/binding.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

#include <optional>

// The form's simple fields. `display` never counts as a change, and leaves the cursor alone if there is none.
namespace triada::trivia {

// Spaces at the ends are not part of a bank's text, but stay while it is typed.
class LineField : public QLineEdit {
    Q_OBJECT

public:
    explicit LineField(const QString& name, const QString& hint = {});

    void display(const std::string& text);

signals:
    void typed(const std::string& text);
};

class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    struct Range {
        double least;
        double most;
        int decimals = 0;
    };

    NumberField(const QString& name, Range range, const std::function<void(double)>& typed);

    // A number out of range is shown as it is, to be mended. Nothing stands for several different ones.
    void display(std::optional<double> number);

protected:
    [[nodiscard]] QString textFromValue(double number) const override;
    QValidator::State validate(QString& text, int& position) const override;

private:
    Range range_;
};

// What an answer or a choice earns, in percent.
class CreditBox : public QComboBox {
    Q_OBJECT

public:
    CreditBox(const QString& name, const QString& ofWhat, const std::function<void(double)>& picked);

    // It offers the usual shares from `least` to `most`, and this one.
    void display(double percent, double least, double most);

private:
    QList<double> offered_;
};

[[nodiscard]] QCheckBox* makeFlag(const QString& name, const QString& text, const Binding<bool>& flag);

} // namespace triada::trivia
