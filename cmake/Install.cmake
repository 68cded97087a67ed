# Installs the package that `find_package(Tenon)` reads.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Tenon)
configure_package_config_file(cmake/TenonConfig.cmake.in cmake/TenonConfig.cmake
  INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(cmake/TenonConfigVersion.cmake
  COMPATIBILITY SameMinorVersion)

install(DIRECTORY include/tenon TYPE INCLUDE)
install(FILES cmake/AddTenon.cmake cmake/TenonFindLLVM.cmake
              ${PROJECT_BINARY_DIR}/cmake/TenonConfig.cmake
              ${PROJECT_BINARY_DIR}/cmake/TenonConfigVersion.cmake
  DESTINATION ${package_dir})
install(EXPORT TenonTargets NAMESPACE Tenon:: DESTINATION ${package_dir})
if(TENON_HAS_MLIR)
  install(EXPORT TenonMLIRTargets NAMESPACE Tenon:: DESTINATION ${package_dir})
endif()
