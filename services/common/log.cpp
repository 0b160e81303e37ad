#include "services/common/log.h"

namespace triada {

Q_LOGGING_CATEGORY(netLog, "triada.net", QtFatalMsg)
Q_LOGGING_CATEGORY(storeLog, "triada.store", QtFatalMsg)
Q_LOGGING_CATEGORY(banksLog, "triada.banks", QtFatalMsg)

} // namespace triada
