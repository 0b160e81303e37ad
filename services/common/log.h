#pragma once

#include <QLoggingCategory>

// What Triada notes for whoever must find a fault later. A line never holds a person's name, a file's name, an address
// or anything that someone typed: only counts, ids and causes. They are silent unless there is a LogFile, or
// QT_LOGGING_RULES asks for them.
namespace triada {

Q_DECLARE_LOGGING_CATEGORY(netLog)
Q_DECLARE_LOGGING_CATEGORY(storeLog)
Q_DECLARE_LOGGING_CATEGORY(banksLog)

} // namespace triada
