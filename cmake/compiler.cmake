# The language, warnings and sanitizers that every target shares.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(MUSTER_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(MUSTER_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

function(muster_strict target)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wformat-security -Wstrict-prototypes -Wvla
                                             $<$<BOOL:${MUSTER_WERROR}>:-Werror>)
  endif()
endfunction()

# A cross build's toolchain names its system. A subfolder that is named after a trait is built only for the systems
# that have the trait, and a file in it takes the place of the file of that name in the folder above.
set(MUSTER_ALL_TRAITS desktop bundled web windows enet)
set(MUSTER_TRAITS desktop)
if(MUSTER_SYSTEM STREQUAL web)
  set(MUSTER_TRAITS bundled web)
elseif(MUSTER_SYSTEM STREQUAL windows)
  set(MUSTER_TRAITS desktop bundled windows)
endif()

# Sets `result` to the files of the current folder that match and are for this system, and configures again when they
# change.
function(muster_glob result pattern)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/${pattern}")
  foreach(trait IN LISTS MUSTER_ALL_TRAITS)
    set(special ${files})
    list(FILTER special INCLUDE REGEX "/${trait}/")
    if(trait IN_LIST MUSTER_TRAITS)
      list(TRANSFORM special REPLACE "/${trait}/" "/")
    endif()
    list(REMOVE_ITEM files ${special} "")
  endforeach()
  list(TRANSFORM files PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
  set(${result} ${files} PARENT_SCOPE)
endfunction()
