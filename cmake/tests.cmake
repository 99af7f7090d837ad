# What scripts/test and bench/ build, as the target `tests`. Here warnings are errors; the program
# that hosts build leaves them as warnings, so that a newer compiler cannot stop them playing.

pkg_check_modules(TEST_LIBRARIES REQUIRED IMPORTED_TARGET cmocka erfa)
enable_testing()

add_apsis(-sanitized -Werror -fsanitize=address,undefined,float-cast-overflow
          -fno-sanitize-recover=all -fno-omit-frame-pointer)
set_target_properties(core-sanitized apsis-sanitized PROPERTIES
  EXCLUDE_FROM_ALL ON EXPORT_COMPILE_COMMANDS OFF)
add_custom_target(tests DEPENDS apsis apsis-sanitized)

# Each tests/core/test_NAME.c is a program, linked with the other sources in that folder.
file(GLOB TEST_SOURCES CONFIGURE_DEPENDS tests/core/test_*.c)
file(GLOB TEST_SUPPORT CONFIGURE_DEPENDS tests/core/*.c)
list(REMOVE_ITEM TEST_SUPPORT ${TEST_SOURCES})
foreach(source ${TEST_SOURCES})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source} ${TEST_SUPPORT})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests)
  target_link_libraries(${name} PRIVATE core-sanitized PkgConfig::TEST_LIBRARIES)
  add_test(NAME ${name} COMMAND ${name})
  add_dependencies(tests ${name})
endforeach()
