#pragma once

#include <QIcon>
#include <QPainter>

namespace triada {

enum class Icon {
    None,
    Up,
    Down,
    Left,
    Right,
    Play,
    Pause,
    StepBack,
    StepForward,
    Undo,
    Redo,
    Restart,
    Check,
    Cross,
    Plus,
    Minus,
    Help,
    Info,
    Warning,
    Hint,
    Flag,
    Trophy,
    Eye,
    Settings,
    Chart,
    SoundOn,
    SoundOff,
    Folder,
    Save,
    Export,
    Edit,
    Trash,
    Copy,
    Search,
    Picture,
    Bold,
    Italic,
    Underline,
    Superscript,
    Subscript,
    Code,
    Symbol,
    Person,
    People,
    Robot,
    Network,
    Calendar,
    Clock,
    Book,
    Lock,
    Dice,
    Screen,
    FullScreen,
    Hand,
};

// Line drawings in one colour: the theme's text colour, or a button's own.
[[nodiscard]] QIcon icon(Icon which);
void paintIcon(QPainter& painter, Icon which, const QRectF& box, const QColor& color);

} // namespace triada
