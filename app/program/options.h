#pragma once

#include "app/cli/common/invocation.h"
#include "services/common/language.h"
#include "services/store/store.h"

#include <tl/expected.hpp>

namespace triada {

// What `triada` was asked for when it was given no command.
struct WindowOptions {
    std::optional<Game> game;
    QString bank;
    QString nickname;
    bool solo = false;
    std::optional<quint16> hostPort;
    std::optional<QString> joinAddress;
    Seed seed = 0;
    std::optional<quint16> classPort;
};

// The error is the status to exit with, after the help, the version or a message has been printed.
[[nodiscard]] tl::expected<WindowOptions, cli::ExitCode> readWindowOptions(cli::Invocation& invocation);

// --lang, wherever it stands. It is needed before parsing, whose messages are translated.
[[nodiscard]] std::optional<Language> requestedLanguage(const QStringList& arguments);

} // namespace triada
