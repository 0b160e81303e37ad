# A Windows program either has a console or has none, so the same code is linked twice: triada.exe for the window, and
# triada-cli.exe for the commands.

add_executable(triada-cli)
target_link_libraries(triada-cli PRIVATE app_main resources)
add_dependencies(triada triada-cli)
set_target_properties(triada PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
target_sources(app_main PRIVATE windows/shipped_fonts.cpp)

set(logo ${PROJECT_SOURCE_DIR}/resources/logo.svg)
set(icon ${PROJECT_BINARY_DIR}/triada.ico)
set(manifest ${CMAKE_CURRENT_LIST_DIR}/triada.manifest)
add_custom_command(OUTPUT ${icon} DEPENDS ${logo} COMMAND ${PROJECT_SOURCE_DIR}/scripts/windows/make-icon ${logo} ${icon})

foreach(program triada triada-cli)
    set(description ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    configure_file(windows/program.rc.in ${description} @ONLY)
    set_source_files_properties(${description} PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
    target_sources(${program} PRIVATE ${description})
endforeach()
