# The game for Windows. The target `folder` gathers it in muster/, and `zip` packs that.
cmake_minimum_required(VERSION 3.21)
project(muster_for_windows C RC)
cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
include("${root}/cmake/fonts.cmake")

# Windows 10, without the parts of windows.h that are slow to read or take common words for macros.
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)
# MinGW's isfinite has a branch for floats, of which gcc warns whenever it is given a double.
add_compile_options($<$<COMPILE_LANGUAGE:C>:-Wno-float-conversion>)
# As much stack as Linux gives, where Windows would give 2 MB.
add_link_options(-Wl,--stack,8388608)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(MUSTER_GAME ON)
set(MUSTER_TESTS ON)
enable_testing()
add_subdirectory("${root}" project)
get_directory_property(version DIRECTORY "${root}" DEFINITION PROJECT_VERSION)

target_sources(muster_base PRIVATE c_library.c iconv.c)
target_include_directories(muster_client PRIVATE .)
target_compile_options(muster_base PUBLIC "$<$<COMPILE_LANGUAGE:C>:-include${PROJECT_SOURCE_DIR}/c_library.h>")
set_property(TARGET muster_os APPEND PROPERTY INTERFACE_LINK_LIBRARIES ws2_32 iphlpapi ole32 uuid winmm)
set_property(TARGET muster_content APPEND PROPERTY INTERFACE_LINK_LIBRARIES stdc++ wininet)
set_target_properties(muster PROPERTIES WIN32_EXECUTABLE ON)

foreach(side 16 24 32 48 64 256)
  list(APPEND pictures icon-${side}.png)
  list(APPEND draw_pictures COMMAND rsvg-convert -w ${side} -h ${side} -o icon-${side}.png "${root}/data/art/application.svg")
endforeach()
add_custom_command(OUTPUT muster.ico ${draw_pictures} COMMAND icotool --create --output muster.ico ${pictures}
                   DEPENDS "${root}/data/art/application.svg")
string(REPLACE . , version_numbers "${version}")
configure_file(program.rc.in program.rc @ONLY)
add_library(resources OBJECT "${PROJECT_BINARY_DIR}/program.rc")
set_source_files_properties("${PROJECT_BINARY_DIR}/program.rc" PROPERTIES
                            OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/muster.ico;${PROJECT_SOURCE_DIR}/program.manifest")
add_executable(windows_os_test EXCLUDE_FROM_ALL "${root}/tests/windows/os_test.c" "${root}/tests/content/mpq_writer.c"
                               "${root}/tests/content/warcraft_fixture.c")
target_link_libraries(windows_os_test PRIVATE muster_content muster_os test_support)
add_test(NAME windows_os COMMAND windows_os_test)
add_executable(click WIN32 EXCLUDE_FROM_ALL "${root}/tests/windows/click.c")
target_link_libraries(click PRIVATE shlwapi)

foreach(program muster muster-server windows_os_test)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:resources>)
  add_dependencies(${program} resources)
  target_link_options(${program} PRIVATE -s)
endforeach()

set(folder "${PROJECT_BINARY_DIR}/muster")
file(GLOB licences "${PROJECT_BINARY_DIR}/libraries/licences/*")
list(FILTER licences EXCLUDE REGEX "/cmocka.txt$")
# The compiler's own libraries are linked in too.
foreach(package IN LISTS MUSTER_FONT_PACKAGES ITEMS mingw-w64-common gcc-mingw-w64-base)
  list(APPEND copy_licences COMMAND cp "/usr/share/doc/${package}/copyright" "${folder}/licences/${package}.txt")
endforeach()
add_custom_target(folder
  COMMAND rm -rf "${folder}"
  COMMAND mkdir -p "${folder}/licences"
  COMMAND cp -r $<TARGET_FILE:muster> $<TARGET_FILE:muster-server> "${root}/data" "${root}/docs" "${root}/README.md" "${folder}"
  COMMAND mkdir "${folder}/data/fonts"
  COMMAND cp ${MUSTER_FONTS} "${folder}/data/fonts"
  COMMAND cp "${root}/LICENSE" "${folder}/LICENSE.txt"
  COMMAND cp ${licences} "${folder}/licences" ${copy_licences}
  VERBATIM)
add_custom_target(zip COMMAND "${CMAKE_COMMAND}" -E tar cf muster-${version}-windows.zip --format=zip muster VERBATIM)
add_dependencies(folder muster muster-server)
add_dependencies(zip folder)
