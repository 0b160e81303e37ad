#pragma once

#include "ui/common/game_entry.h"

#include <QImage>

#include <future>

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
    // The work of drawing the illustration, for another thread to do. If the card turns out that wide, its first paint
    // waits for the picture instead of drawing it.
    [[nodiscard]] std::packaged_task<QImage()> drawArtAhead(int cardWidth, qreal pixelRatio);

signals:
    void playRequested();
    void resumeRequested();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void paintArt(QPainter& painter, const QRect& area, const QRegion& wanted);

    GameEntry entry_;
    Label* title_;
    Label* tagline_;
    QPushButton* play_;
    QPushButton* resume_;
    std::future<QImage> artAhead_;
    int widthDrawnFor_ = 0;
};

} // namespace triada
