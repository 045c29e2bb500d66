# The libraries that read, run, pack and seal data.
library(utf8proc utf8proc AS libutf8proc SOURCES utf8proc.c HEADERS utf8proc.h DEFINES UTF8PROC_STATIC
        FLAGS -DUTF8PROC_STATIC)

library(cjson cjson AS libcjson SOURCES cJSON.c HEADERS cJSON.h DEFINES CJSON_HIDE_SYMBOLS FLAGS -DCJSON_HIDE_SYMBOLS)
install(FILES "${SOURCES}/cjson/cJSON.h" DESTINATION include/cjson)

# The features are those of Debian's own build: its security patches compile with no other choice. It reads only the
# game's own art, so its hash tables need no secret salt.
file(CONFIGURE OUTPUT "${generated}/expat_config.h" CONTENT "")
library(expat expat SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
        HEADERS expat/lib/expat.h expat/lib/expat_external.h FLAGS -DXML_STATIC
        DEFINES XML_STATIC XML_POOR_ENTROPY XML_DTD XML_NS XML_GE=1 XML_CONTEXT_BYTES=1024 BYTEORDER=1234)

generate(lua5.4-deb-multiarch.h "#define DEB_HOST_MULTIARCH \"${MUSTER_SYSTEM}\"\n")
library(lua lua5.4 AS lua5.4 SOURCES src/*.c EXCEPT src/lua.c src/luac.c
        HEADERS src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h DEFINES LUA_COMPAT_5_3)

library(zstd libzstd AS libzstd SOURCES lib/common/*.c lib/compress/*.c lib/decompress/*.c
        HEADERS lib/zstd.h lib/zstd_errors.h DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INTRINSICS DYNAMIC_BMI2=0)
# Only levels higher than the game's use these, and inlining makes them large and slow to compile.
set_source_files_properties("${SOURCES}/libzstd/lib/compress/zstd_lazy.c" "${SOURCES}/libzstd/lib/compress/zstd_opt.c"
                            PROPERTIES COMPILE_DEFINITIONS ZSTD_NO_INLINE)

set(sodium src/libsodium)
set(VERSION 1.0.18)
set(SODIUM_LIBRARY_VERSION_MAJOR 10)
set(SODIUM_LIBRARY_VERSION_MINOR 3)
configure_file("${SOURCES}/libsodium/${sodium}/include/sodium/version.h.in" "${generated}/sodium/version.h")
library(sodium libsodium AS libsodium
        SOURCES ${sodium}/*/*.c ${sodium}/*/*/*.c ${sodium}/*/*/*/*.c ${sodium}/*/*/*/*/*.c
        HEADERS ${sodium}/include/sodium.h INCLUDES ${sodium}/include/sodium FLAGS -DSODIUM_STATIC
        DEFINES SODIUM_STATIC CONFIGURED NATIVE_LITTLE_ENDIAN _GNU_SOURCE OPTIONS -fno-strict-aliasing -fwrapv)
target_include_directories(sodium PRIVATE "${generated}/sodium")
install(DIRECTORY "${SOURCES}/libsodium/${sodium}/include/sodium" "${generated}/sodium" DESTINATION include)

set(tomcrypt src/libtomcrypt/src)
library(storm stormlib
        SOURCES src/*.cpp src/adpcm/adpcm.cpp src/huffman/*.cpp src/sparse/*.cpp src/jenkins/*.c src/pklib/*.c src/bzip2/*.c
                src/zlib/*.c src/lzma/C/LzFind.c src/lzma/C/LzmaDec.c src/lzma/C/LzmaEnc.c src/libtommath/*.c
                ${tomcrypt}/*/*.c ${tomcrypt}/pk/*/*.c
        EXCEPT src/zlib/compress_zlib.c HEADERS src/StormLib.h src/StormPort.h INCLUDES src/zlib src/bzip2
        DEFINES _7ZIP_ST BZ_STRICT_ANSI _LARGEFILE64_SOURCE)
