#pragma once

#include "ui/common/navigator.h"

namespace triada {

// A card over a dimmed page. It holds the keyboard and the mouse until it is dismissed.
class Overlay : public QWidget {
    Q_OBJECT

public:
    Overlay(Prompt prompt, QWidget* parent);

    void takeFocus() { firstFocus_->setFocus(); }

signals:
    void dismissed();

protected:
    // With an empty card, which the caller fills and lays out.
    Overlay(const QString& title, QWidget* parent);

    [[nodiscard]] Card& card() const { return *card_; }
    void setFirstFocus(QWidget* widget) { firstFocus_ = widget; }

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    Card* card_;
    QWidget* firstFocus_ = nullptr;
};

} // namespace triada
