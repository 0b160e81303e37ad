#pragma once

#include "ui/common/game_entry.h"

namespace triada {

// A game on the launcher: its illustration, its name, Play and, when there is something to go on with, Continue.
class GameCard : public QWidget {
    Q_OBJECT

public:
    explicit GameCard(GameEntry entry, QWidget* parent = nullptr);

    [[nodiscard]] const GameEntry& entry() const { return entry_; }
    void setResumable(bool resumable);
    // Continue if it shows, else Play.
    [[nodiscard]] QPushButton* mainButton() const;
    // Until then the card has only the tint behind its illustration.
    void showArt();

signals:
    void playRequested();
    void resumeRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRect artArea() const;
    void paintArt(QPainter& painter, const QRegion& wanted) const;

    GameEntry entry_;
    Label* title_;
    Label* tagline_;
    QPushButton* play_;
    QPushButton* resume_;
    bool artShown_ = false;
};

} // namespace triada
