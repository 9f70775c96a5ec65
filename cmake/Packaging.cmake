include(CMakePackageConfigHelpers)

install(TARGETS dicegrid_cli RUNTIME COMPONENT program)
install(FILES ${NOTICES} TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dicegrid)
install(TARGETS dicegrid dicegrid_core dicegrid_input dicegrid_problems EXPORT dicegrid)
install(DIRECTORY include/dicegrid TYPE INCLUDE)
install(EXPORT dicegrid NAMESPACE dicegrid:: FILE dicegridConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(dicegridConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/dicegridConfigVersion.cmake DESTINATION ${package_folder})

find_program(HELP2MAN help2man)
if(HELP2MAN AND NOT CMAKE_CROSSCOMPILING AND NOT DICEGRID_SANITIZE)
  add_custom_command(
    OUTPUT dicegrid.1
    COMMAND ${HELP2MAN} --no-info --help-option=--help-all "--name=${PROJECT_DESCRIPTION}"
            --output=dicegrid.1 $<TARGET_FILE:dicegrid_cli>
    DEPENDS dicegrid_cli
    VERBATIM)
  add_custom_target(man ALL DEPENDS dicegrid.1)
  install(FILES ${PROJECT_BINARY_DIR}/dicegrid.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The dicegrid project")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, default-jdk-headless, python3, nodejs")
  include(CPack)
endif()
