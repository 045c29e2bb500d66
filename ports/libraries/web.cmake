# The page has its own window, input and sound, so the game needs only SDL's surfaces, streams and clock.
library(SDL2 libsdl2 AS sdl2
        SOURCES src/SDL_error.c src/SDL_hints.c src/SDL_list.c src/SDL_log.c src/SDL_utils.c src/stdlib/*.c src/file/*.c
                src/atomic/*.c src/cpuinfo/*.c src/thread/*.c src/thread/generic/*.c src/timer/unix/*.c
                src/video/SDL_blit*.c src/video/SDL_RLEaccel.c src/video/SDL_fillrect.c src/video/SDL_pixels.c
                src/video/SDL_rect.c src/video/SDL_stretch.c src/video/SDL_surface.c
        HEADERS include/*.h INCLUDES include DEFINES SDL_LEAN_AND_MEAN=1)

# A page cannot stop a loop from outside, so StormLib calls __sanitizer_cov_trace_pc as it goes. See os/web/system.c.
target_compile_options(storm PRIVATE -Os -fsanitize-coverage=trace-pc)
