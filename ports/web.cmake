# The toolchain for browsers: Debian's Emscripten, with WebAssembly's vector instructions. Its clang compiles directly,
# with the flags that emcc would give it, because emcc takes longer to start than most files take to compile.
set(MUSTER_SYSTEM web)
# Emscripten imitates Linux, and CMake has no name of its own for it.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_SYSROOT /usr/share/emscripten/cache/sysroot)

file(STRINGS /usr/share/emscripten/.emscripten clang_version REGEX "^CLANG_ADD_VERSION")
string(REGEX MATCH "[0-9]+" clang_version "${clang_version}")
set(CMAKE_C_COMPILER clang-${clang_version})
set(CMAKE_CXX_COMPILER clang++-${clang_version})
set(CMAKE_AR /usr/bin/llvm-ar-${clang_version})
set(CMAKE_RANLIB /usr/bin/llvm-ranlib-${clang_version})
foreach(language C CXX)
  set(CMAKE_${language}_COMPILER_TARGET wasm32-unknown-emscripten)
  set(CMAKE_${language}_FLAGS_INIT "-msimd128 -DEMSCRIPTEN -D__unix__ -D_LIBCPP_ABI_VERSION=2 -fignore-exceptions \
-mllvm -combiner-global-alias-analysis=false -mllvm -enable-emscripten-sjlj -mllvm -disable-lsr \
-isystem ${CMAKE_SYSROOT}/include/compat")
endforeach()
# Emscripten's own modules are where only Debian's build of node looks by itself.
set(CMAKE_C_LINK_EXECUTABLE "env NODE_PATH=/usr/share/nodejs em++ <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
