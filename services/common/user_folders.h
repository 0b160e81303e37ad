#pragma once

#include <QString>

namespace triada {

// The one folder for all that the program stores, or nothing where the system's usual places are used. It is
// TRIADA_HOME, or else "data" beside a program that has a "portable.txt" beside it, as on a USB stick.
[[nodiscard]] QString portableHome();

[[nodiscard]] QString userDataFolder();
[[nodiscard]] QString userCacheFolder();

} // namespace triada
