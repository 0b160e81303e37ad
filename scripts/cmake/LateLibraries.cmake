# triada_open_late(TARGET PACKAGE), for a C library from pkg-config that the target links and calls through
# services/common/late_library.h. It takes effect on Linux, for a shared library that the system finds by its name.
function(triada_open_late target package)
    list(GET ${package}_LINK_LIBRARIES 0 library)
    cmake_path(GET library PARENT_PATH folder)
    file(REAL_PATH ${library} library)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES
       AND library MATCHES "(lib[a-z]+)\\.so\\.([0-9]+)")
        target_compile_definitions(${target} PRIVATE TRIADA_LATE_LIBRARY="${CMAKE_MATCH_0}")
        target_link_options(${target} INTERFACE LINKER:--as-needed)
        # As Debian names them.
        set_property(GLOBAL APPEND_STRING PROPERTY TRIADA_LATE_PACKAGES ", ${CMAKE_MATCH_1}${CMAKE_MATCH_2}")
    endif()
endfunction()
