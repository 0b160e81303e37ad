#include "tests/app/program/monkey.h"

#include "services/common/background_job.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>
#include <QThread>

namespace triada::testing {
namespace {

const QStringList& monkeyTexts() {
    static const QStringList texts{"a",
                                   "qqq",
                                   "7",
                                   "3/4",
                                   "-1,5",
                                   " ",
                                   "Ñu é",
                                   "<b>x</b> &",
                                   "🦊",
                                   "\\(\\frac{1}{\\)",
                                   "$x^2$",
                                   "1. ¿Uno?\na) Sí *\nb) No\n2. ¿Dos?\na) Sí\nb) No",
                                   "Ana\nBeto\nCaro",
                                   QString(300, 'W')};
    return texts;
}

const std::vector<QKeyCombination>& monkeyKeys() {
    using namespace Qt;
    static const std::vector<QKeyCombination> keys = [] {
        std::vector<QKeyCombination> all{
            SHIFT | Key_Backtab, SHIFT | Key_Down, SHIFT | Key_Home,
            SHIFT | Key_Insert,  ALT | Key_Up,     ALT | Key_Down,
            CTRL | Key_Return,   CTRL | Key_Up,    QKeyCombination(ControlModifier | ShiftModifier, Key_Z)};
        for (const Key key :
             {Key_Tab,       Key_Tab,    Key_Tab,   Key_Return, Key_Return, Key_Space,  Key_Space,    Key_Up,
              Key_Down,      Key_Left,   Key_Right, Key_Home,   Key_End,    Key_PageUp, Key_PageDown, Key_Delete,
              Key_Backspace, Key_Escape, Key_F1,    Key_F2,     Key_0,      Key_1,      Key_2,        Key_3,
              Key_4,         Key_A,      Key_G,     Key_H,      Key_P,      Key_U}) {
            all.emplace_back(key);
        }
        for (const Key key :
             {Key_A, Key_B, Key_C, Key_D, Key_F, Key_N, Key_O, Key_S, Key_V, Key_V, Key_X, Key_Y, Key_Z}) {
            all.push_back(CTRL | key);
        }
        return all;
    }();
    return keys;
}

QString nameForLog(const QWidget& widget) {
    return QString(widget.metaObject()->className()) + ' ' + widget.objectName();
}

} // namespace

Monkey::Monkey(QWidget& window, FakeClock& clock, QString folder, Seed seed)
    : window_(window), clock_(clock), folder_(std::move(folder)), random_(seed) {
    if (!ownPort_.listen(QHostAddress::LocalHost)) {
        qFatal("The monkey has no port of its own.");
    }
    // Some of Qt's own menus and dialogs wait in an event loop of their own, from which act() would never return.
    QObject::connect(&rescue_, &QTimer::timeout, [] {
        for (QWidget* waiting : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (waiting != nullptr && QThread::currentThread()->loopLevel() > 0) {
                waiting->close();
            }
        }
    });
    rescue_.start(10);
}

QString Monkey::act() {
    using Action = QString (Monkey::*)();
    static constexpr std::array<std::pair<Action, int>, 9> percentages{{{&Monkey::click, 36},
                                                                        {&Monkey::pressKey, 36},
                                                                        {&Monkey::typeText, 8},
                                                                        {&Monkey::wait, 8},
                                                                        {&Monkey::drag, 3},
                                                                        {&Monkey::changeClipboard, 3},
                                                                        {&Monkey::scroll, 2},
                                                                        {&Monkey::resize, 2},
                                                                        {&Monkey::drop, 2}}};
    for (QLineEdit* address : window_.findChildren<QLineEdit*>("address")) {
        address->setText(QString("127.0.0.1:%1").arg(ownPort_.serverPort()));
    }
    QString done;
    if (QWidget* dialog = QApplication::activeModalWidget()) {
        done = answerFileDialog(*dialog);
    } else {
        if (!window_.isActiveWindow()) {
            window_.activateWindow(); // No window manager gives it back after a dialog.
        }
        int drawn = random_.between(0, 99);
        const auto chosen =
            std::ranges::find_if(percentages, [&](const auto& entry) { return (drawn -= entry.second) < 0; });
        done = (this->*chosen->first)();
    }
    // Quick work lands before the next action, so that a seed mostly repeats. Slow work is interrupted, as by a person.
    std::ignore = BackgroundJob::waitForAll(Millis(15));
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return done;
}

QString Monkey::click() {
    const QWidget* widget = pickWidget();
    const QString name = nameForLog(*widget);
    const QPoint point = pointIn(*widget);
    const auto button =
        random_.chance(90) ? Qt::LeftButton : random_.pick(std::array{Qt::MiddleButton, Qt::RightButton});
    const auto modifier =
        random_.chance(92) ? Qt::NoModifier : random_.pick(std::array{Qt::ShiftModifier, Qt::ControlModifier});
    const bool twice = random_.chance(8);
    QTest::mouseEvent(twice ? QTest::MouseDClick : QTest::MouseClick, surface().windowHandle(), button, modifier,
                      point);
    return QString("click %1 with button %2%3").arg(name).arg(button).arg(twice ? ", twice" : "");
}

QString Monkey::drag() {
    const QWidget* widget = pickWidget();
    const QString name = nameForLog(*widget);
    const QPoint from = pointIn(*widget);
    const QPoint to = pointIn(random_.chance(50) ? *widget : *pickWidget());
    const QPointer<QWindow> window = surface().windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, from);
    for (const QPoint& point : {(from + to) / 2, to}) {
        if (window != nullptr) {
            QTest::mouseMove(window, point);
        }
    }
    QTest::mouseRelease(window != nullptr ? window.data() : window_.windowHandle(), Qt::LeftButton, {}, to);
    return "drag " + name;
}

