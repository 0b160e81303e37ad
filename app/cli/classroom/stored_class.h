#pragma once

#include "app/cli/common/invocation.h"
#include "services/classroom/class_archive.h"

namespace triada::cli {

// Prints the database's warnings to standard error.
[[nodiscard]] store::Database::Report warningsTo(const Invocation& invocation);

// The class that a number or "last" names. Otherwise it reports the mistake.
[[nodiscard]] tl::expected<classroom::ClassId, ExitCode> classNamed(classroom::ClassArchive& archive,
                                                                    const QString& name, Invocation& invocation);

} // namespace triada::cli
