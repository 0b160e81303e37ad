#pragma once

#include "ui/common/controls.h"

namespace triada {

// A widget that paints itself, at whatever size it is given. It is a label so that a screen reader finds a sentence
// where the eye finds a picture.
class PaintedLabel : public Label {
public:
    explicit PaintedLabel(const QString& name, QWidget* parent = nullptr) : Label({}, TextRole::Body, parent) {
        setObjectName(name);
        setElided(true); // The sentence asks for no room.
    }
};

} // namespace triada
