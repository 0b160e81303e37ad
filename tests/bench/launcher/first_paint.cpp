#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>

#include <cstdio>
#include <utility>

// Loaded into both programs alike. Prints a line when the window is shown, and another for each frame that is put on
// it.
class FirstPaint : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "first_paint.json")

public:
    QObject* create(const QString& /*name*/, const QString& /*specification*/) override {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        // Qt sends this as show() ends, when the display server has the window.
        if (event->type() == QEvent::ShowToParent && watched->parent() == nullptr) {
            report("shown");
        } else if (event->type() == QEvent::Paint && !std::exchange(painting_, true)) {
            QTimer::singleShot(0, this, [this] {
                painting_ = false;
                report("painted");
            });
        }
        return false;
    }

private:
    static void report(const char* stage) {
        std::puts(stage);
        std::fflush(stdout);
    }

    bool painting_ = false;
};

#include "first_paint.moc"
