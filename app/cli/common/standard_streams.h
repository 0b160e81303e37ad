#pragma once

#include "app/cli/common/invocation.h"

#include <memory>

namespace triada::cli {

// The program's own input, output and errors. A file or a pipe gets the same bytes on every system.
class StandardStreams {
public:
    StandardStreams();

    [[nodiscard]] Console console() { return {in_, out_, err_}; }

private:
    std::unique_ptr<QIODevice> input_;
    std::unique_ptr<QIODevice> output_;
    std::unique_ptr<QIODevice> errors_;
    QTextStream in_{input_.get()};
    QTextStream out_{output_.get()};
    QTextStream err_{errors_.get()};
};

} // namespace triada::cli
