# cmake --install, and the .deb that cpack makes from it.

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS triada)
if(WIN32)
    install(TARGETS triada-cli)
endif()
if(TRIADA_SOUND)
    install(TARGETS triada_speaker DESTINATION ${CMAKE_INSTALL_LIBDIR}/triada)
endif()
install(FILES Trivia.xml DESTINATION ${data}/triada)
install(DIRECTORY resources/banks DESTINATION ${data}/triada/resources)

if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES ${desktop}/${TRIADA_ID}.desktop DESTINATION ${data}/applications)
install(FILES ${desktop}/${TRIADA_ID}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES resources/logo.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${TRIADA_ID}.svg)
install(FILES LICENSE DESTINATION ${data}/doc/triada RENAME copyright)
install(DIRECTORY docs/ DESTINATION ${data}/doc/triada/manual)

# Debian wants these compressed, with no time stamp.
function(triada_install_compressed source destination name)
    set(packed ${PROJECT_BINARY_DIR}/packed/${destination}/${name}.gz)
    cmake_path(GET packed PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    execute_process(COMMAND gzip -9n INPUT_FILE ${source} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    install(FILES ${packed} DESTINATION ${destination})
endfunction()
triada_install_compressed(${desktop}/triada.6 ${CMAKE_INSTALL_MANDIR}/man6 triada.6)
triada_install_compressed(${desktop}/triada.es.6 ${CMAKE_INSTALL_MANDIR}/es/man6 triada.6)
triada_install_compressed(${desktop}/changelog ${data}/doc/triada changelog)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME triada)
set(CPACK_PACKAGE_CONTACT "The Triada authors <triada@example.org>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arena, trivia and number puzzle for families and classrooms")
set(CPACK_PACKAGE_DESCRIPTION
"Three games behind one launcher, in Spanish and English: a turn-based arena,
timed trivia for one player, a family or a whole class on its phones, and a
sliding number puzzle. The trivia opens the question files that teachers
already have.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education) # "games" would mean /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded while the program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-dejavu-extra, fonts-inter, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland) # Without it, a Wayland desktop runs Triada through XWayland.
get_property(late_packages GLOBAL PROPERTY TRIADA_LATE_PACKAGES)
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS "${late_packages}")
include(CPack)
