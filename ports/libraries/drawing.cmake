# The libraries that draw pictures and text.
library(SDL2_image libsdl2-image SOURCES IMG_svg.c IMG_png.c HEADERS SDL_image.h NEEDS sdl2
        DEFINES LOAD_SVG USE_STBIMAGE SDL_IMAGE_SAVE_PNG=1)
target_link_libraries(SDL2_image SDL2)

# Only the modules for TrueType and OpenType outlines, and without FreeType's copy of zlib, which StormLib has too.
file(CONFIGURE OUTPUT "${generated}/freetype_modules.h" CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
file(CONFIGURE OUTPUT "${generated}/freetype_options.h" CONTENT [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_USE_ZLIB
#undef FT_CONFIG_OPTION_USE_LZW
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
]])
set(parts base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke base/ftsystem
          autofit/autofit truetype/truetype cff/cff psaux/psaux psnames/psnames pshinter/pshinter sfnt/sfnt smooth/smooth)
list(TRANSFORM parts REPLACE ".+" "src/\\0.c")
library(freetype freetype SOURCES ${parts} INCLUDES include
        DEFINES FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<freetype_modules.h>" "FT_CONFIG_OPTIONS_H=<freetype_options.h>")

library(harfbuzz harfbuzz SOURCES src/harfbuzz.cc HEADERS src/hb*.h INCLUDES src NEEDS freetype
        DEFINES HAVE_FREETYPE HB_TINY OPTIONS -Os -fno-threadsafe-statics)
target_link_libraries(harfbuzz freetype)

library(SDL2_ttf libsdl2-ttf SOURCES SDL_ttf.c HEADERS SDL_ttf.h NEEDS "sdl2 harfbuzz" DEFINES TTF_USE_HARFBUZZ=1)
target_link_libraries(SDL2_ttf SDL2 harfbuzz)

library(fribidi fribidi SOURCES lib/*.c HEADERS lib/fribidi*.h INCLUDES lib
        DEFINES FRIBIDI_LIB_STATIC DONT_HAVE_FRIBIDI_CONFIG_H HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS
        FLAGS "-DFRIBIDI_LIB_STATIC -DDONT_HAVE_FRIBIDI_CONFIG_H")
