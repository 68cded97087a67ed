# Installs the package that `find_package(Tenon)` reads.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Tenon)
configure_package_config_file(cmake/TenonConfig.cmake.in cmake/TenonConfig.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(cmake/TenonConfigVersion.cmake
  COMPATIBILITY SemanticVersion)

install(DIRECTORY include/tenon TYPE INCLUDE)
install(FILES cmake/AddTenon.cmake cmake/TenonFindLLVM.cmake
              cmake/TenonGenerate.cmake cmake/TenonSwitch.cmake
              ${PROJECT_BINARY_DIR}/cmake/TenonConfig.cmake
              ${PROJECT_BINARY_DIR}/cmake/TenonConfigVersion.cmake
  DESTINATION ${package_dir})
install(DIRECTORY cmake/Switch DESTINATION ${package_dir})
install(EXPORT TenonTargets NAMESPACE Tenon:: DESTINATION ${package_dir})
if(TENON_HAS_MLIR)
  install(EXPORT TenonMLIRTargets NAMESPACE Tenon:: DESTINATION ${package_dir})
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME tenon)
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Generator of op classes from TableGen")
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Replaces mlir-tblgen, and lets a dialect add to its classes with hooks.")
  set(CPACK_PACKAGE_CONTACT "Tenon maintainers" CACHE STRING "Maintainer of the package")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "llvm-22-dev, libzstd-dev")
  if(TENON_HAS_MLIR)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libmlir-22-dev, mlir-22-tools")
  endif()
  include(CPack)
endif()
