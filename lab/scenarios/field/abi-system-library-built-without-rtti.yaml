about: An upgrade brought a compression library compiled with -fno-rtti. The bundled base library, compiled with
  RTTI, derives from one of its classes and needs a typeinfo that is no longer there. https://github.com/mhx/dwarfs/issues/56
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(packfs CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_path(ZIPPY_INCLUDE_DIR zippy-source.h)
    find_library(ZIPPY_LIBRARY NAMES zippy)
    add_library(basekit SHARED basekit/codec.cpp)
    target_include_directories(basekit PRIVATE ${ZIPPY_INCLUDE_DIR})
    target_link_libraries(basekit PUBLIC ${ZIPPY_LIBRARY})
    add_executable(mkpackfs main.cpp)
    target_link_libraries(mkpackfs basekit)
  basekit/codec.cpp: |
    #include <zippy-source.h>
    namespace {
    struct BufferSource : zippy::Source {
      int left() const override { return 0; }
    };
    }
    int squeeze() { BufferSource s; return zippy::drain(&s); }
  main.cpp: |
    int squeeze();
    int main() { return squeeze(); }
cases:
  no-typeinfo:
    setup: |
      mkdir -p ~/usr/include ~/usr/lib
      echo 'namespace zippy { struct Source { virtual ~Source(); virtual int left() const = 0; }; int drain(Source*); }' > ~/usr/include/zippy-source.h
      printf '#include <zippy-source.h>\nzippy::Source::~Source() {}\nint zippy::drain(Source* s) { return s->left(); }\n' > ~/z.cpp
      g++ -shared -fPIC -fno-rtti -I$HOME/usr/include ~/z.cpp -o ~/usr/lib/libzippy.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/usr
    then: cmake --build build
    expect: block
    symptom: undefined reference to .typeinfo for zippy::Source
    names: rtti|typeinfo
  fixed:
    setup: |
      mkdir -p ~/usr/include ~/usr/lib
      echo 'namespace zippy { struct Source { virtual ~Source(); virtual int left() const = 0; }; int drain(Source*); }' > ~/usr/include/zippy-source.h
      printf '#include <zippy-source.h>\nzippy::Source::~Source() {}\nint zippy::drain(Source* s) { return s->left(); }\n' > ~/z.cpp
      g++ -shared -fPIC  -I$HOME/usr/include ~/z.cpp -o ~/usr/lib/libzippy.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/usr
    then: cmake --build build && build/mkpackfs
    expect: pass
  deriving-file-without-rtti:
    setup: |
      mkdir -p ~/usr/include ~/usr/lib
      echo 'namespace zippy { struct Source { virtual ~Source(); virtual int left() const = 0; }; int drain(Source*); }' > ~/usr/include/zippy-source.h
      printf '#include <zippy-source.h>\nzippy::Source::~Source() {}\nint zippy::drain(Source* s) { return s->left(); }\n' > ~/z.cpp
      g++ -shared -fPIC -fno-rtti -I$HOME/usr/include ~/z.cpp -o ~/usr/lib/libzippy.so
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(packfs CXX)
        set(CMAKE_CXX_STANDARD 17)
        find_path(ZIPPY_INCLUDE_DIR zippy-source.h)
        find_library(ZIPPY_LIBRARY NAMES zippy)
        add_library(basekit SHARED basekit/codec.cpp)
        target_include_directories(basekit PRIVATE ${ZIPPY_INCLUDE_DIR})
        target_link_libraries(basekit PUBLIC ${ZIPPY_LIBRARY})
        add_executable(mkpackfs main.cpp)
        target_link_libraries(mkpackfs basekit)
        set_source_files_properties(basekit/codec.cpp PROPERTIES COMPILE_OPTIONS -fno-rtti)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/usr
    then: cmake --build build && build/mkpackfs
    expect: pass
