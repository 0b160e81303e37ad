triada_add_qt_library(app_program
    SOURCES
        commands.cpp commands.h
        desktop.cpp desktop.h
        folders.cpp folders.h
        font_warm_up.cpp font_warm_up.h
        options.cpp options.h
        pixel_warm_up.cpp pixel_warm_up.h
    LINKS app_cli_arena app_cli_bank app_cli_classroom app_cli_puzzle services_store app_trivia ui_arena ui_launcher ui_puzzle)

file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/triada)
file(RELATIVE_PATH plugins_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/triada)
configure_file(build_facts.h.in build_facts.h)
target_include_directories(app_program PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

file(RELATIVE_PATH checkout_from_program ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${PROJECT_SOURCE_DIR})
file(CONFIGURE OUTPUT ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/checkout-path.txt CONTENT "${checkout_from_program}\n")
