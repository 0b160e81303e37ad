#pragma once

#include "core/trivia/questions/draft.h"
#include "ui/common/theme.h"
#include "ui/trivia/questions/picture_painter.h"

#include <QAbstractButton>

namespace triada::trivia {

// One answer, or one part of an answer, as large as its font asks.
class AnswerButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Form {
        Choice,
        Tickable, // One of several that may be picked.
        Movable,
        Offer,   // A choice for a slot.
        Caption, // The left-hand side of a pair.
        Slot,    // Holds a choice, or a part of a judged answer.
        Gap,     // A slot in a line of text.
    };
    enum class Mark {
        Open,
        Picked, // Ticked, lifted, or the slot that the next choice goes to.
        Used,   // A slot holds it. It may be picked again.
        Faded,
        Right,
        Wrong,
        Missed, // Right, and not what was answered.
    };
    struct Face {
        Content content;
        QString key; // On its badge.
        Hue hue = Hue::Violet;
    };

    AnswerButton(const QString& name, Form form, Face face, Mark mark = Mark::Open);

    void setFace(Face face);
    void setMark(Mark mark);
    // What a screen reader says first: the pair or the gap that it belongs to.
    void setPlace(const QString& place);
    // It stays tall enough for this, so that nothing moves when a slot is filled.
    void reserveRoomFor(Content content) { reserved_ = std::move(content); }

    [[nodiscard]] const Face& face() const { return face_; }
    [[nodiscard]] Mark mark() const { return mark_; }
    [[nodiscard]] QString answer() const { return QString::fromStdString(face_.content.text); }
    [[nodiscard]] int heightFor(int width, int textPixels) const;
    // What a gap needs to hold a text, in ems.
    [[nodiscard]] static QSizeF gapSizeFor(const std::string& text, Mark mark);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void nextCheckState() override {} // Its mark decides.
    void checkStateSet() override;

private:
    struct Metrics;

    [[nodiscard]] QString spokenName() const;
    [[nodiscard]] bool isEmpty() const { return face_.content.text.empty() && picture_.empty(); }
    [[nodiscard]] const Tone& tone() const;
    void paintFrame(QPainter& painter, qreal corner) const;
    void paintBadge(QPainter& painter, const QRectF& box) const;
    void paintHandle(QPainter& painter, const QRectF& box) const;

    Form form_;
    Face face_;
    PicturePainter picture_;
    Content reserved_;
    QString place_;
    Mark mark_;
};

[[nodiscard]] QFont answerFont(int pixels);
// Green and red are kept for the verdict.
[[nodiscard]] Hue hueOfChoice(int position);

} // namespace triada::trivia
