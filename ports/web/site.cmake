# Links the game for a page, and gathers the site in site/. It also links the frame benchmark for node.
include("${PROJECT_SOURCE_DIR}/cmake/fonts.cmake")
set(here "${CMAKE_CURRENT_LIST_DIR}")

set(link_options -O2 -msimd128 -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05 -sFORCE_FILESYSTEM
                 -Wl,--wrap=calloc
                 "--js-library=${here}/imports.js")

# Without it each row of a picture is copied by a call into JavaScript.
target_compile_options(muster_render PRIVATE -mbulk-memory)
# These make the frames. By default each conversion of a float has a branch, and each of a short integer two shifts.
foreach(part muster_render muster_draw muster_client)
  target_compile_options(${part} PRIVATE -O3 -mnontrapping-fptoint -msign-ext)
endforeach()

set(exports malloc free web_start web_frame web_keep web_stop web_run web_offer_server web_open web_admit web_run_job web_take)
list(TRANSFORM exports PREPEND _)
list(JOIN exports "," exports)
set_target_properties(muster PROPERTIES SUFFIX .js LINK_DEPENDS "${here}/imports.js")
target_link_options(muster PRIVATE ${link_options} --no-entry -sMODULARIZE -sEXPORT_NAME=createMuster -sENVIRONMENT=web
                    -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS,ccall,allocateUTF8)

file(GLOB page CONFIGURE_DEPENDS "${here}/page/*")
file(GLOB_RECURSE data CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/*")
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/site/program.bin"
  COMMAND "${here}/gather_site.sh" "${PROJECT_BINARY_DIR}" "${MUSTER_FONT_PACKAGES}" ${MUSTER_FONTS}
  DEPENDS muster "${here}/gather_site.sh" ${page} ${data}
  VERBATIM)
add_custom_target(site ALL DEPENDS "${PROJECT_BINARY_DIR}/site/program.bin")

add_executable(frame_bench EXCLUDE_FROM_ALL bench/frame_bench.c)
target_link_libraries(frame_bench PRIVATE muster_session muster_platform)
set_target_properties(frame_bench PROPERTIES SUFFIX .js LINK_DEPENDS "${here}/node_files.js")
target_link_options(frame_bench PRIVATE ${link_options} -sENVIRONMENT=node -lnodefs.js "--pre-js=${here}/node_files.js")
