about: A compiler project finds its backend package but not the linker libraries, which are packaged apart. The
  NOTFOUND results go on the link line. https://github.com/c3lang/c3c/issues/1229
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.15)
    project(tinyc C)
    option(TINYC_EMBED_LINKER "Link with the built-in linker" ON)
    find_package(Backend REQUIRED CONFIG)
    include(cmake/Linker.cmake)
    add_executable(tinyc src/main.c)
    if(TINYC_EMBED_LINKER)
      target_compile_definitions(tinyc PRIVATE EMBED_LINKER)
      target_link_libraries(tinyc ${linker_libs})
    endif()
  cmake/Linker.cmake: |
    set(linker_libs)
    foreach(part ELF Common)
      string(TOUPPER ${part} upper)
      find_library(LNK_${upper} NAMES liblnk${part}.a lnk${part} PATHS ${BACKEND_LIBRARY_DIRS} NO_DEFAULT_PATH)
      list(APPEND linker_libs ${LNK_${upper}})
    endforeach()
    message(STATUS "Linker libraries: ${linker_libs}")
  src/main.c: |
    int lnk_ELF(void);
    int main(void) {
    #ifdef EMBED_LINKER
      return lnk_ELF();
    #else
      return 0;
    #endif
    }
setup: |
  set -e
  p=$HOME/backend-18; mkdir -p $p/lib/cmake/Backend
  echo "set(BACKEND_LIBRARY_DIRS $p/lib)" > $p/lib/cmake/Backend/BackendConfig.cmake
cases:
  libraries-absent:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/backend-18
    then: cmake --build build && build/tinyc
    expect: block
    symptom: set to NOTFOUND
    names: LNK_(ELF|COMMON)|lnk(ELF|Common)
  libraries-installed:
    setup: |
      set -e
      cd $HOME/backend-18/lib
      for n in ELF Common; do
        echo "int lnk_$n(void) { return 0; }" | gcc -xc -c - -o part.o; ar rcs liblnk$n.a part.o; rm part.o
      done
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/backend-18
    then: cmake --build build && build/tinyc
    expect: pass
  absent-but-not-linked:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/backend-18 -DTINYC_EMBED_LINKER=OFF
    then: cmake --build build && build/tinyc
    expect: pass
