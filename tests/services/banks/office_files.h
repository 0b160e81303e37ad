#pragma once

#include "tests/services/banks/workbook.h"

namespace triada::banks {

// List 1 is numbered "1." and, a level down, "a)". The style "Fuerte" is bold, and the picture's id is "image".
[[nodiscard]] QByteArray docxOf(const QByteArray& body, const QByteArray& image = {});
// So is the list style "L1". The text style "T1" is bold, and the formula is "Object 1".
[[nodiscard]] QByteArray odtOf(const QByteArray& text, const QByteArray& formula = {});
[[nodiscard]] QByteArray h5pOf(const QByteArray& library, const QByteArray& content, const QByteArray& image = {});

} // namespace triada::banks
