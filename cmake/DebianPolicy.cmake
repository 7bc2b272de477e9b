# cpack runs this on the files of the .deb, just before it packs them. It does what Debian's policy
# asks of a package and "cmake --install" should not do.
set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(docs ${usr}/share/doc/nudge)

# Games go into a folder that is not on everybody's PATH.
file(COPY ${usr}/bin/nudge DESTINATION ${usr}/games)
file(CREATE_LINK ../games/nudge ${usr}/bin/nudge SYMBOLIC)

# The program has the font in it, and so the package needs the font's licence.
execute_process(COMMAND dpkg-query --listfiles fonts-inter OUTPUT_VARIABLE font_files)
string(REGEX MATCH "[^\n]*/copyright" font_licence "${font_files}")
file(COPY_FILE ${font_licence} ${docs}/copyright-inter)
file(APPEND ${docs}/copyright "\nThe program contains the typeface Inter; see copyright-inter.\n")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "nudge (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Nudge ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
execute_process(COMMAND gzip --best --no-name ${docs}/changelog ${usr}/share/man/man6/nudge.6
                COMMAND_ERROR_IS_FATAL ANY)
