# SDL with a window that takes finished pixels, sound and gamepads. The game uses no renderer of SDL's, and Debian's
# MinGW lacks the header for the Windows.Gaming.Input driver, whose pads XInput and HIDAPI serve as well.
file(CONFIGURE OUTPUT "${generated}/sdl_choices.h" CONTENT [[
#include <SDL_config.h>
#undef HAVE_WINDOWS_GAMING_INPUT_H
#undef SDL_JOYSTICK_WGI
#undef SDL_SENSOR_WINDOWS
#undef SDL_VIDEO_OPENGL
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_OPENGL_WGL
#undef SDL_VIDEO_RENDER_D3D
#undef SDL_VIDEO_RENDER_D3D11
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN
#define SDL_SENSOR_DUMMY 1
#define SDL_LEAN_AND_MEAN 1
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0
]])
set(parts . atomic audio audio/dummy audio/directsound audio/disk audio/wasapi audio/winmm core/windows cpuinfo events file
          haptic haptic/windows hidapi joystick joystick/hidapi joystick/virtual joystick/windows loadso/windows locale
          locale/windows misc misc/windows render sensor sensor/dummy stdlib thread thread/windows timer timer/windows
          video video/dummy video/windows)
list(TRANSFORM parts REPLACE ".+" "src/\\0/*.c")
library(SDL2 libsdl2 AS sdl2 SOURCES ${parts} src/thread/generic/SDL_syscond.c HEADERS include/*.h INCLUDES include
        DEFINES HAVE_LIBC DECLSPEC= FLAGS "-DSDL_MAIN_HANDLED -DDECLSPEC="
        LIBS "-lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm")
target_compile_options(SDL2 PRIVATE -D_GNU_SOURCE)
# Here and below, a precompiled header saves most of the time, which goes on the system's headers.
target_precompile_headers(SDL2 PRIVATE <sdl_choices.h> <intrin.h>)
target_precompile_headers(storm PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${CMAKE_CURRENT_LIST_DIR}/storm_paths.h>")
target_include_directories(storm PRIVATE "${SOURCES}/stormlib/src")
target_compile_definitions(SDL2 INTERFACE DECLSPEC=)

library(SDL2_mixer libsdl2-mixer SOURCES src/*.c src/codecs/load_aiff.c src/codecs/load_voc.c HEADERS include/SDL_mixer.h
        INCLUDES include src src/codecs NEEDS sdl2)
target_link_libraries(SDL2_mixer SDL2)

# libwebsockets as a client and a server of plain WebSocket, with no TLS.
foreach(choice HAS_INTPTR_T HAVE_ATOLL HAVE_INTTYPES_H HAVE_MALLOC HAVE_MALLOC_H HAVE_STDINT_H HAVE_STDLIB_H HAVE_STRERROR
               HAVE_STRING_H HAVE_SYS_STAT_H HAVE_SYS_TYPES_H MINGW_SUPPORT NO_DAEMONIZE ROLE_H1 ROLE_RAW ROLE_WS WITH_CLIENT
               WITH_HTTP_UNCOMMON_HEADERS WITH_IPV6 WITH_NETWORK WITH_POLL WITH_SERVER WITH_UDP WITHOUT_EXTENSIONS MAX_SMP)
  set(LWS_${choice} 1)
endforeach()
foreach(choice LOGGING_BITFIELD_CLEAR LOGGING_BITFIELD_SET LIBRARY_VERSION_PATCH)
  set(LWS_${choice} 0)
endforeach()
set(LWS_LIBRARY_VERSION_MAJOR 4)
set(LWS_LIBRARY_VERSION_MINOR 1)
set(LWS_LIBRARY_VERSION 4.1)
set(LWS_BUILD_HASH debian)
configure_file("${SOURCES}/libwebsockets/cmake/lws_config.h.in" "${generated}/lws_config.h")
configure_file("${SOURCES}/libwebsockets/cmake/lws_config_private.h.in" "${generated}/lws_config_private.h")
set(parts core/* core-net/* event-libs/poll/* misc/base64-decode misc/sha-1 plat/windows/* roles/h1/* roles/http/client/*
          roles/http/header roles/http/parsers roles/http/server/server roles/listen/* roles/pipe/* roles/raw-skt/* roles/ws/*
          system/system)
set(unused core/vfs core-net/detailed-latency core-net/lws-dsh core-net/sequencer core-net/socks5-client core-net/state
           core-net/stats plat/windows/windows-file plat/windows/windows-resolv plat/windows/windows-service plat/windows/windows-spawn)
list(TRANSFORM parts REPLACE ".+" "lib/\\0.c")
list(TRANSFORM unused REPLACE ".+" "lib/\\0.c")
library(websockets libwebsockets AS libwebsockets SOURCES ${parts} win32port/win32helpers/gettimeofday.c EXCEPT ${unused}
        HEADERS include/libwebsockets.h LIBS "-lws2_32 -liphlpapi -luserenv" DEFINES WIN32 FD_SETSIZE=256
        INCLUDES include win32port/win32helpers lib/core lib/core-net lib/event-libs lib/event-libs/poll lib/plat/windows
                 lib/roles lib/roles/h1 lib/roles/http lib/roles/ws lib/system lib/tls lib/abstract)
target_sources(websockets PRIVATE websockets_loop.c)
target_precompile_headers(websockets PRIVATE <private-lib-core.h>)
set_source_files_properties(websockets_loop.c PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties("${SOURCES}/libwebsockets/lib/plat/windows/windows-sockets.c" PROPERTIES
                            COMPILE_DEFINITIONS lws_plat_change_pollfd=unused_change_pollfd SKIP_PRECOMPILE_HEADERS ON)
install(FILES "${generated}/lws_config.h" DESTINATION include)
install(DIRECTORY "${SOURCES}/libwebsockets/include/libwebsockets" DESTINATION include)

# cmocka, for libmuster's own tests under Wine.
library(cmocka cmocka SOURCES src/cmocka.c HEADERS include/cmocka.h INCLUDES include FLAGS -DCMOCKA_STATIC
        DEFINES CMOCKA_STATIC HAVE_SIGNAL_H HAVE_INTTYPES_H HAVE_MALLOC_H HAVE_GCC_THREAD_LOCAL_STORAGE HAVE_SNPRINTF
                HAVE_VSNPRINTF)