QString Monkey::scroll() {
    const QPointF point = pointIn(*pickWidget());
    QWheelEvent wheel(point, surface().mapToGlobal(point), {}, {0, random_.between(-3, 3) * 120}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(surface().windowHandle(), &wheel);
    return "scroll";
}

QString Monkey::pressKey() {
    const QKeyCombination key = random_.pick(monkeyKeys());
    QTest::keyClick(window_.windowHandle(), key.key(), key.keyboardModifiers());
    return "press " + QKeySequence(key).toString();
}

QString Monkey::typeText() {
    // One line: Enter is a key of its own, so that the address is set right before it.
    const QString text = random_.pick(monkeyTexts()).section('\n', 0, 0);
    QTest::sendKeyEvent(QTest::Click, window_.windowHandle(), Qt::Key_unknown, text, {});
    return "type " + text.left(20);
}

QString Monkey::changeClipboard() {
    if (random_.chance(40)) {
        QApplication::clipboard()->clear();
        return "empty the clipboard";
    }
    QApplication::clipboard()->setMimeData(makeMimeData());
    return "fill the clipboard";
}

QString Monkey::drop() {
    const std::unique_ptr<QMimeData> data(makeMimeData());
    const QPoint point = pointIn(*pickWidget());
    QWindow* window = surface().windowHandle();
    QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(window, &enter);
    if (enter.isAccepted()) {
        QDropEvent drop(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(window, &drop);
    } else {
        QDragLeaveEvent leave;
        QApplication::sendEvent(window, &leave);
    }
    return "drop " + data->text().left(80);
}

QString Monkey::resize() {
    const QSize more = random_.chance(70) ? QSize() : QSize(random_.between(0, 800), random_.between(0, 600));
    window_.resize(window_.minimumSize() + more.expandedTo({0, 0}));
    return QString("resize to %1×%2").arg(window_.width()).arg(window_.height());
}

QString Monkey::wait() {
    const Millis time(random_.pick(std::array{16, 200, 700, 2100, 5000, 21'000}));
    clock_.advance(time);
    return QString("wait %1 ms").arg(time.count());
}

QString Monkey::answerFileDialog(QWidget& dialog) {
    auto* files = qobject_cast<QFileDialog*>(&dialog);
    if (files == nullptr || random_.chance(25)) {
        dialog.close();
        return "close the dialog";
    }
    const bool newFile = files->acceptMode() == QFileDialog::AcceptSave && random_.chance(80);
    const QString path = newFile ? QString("%1/saved-%2").arg(folder_).arg(random_.between(1, 3)) : pickFile();
    files->setOption(QFileDialog::DontConfirmOverwrite);
    auto* name = files->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    return "pick " + path;
}

QWidget& Monkey::surface() const {
    QWidget* popup = QApplication::activePopupWidget();
    return popup != nullptr ? *popup : window_;
}

// Mostly controls, and seldom the way out, or it would not get far into any page.
QWidget* Monkey::pickWidget() {
    const bool anything = random_.chance(15);
    std::vector<QWidget*> widgets{&surface()};
    for (QWidget* widget : surface().findChildren<QWidget*>()) {
        const bool isControl = widget->isEnabled() && widget->objectName() != "back" &&
                               (widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton"));
        if ((anything || isControl) && widget->window() == &surface() && !widget->visibleRegion().isEmpty()) {
            widgets.push_back(widget);
        }
    }
    return random_.pick(widgets);
}

QPoint Monkey::pointIn(const QWidget& widget) {
    const QRect area = widget.visibleRegion().boundingRect().united(
        QRect(widget.visibleRegion().boundingRect().topLeft(), QSize(1, 1)));
    return widget.mapTo(&surface(),
                        QPoint(random_.between(area.left(), area.right()), random_.between(area.top(), area.bottom())));
}

QString Monkey::pickFile() {
    return QDir(folder_).filePath(random_.pick(QDir(folder_).entryList(QDir::Files)));
}

QMimeData* Monkey::makeMimeData() {
    auto* data = new QMimeData;
    switch (random_.between(0, 5)) {
    case 0:
        break;
    case 1:
        data->setText(random_.pick(monkeyTexts()));
        break;
    case 2:
        data->setHtml("<table><tr><td><b>uno</b><img src='absent.png'></table>");
        break;
    case 3: {
        QImage picture(random_.between(0, 40), 30, QImage::Format_RGB32);
        picture.fill(Qt::darkCyan);
        data->setImageData(picture);
        break;
    }
    default:
        data->setUrls({QUrl::fromLocalFile(random_.chance(90) ? pickFile() : folder_ + "/absent")});
    }
    return data;
}

} // namespace triada::testing
