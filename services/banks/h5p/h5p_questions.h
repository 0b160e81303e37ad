#pragma once

#include "services/banks/drafting.h"

#include <QJsonObject>

namespace triada::banks {

// The questions of one piece of H5P content, by its type: "MultiChoice". Nothing if that is no kind of question.
[[nodiscard]] std::optional<std::vector<DraftResult>> h5pDrafts(const QString& type, const QJsonObject& parameters,
                                                                const FindPicture& findPicture);

} // namespace triada::banks
