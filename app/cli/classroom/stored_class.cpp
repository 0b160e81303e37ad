#include "app/cli/classroom/stored_class.h"

namespace triada::cli {
namespace {

struct StoredClassTexts {
    Q_DECLARE_TR_FUNCTIONS(StoredClassTexts)
};

} // namespace

store::Database::Report warningsTo(const Invocation& invocation) {
    return [&err = invocation.console().err](const QString& warning) { err << printable(warning) << Qt::endl; };
}

tl::expected<classroom::ClassId, ExitCode> classNamed(classroom::ClassArchive& archive, const QString& name,
                                                      Invocation& invocation) {
    if (name == "last") {
        const std::vector<classroom::ClassSummary> classes = archive.classes();
        if (classes.empty()) {
            return tl::unexpected(invocation.badInput(StoredClassTexts::tr("No class has been stored yet.")));
        }
        return classes.front().id;
    }
    bool isNumber = false;
    const int id = name.toInt(&isNumber);
    if (!isNumber) {
        return tl::unexpected(
            invocation.badUsage(StoredClassTexts::tr("ID must be a number from “triada class list”, or last.")));
    }
    return static_cast<classroom::ClassId>(id);
}

} // namespace triada::cli
