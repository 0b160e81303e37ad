#pragma once

#include "core/trivia/quiz/quiz.h"
#include "ui/common/accessibility.h"
#include "ui/trivia/classroom/display/motion.h"

#include <optional>
#include <vector>

namespace triada::trivia {

// Everybody's name on a chip, as large as lets them all fit. It is put in a Scroller, for when they do not.
class PupilBoard final : public CellWidget {
    Q_OBJECT

public:
    explicit PupilBoard(const Context& context);

    // The pupils as they joined, without the removed. Newcomers pop up.
    void follow(const quiz::Quiz& quiz, bool withProgress);

    [[nodiscard]] int cellCount() const override { return static_cast<int>(chips_.size()); }
    [[nodiscard]] QString cellName(int cell) const override;
    [[nodiscard]] QRect cellRect(int cell) const override;
    void activateCell(int cell) override { emit picked(chips_.at(cell).pupil); }

signals:
    void picked(triada::quiz::PlayerId pupil);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    struct Chip {
        quiz::PlayerId pupil{};
        QString name;
        std::optional<int> team;
        bool away = false;
        std::optional<int> done; // Of the board's questions, at each pupil's own pace.

        bool operator==(const Chip&) const = default;
    };

    void arrange();
    void paintChip(QPainter& painter, const QRectF& box, const Chip& chip) const;

    std::vector<Chip> chips_;
    int questions_ = 0;
    int firstNewcomer_ = 0;
    int columns_ = 1;
    QSize cell_{1, 1};
    Motion arrival_;
};

} // namespace triada::trivia
