#include "ui/common/window.h"

#include "ui/common/help_overlay.h"
#include "ui/common/keys.h"
#include "ui/common/notice.h"
#include "ui/common/page.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QShortcut>

#include <utility>

namespace triada {
namespace {

QString draggedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

Window::Window() : layout_(makeColumn({}, 0)) {
    setLayout(layout_);
    setWindowTitle("Triada");
    setMinimumSize(smallest);
    setAcceptDrops(true);
    // A shortcut, because a drop-down list would take the key for a search.
    connect(new QShortcut(quitKeys, this), &QShortcut::activated, this, &QWidget::close);
}

Window::~Window() {
    clear();
}

void Window::push(Page* page) {
    passHelpTopicTo(*page);
    if (overlay_ != nullptr) {
        removeOverlay();
    } else if (!stack_.empty()) {
        cover();
    }
    if (!stack_.empty()) {
        currentPage()->hide();
    }
    add(page);
}

void Window::replace(Page* page) {
    passHelpTopicTo(*page);
    if (!stack_.empty()) {
        removeTop();
    }
    add(page);
}

void Window::pop() {
    if (stack_.size() > 1) {
        removeTop();
        uncover();
    }
}

void Window::popToFirst() {
    while (stack_.size() > 2) {
        removeTop();
    }
    pop();
}

void Window::ask(Prompt prompt) {
    showOverlay(new Overlay(std::move(prompt), this));
}

void Window::quit(int status) {
    emit quitRequested(status);
}

Page* Window::currentPage() const {
    return stack_.empty() ? nullptr : stack_.back().page;
}

void Window::clear() {
    removeOverlay();
    stack_.clear();
    // Newest first, those that wait for the event loop included.
    for (auto pages = findChildren<Page*>(Qt::FindDirectChildrenOnly); !pages.empty();) {
        delete pages.takeLast();
    }
}

void Window::warn(const QString& text) {
    if (warning_ == nullptr) {
        warning_ = new Notice("windowWarning");
        QPushButton* close = makeIconButton("closeWarning", tr("Close"), Icon::Cross);
        close->setFocusPolicy(Qt::TabFocus);
        connect(close, &QPushButton::clicked, warning_, &Notice::clear);
        warning_->addButton(close);
        addBanner(warning_);
    }
    warning_->say(Notice::Kind::Warning, text);
}

void Window::passHelpTopicTo(Page& page) const {
    if (!stack_.empty() && !page.helpTopic()) {
        page.setHelpTopic(currentPage()->helpTopic().value_or(HelpTopic::Contents));
    }
}

void Window::add(Page* page) {
    stack_.push_back({page, nullptr});
    connect(page, &Page::helpRequested, this, &Window::showHelp);
    layout_->addWidget(page, 1);
    page->show(); // First, because a page may choose its focus as it appears.
    QWidget* focus = page->firstFocus() != nullptr ? page->firstFocus() : page->focusWidget();
    (focus != nullptr ? focus : page)->setFocus();
}

void Window::removeTop() {
    removeOverlay();
    Page* page = currentPage();
    stack_.pop_back();
    page->hide();
    page->deleteLater();
}

void Window::cover() {
    stack_.back().focus = currentPage()->focusWidget();
    currentPage()->setCovered(true);
}

void Window::uncover() {
    const Entry top = stack_.back();
    top.page->show();
    // While an overlay was up, the page may have moved on and hidden what had the focus.
    QWidget* focus = top.focus != nullptr && top.focus->isVisible() ? top.focus.data() : top.page;
    focus->setFocus();
    top.page->setCovered(false);
}

void Window::showHelp() {
    // A prompt that waits for its answer stays.
    if (const Page* page = currentPage(); page != nullptr && overlay_ == nullptr) {
        showOverlay(new HelpOverlay(page->helpTopic().value_or(HelpTopic::Contents), page->rules(), this));
    }
}

void Window::showOverlay(Overlay* overlay) {
    if (overlay_ != nullptr) {
        removeOverlay();
    } else {
        cover();
    }
    overlay_ = overlay;
    connect(overlay, &Overlay::dismissed, this, [this] {
        removeOverlay();
        uncover();
    });
    // A page that plays on behind it may ask for the keyboard. It gets it when the overlay goes.
    whenFocusArrives(*overlay, [this, overlay](QWidget& focused) {
        if (overlay == overlay_ && currentPage()->isAncestorOf(&focused)) {
            stack_.back().focus = &focused;
            overlay->takeFocus();
        }
    });
    overlay->setGeometry(rect());
    overlay->show();
    overlay->takeFocus();
}

void Window::removeOverlay() {
    if (Overlay* overlay = std::exchange(overlay_, nullptr)) {
        overlay->disconnect(this);
        overlay->hide();
        overlay->deleteLater();
    }
}

bool Window::event(QEvent* event) {
    const bool dialogOpens = event->type() == QEvent::WindowBlocked;
    if ((dialogOpens || event->type() == QEvent::WindowUnblocked) && overlay_ == nullptr && !stack_.empty()) {
        currentPage()->setCovered(dialogOpens);
    }
    return QWidget::event(event);
}

// Only keys that no widget wanted arrive here, so a page can give Escape a nearer meaning.
void Window::keyPressEvent(QKeyEvent* event) {
    const bool back = event->key() == Qt::Key_Escape || event->matches(QKeySequence::Back);
    if (event->key() == Qt::Key_F1 && !event->isAutoRepeat()) {
        showHelp();
    } else if (event->key() == Qt::Key_F11) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    } else if (back && !event->isAutoRepeat() && !stack_.empty()) {
        currentPage()->goBack();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Window::resizeEvent(QResizeEvent* /*event*/) {
    if (overlay_ != nullptr) {
        overlay_->setGeometry(rect());
    }
}

void Window::closeEvent(QCloseEvent* event) {
    // By index: a page may change the stack while it is asked.
    for (auto depth = stack_.size(); depth > 0; --depth) {
        if (depth <= stack_.size() && !stack_[depth - 1].page->mayClose()) {
            event->ignore();
            return;
        }
    }
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    const QString path = draggedFile(*event);
    if (!path.isEmpty() && overlay_ == nullptr && !stack_.empty() && currentPage()->acceptsFile(path)) {
        event->setDropAction(Qt::CopyAction); // A move would let the file manager delete the original.
        event->accept();
    }
}

void Window::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The data is fetched anew, and its source may have gone.
    if (const QString path = draggedFile(*event); !path.isEmpty()) {
        currentPage()->openFile(path);
    }
}

} // namespace triada
