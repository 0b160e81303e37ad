#pragma once

#include <QCoreApplication>

#include <memory>

namespace triada {

// The application for a run in a terminal. Fonts need a QGuiApplication, which is slow to start, so there is one only
// if an argument names a .pdf file. It opens no display.
[[nodiscard]] std::unique_ptr<QCoreApplication> makeTerminalApplication(int& argc, char** argv);

} // namespace triada
