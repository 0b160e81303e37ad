# shellcheck shell=bash disable=SC2034
# Where the Windows build keeps things, for scripts that run from the top of the checkout.

work=${TRIADA_WINDOWS_WORK:-${XDG_CACHE_HOME:-$HOME/.cache}/triada-windows} # Downloads and libraries.
prefix=$work/prefix                                                         # The libraries, once built.
out=$PWD/build/windows
toolchain=$PWD/scripts/windows/toolchain.cmake
mingw=x86_64-w64-mingw32
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}

# The cross-built Qt uses this machine's moc, rcc and lrelease.
hostQt=(-DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake")

# Where the DLLs that the program needs are: ours, then zlib's and the compiler's.
dllFolders=("$prefix/bin" "/usr/$mingw/lib" "/usr/lib/gcc/$mingw"/*-posix)
