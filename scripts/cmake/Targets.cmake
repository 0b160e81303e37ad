# How a folder becomes a target. Each one links only what it may use.

include_directories(${PROJECT_SOURCE_DIR})
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
endif()
if(WIN32)
    # Windows 10, with none of the headers' min and max macros.
    add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj -Wno-attributes) # Qt 6.4's own headers set off that warning.
    add_link_options(-Wl,--stack,8388608)              # As on Linux: the limits on nesting were set for it.
endif()

# Adds every folder that has a CMakeLists.txt, at any depth below the ones named.
function(triada_add_folders_below)
    foreach(top IN LISTS ARGN)
        file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${top}/*/CMakeLists.txt)
        foreach(list IN LISTS lists)
            cmake_path(GET list PARENT_PATH folder)
            add_subdirectory(${folder})
        endforeach()
    endforeach()
endfunction()

# A target that only holds a precompiled header for others to reuse.
function(triada_add_precompiled_header name)
    cmake_parse_arguments(ARG "" "" "HEADERS;LINKS" ${ARGN})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${ARG_LINKS})
    target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

function(triada_use_qt target precompiled_header)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${target} REUSE_FROM ${precompiled_header})
    endif()
endfunction()

# triada_add_core_library(NAME SOURCES … LINKS …): plain C++, with no Qt on the include path.
function(triada_add_core_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
    add_library(${name} STATIC ${ARG_SOURCES})
    target_link_libraries(${name} PUBLIC ${ARG_LINKS})
    if(NOT MSVC)
        # The solver and the bots are too slow to test unoptimised, and a release wants them at their fastest.
        target_compile_options(${name} PRIVATE $<$<CONFIG:Debug>:-O1> $<$<CONFIG:Release>:-O2>)
    endif()
endfunction()

# triada_add_service_library(NAME SOURCES … LINKS …): a part of services/ or app/cli/, with no Widgets.
function(triada_add_service_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
    add_library(${name} STATIC ${ARG_SOURCES})
    target_link_libraries(${name} PUBLIC Qt6::Core ${ARG_LINKS})
    triada_use_qt(${name} service_headers)
endfunction()

# triada_add_qt_library(NAME SOURCES … LINKS …): a part of ui/, or of app/ that puts it together.
function(triada_add_qt_library name)
    cmake_parse_arguments(ARG "" "" "SOURCES;LINKS" ${ARGN})
    add_library(${name} STATIC ${ARG_SOURCES})
    target_link_libraries(${name} PUBLIC Qt6::Widgets ${ARG_LINKS})
    triada_use_qt(${name} qt_headers)
endfunction()

set(TRIADA_SERVICE_HEADERS
    <algorithm> <array> <chrono> <functional> <map> <memory> <optional> <ranges> <span> <string> <variant> <vector>
    <QCoreApplication> <QDateTime> <QFile> <QJsonObject> <QRegularExpression> <QTimer>)
set(TRIADA_COMMON_HEADERS ${TRIADA_SERVICE_HEADERS}
    <QAccessible> <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QLineEdit> <QPainter> <QPainterPath> <QPushButton>
    <QWidget>)
triada_add_precompiled_header(service_headers HEADERS ${TRIADA_SERVICE_HEADERS} LINKS Qt6::Core)
triada_add_precompiled_header(qt_headers HEADERS ${TRIADA_COMMON_HEADERS} LINKS Qt6::Widgets)

# Linking keeps Widgets out of the lower layers. This keeps out our own headers, which share one include path.
add_custom_target(check_layers ALL COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_DIR}/CheckLayers.cmake
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
