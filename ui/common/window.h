#pragma once

#include "ui/common/navigator.h"

#include <QPointer>

#include <vector>

namespace triada {

class Notice;
class Overlay;

// The program's one window: a stack of pages, of which the top one shows.
class Window final : public QWidget, public Navigator {
    Q_OBJECT

public:
    static constexpr QSize smallest{800, 480}; // Fits 800×600, and 1920×1080 at 200%, with a title bar and a panel.

    Window();
    ~Window() override;

    void push(Page* page) override;
    void replace(Page* page) override;
    void pop() override;
    void popToFirst() override;
    void ask(Prompt prompt) override;
    void quit(int status) override;

    [[nodiscard]] Page* currentPage() const;
    // Deletes every page now, while what they use still exists.
    void clear();
    // A warning above whatever page shows, until it is closed.
    void warn(const QString& text);
    // The window owns it, and shows it above every page.
    void addBanner(QWidget* banner) { layout_->insertWidget(0, banner); }

signals:
    void quitRequested(int status);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Entry {
        Page* page;
        QPointer<QWidget> focus; // Where the keyboard goes when the page is uncovered.
    };

    void passHelpTopicTo(Page& page) const;
    void add(Page* page);
    void removeTop();
    void cover();
    void uncover();
    void showHelp();
    void showOverlay(Overlay* overlay);
    void removeOverlay();

    std::vector<Entry> stack_;
    QVBoxLayout* layout_;
    Notice* warning_ = nullptr;
    Overlay* overlay_ = nullptr;
};

} // namespace triada
