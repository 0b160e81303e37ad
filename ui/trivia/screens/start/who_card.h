#pragma once

#include "ui/common/controls.h"

namespace triada::trivia {

// One answer to "who is playing?": a picture of them, and a button for each way in which they can play.
class WhoCard final : public QWidget {
    Q_OBJECT

public:
    enum class Who { Me, Us, Rival, Class };

    WhoCard(Who who, const QString& title, const QString& remark);

    void setRemark(const QString& remark) { remark_->setText(remark); }
    void addButton(QPushButton* button) { buttons_->addWidget(button, 1); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QRectF pictureBox() const;

    Who who_;
    Label* remark_;
    QHBoxLayout* buttons_ = makeRow({});
};

} // namespace triada::trivia
