#pragma once

#include "ui/common/accessibility.h"
#include "ui/common/theme.h"

#include <vector>

namespace triada {

// A row for each share of a whole: its name, a bar, and the figures.
class BarChart final : public CellWidget {
    Q_OBJECT

public:
    struct Bar {
        QString name;
        int part = 0;
        int whole = 1;
    };

    BarChart(std::vector<Bar> bars, Hue hue, QWidget* parent = nullptr);

    [[nodiscard]] int cellCount() const override { return static_cast<int>(bars_.size()); }
    [[nodiscard]] QString cellName(int cell) const override;
    [[nodiscard]] QRect cellRect(int cell) const override;
    [[nodiscard]] QSize sizeHint() const override { return {0, cellCount() * rowHeight()}; }

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void measureTexts();
    [[nodiscard]] static QString figures(const Bar& bar);
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + spacing::small; }

    std::vector<Bar> bars_;
    Hue hue_;
    int nameWidth_ = 0;
    int figuresWidth_ = 0;
};

} // namespace triada
