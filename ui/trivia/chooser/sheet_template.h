#pragma once

#include <QCoreApplication>

#include <tl/expected.hpp>

namespace triada::trivia {

// A workbook to write questions in, in the player's language, with an example of each type.
class SheetTemplate {
    Q_DECLARE_TR_FUNCTIONS(SheetTemplate)

public:
    [[nodiscard]] static QString fileName();
    [[nodiscard]] static tl::expected<void, QString> saveAs(const QString& path);
};

} // namespace triada::trivia
