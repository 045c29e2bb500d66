# Builds the parts of the game's libraries that it uses, from the sources that ports/build_libraries.sh has unpacked in
# SOURCES. Their own build systems spend minutes on probing a cross compiler, and this takes none.
cmake_minimum_required(VERSION 3.21)
project(muster_libraries C CXX)

set(CMAKE_INSTALL_MESSAGE NEVER)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-O2 -w -ffunction-sections -fdata-sections $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions>
                    $<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
add_compile_definitions(NDEBUG)
set(generated "${CMAKE_BINARY_DIR}/generated")
include_directories("${generated}")

# library(NAME PACKAGE ...) makes libNAME.a, and installs it with its headers, its licence and a pkg-config file.
# Paths are patterns within the package. AS is pkg-config's name for it, and NEEDS and FLAGS go into that file.
function(library name package)
  cmake_parse_arguments(PARSE_ARGV 2 THE "" "AS;NEEDS;FLAGS;LIBS" "SOURCES;EXCEPT;HEADERS;INCLUDES;DEFINES;OPTIONS")
  foreach(kind SOURCES EXCEPT HEADERS INCLUDES)
    list(TRANSFORM THE_${kind} PREPEND "${SOURCES}/${package}/")
  endforeach()
  file(GLOB sources ${THE_SOURCES})
  file(GLOB except ${THE_EXCEPT})
  file(GLOB headers ${THE_HEADERS})
  list(REMOVE_ITEM sources ${except} "")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${THE_INCLUDES})
  target_compile_definitions(${name} PRIVATE ${THE_DEFINES})
  target_compile_options(${name} PRIVATE ${THE_OPTIONS})
  install(TARGETS ${name} DESTINATION lib)
  install(FILES ${headers} DESTINATION include)
  install(FILES "${SOURCES}/${package}/debian/copyright" DESTINATION licences RENAME ${package}.txt)
  if(NOT THE_AS)
    set(THE_AS ${name})
  endif()
  file(WRITE "${generated}/${THE_AS}.pc"
       "Name: ${THE_AS}\nDescription: Debian's ${package}\nVersion: 0\nRequires: ${THE_NEEDS}\n"
       "Cflags: -I${CMAKE_INSTALL_PREFIX}/include ${THE_FLAGS}\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name} ${THE_LIBS}\n")
  install(FILES "${generated}/${THE_AS}.pc" DESTINATION lib/pkgconfig)
endfunction()

# A header that the package's own build would write.
function(generate name content)
  file(CONFIGURE OUTPUT "${generated}/${name}" CONTENT "${content}" @ONLY)
  install(FILES "${generated}/${name}" DESTINATION include)
endfunction()

include(data.cmake)
include(${MUSTER_SYSTEM}.cmake)
include(drawing.cmake)
