#include "services/common/csv_file.h"

#include <QRegularExpression>

namespace triada {

QString CsvFile::text(QString text) {
    static const QRegularExpression formula(R"(^\s*[-=+@])");
    if (text.contains(formula)) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace triada
