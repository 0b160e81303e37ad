#pragma once

#include "core/arena/setup.h"
#include "ui/arena/board/portrait.h"
#include "ui/common/segmented.h"

#include <QComboBox>
#include <QLineEdit>

namespace triada::arena {

// One seat of the set-up: who plays it, under what name, and with which class.
class PlayerRow : public QWidget {
    Q_OBJECT

public:
    PlayerRow(PlayerId id, const Player& player);

    [[nodiscard]] Player player() const;
    void setClassHidden(bool hidden);
    void setName(const QString& name) { name_->setText(name); }
    void focusName() { name_->setFocus(); }

private:
    [[nodiscard]] QString standInName(bool bot) const;
    void updatePortrait();

    PlayerId id_;
    Portrait* portrait_ = new Portrait(42);
    QLineEdit* name_ = new QLineEdit;
    QComboBox* control_ = new QComboBox;
    Segmented* class_;
    bool classHidden_ = false;
};

} // namespace triada::arena
