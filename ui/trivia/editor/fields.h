#pragma once

#include "core/trivia/questions/draft.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

#include <functional>
#include <string>

// Text fields that hold a bank's texts. Spaces at the ends are not part of such a text, but stay while it is typed.
namespace triada::trivia {

// How a part of the form asks for a change. Changes from the same named field may be undone together.
using DraftEditor = std::function<void(const QString& field, const std::function<void(Draft&)>& change)>;

class LineField : public QLineEdit {
    Q_OBJECT

public:
    explicit LineField(const QString& name, const QString& hint = {});

    // Says nothing, and leaves the cursor alone if the field already has this text.
    void display(const std::string& text);

signals:
    void typed(const std::string& text);
};

// Grows with its text. Tab leaves it.
class ParagraphField : public QPlainTextEdit {
    Q_OBJECT

public:
    ParagraphField(const QString& name, const QString& hint);

    void display(const std::string& text);

signals:
    void typed(const std::string& text);

protected:
    void insertFromMimeData(const QMimeData* source) override;

private:
    [[nodiscard]] std::string value() const;
    void fitText();
};

class DurationField : public QSpinBox {
    Q_OBJECT

public:
    DurationField();

    // A duration out of range is shown as it is, to be mended.
    void display(std::chrono::seconds duration);
};

} // namespace triada::trivia
