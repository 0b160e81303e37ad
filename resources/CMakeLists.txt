# An object library, so that the linker keeps the code that registers the files.
add_library(resources OBJECT)
target_link_libraries(resources PRIVATE Qt6::Core)
set_target_properties(resources PROPERTIES UNITY_BUILD OFF)

qt_add_resources(sources embedded.qrc OPTIONS --no-compress)
qt_add_resources(sources challenges/challenges.qrc OPTIONS --no-compress)
qt_add_resources(sources ${PROJECT_SOURCE_DIR}/ui/web/page.qrc OPTIONS --no-compress)

# The manual, with its pictures.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/docs
     ${PROJECT_SOURCE_DIR}/docs/es/* ${PROJECT_SOURCE_DIR}/docs/en/*)
list(TRANSFORM pages REPLACE ".+" "<file alias='\\0'>${PROJECT_SOURCE_DIR}/docs/\\0</file>")
list(JOIN pages "\n" pages)
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource prefix='/manual'>\n@pages@\n</qresource></RCC>\n" @ONLY)
qt_add_resources(sources ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc OPTIONS --no-compress)

# Each part of the program has its own .ts files (see scripts/translations), merged into one catalogue a language.
foreach(language es en)
    file(GLOB parts CONFIGURE_DEPENDS translations/*_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/triada_${language}.qm)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${parts} COMMAND Qt6::lrelease -silent ${parts} -qm ${catalogue})
endforeach()
configure_file(translations/catalogues.qrc catalogues.qrc COPYONLY)
qt_add_resources(sources ${CMAKE_CURRENT_BINARY_DIR}/catalogues.qrc OPTIONS --no-compress)

target_sources(resources PRIVATE ${sources})
