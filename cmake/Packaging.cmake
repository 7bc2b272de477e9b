# What "cmake --install" and cpack lay out.
if(NUDGE_STATIC OR WIN32)
  # One folder that runs wherever it is put.
  install(TARGETS nudge DESTINATION .)
  install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
  install(FILES README.md DESTINATION .)
  set(manual_folder docs)
  find_path(NUDGE_LICENCES libsdl2.txt PATH_SUFFIXES licences DOC "The licences of the libraries")
  if(NUDGE_LICENCES)
    install(DIRECTORY ${NUDGE_LICENCES}/ DESTINATION licences)
  endif()
  string(TOLOWER "nudge-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
         CPACK_PACKAGE_FILE_NAME)
  set(CPACK_GENERATOR TGZ)
  if(WIN32)
    install(TARGETS nudge_launcher DESTINATION .)
    set(CPACK_GENERATOR ZIP)
  endif()
else()
  # Nudge has no address on the network. These stand in for the ones of whoever publishes a package.
  set(NUDGE_MAINTAINER "The Nudge authors <authors@nudge.invalid>" CACHE STRING "For the .deb")
  set(NUDGE_DOCS_URL https://nudge.invalid/docs CACHE STRING "Where software centres find docs/, for its pictures")

  include(GNUInstallDirs)
  set(desktop ${PROJECT_SOURCE_DIR}/assets/desktop)
  configure_file(${desktop}/nudge.metainfo.xml.in org.nudge.Nudge.metainfo.xml @ONLY)
  install(TARGETS nudge)
  install(FILES ${desktop}/nudge.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${desktop}/nudge.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES ${PROJECT_BINARY_DIR}/org.nudge.Nudge.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
  install(FILES assets/nudge.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
  install(FILES docs/nudge.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  set(manual_folder ${CMAKE_INSTALL_DOCDIR})

  set(CPACK_GENERATOR DEB)
  set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)
  set(CPACK_PACKAGE_CONTACT ${NUDGE_MAINTAINER})
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "puzzle player that plans the steps")
  set(CPACK_PACKAGE_DESCRIPTION
      "Nudge plays Sokoban and its variants, an ice-sliding puzzle and a track-laying
puzzle by mouse, touch, keyboard or game controller. Tap a crate and a cell,
and Nudge pushes it there by the shortest way.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cavepacker-data, fonts-noto-cjk | fonts-wqy-microhei")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS xsok)
endif()

install(DIRECTORY docs/ DESTINATION ${manual_folder} FILES_MATCHING REGEX "\\.(md|png|gif)$")
set(CPACK_STRIP_FILES ON)
include(CPack)
