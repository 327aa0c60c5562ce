about: With --gc-sections an unused destructor or operator is dropped, and its calls go with it.
needs: [debian]
cases:
  destructor:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_compile_options(-ffunction-sections -fdata-sections)
        add_link_options(-Wl,--gc-sections)
        add_executable(app main.cpp)
      main.cpp: |
        #include <zlib.h>
        class Archive {
         public:
          ~Archive();
          gzFile file;
        };
        Archive::~Archive() { gzclose(file); }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  operator:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        add_compile_options(-ffunction-sections -fdata-sections)
        add_link_options(-Wl,--gc-sections)
        add_executable(app main.cpp)
      main.cpp: |
        #include <zlib.h>
        struct Archive { gzFile file; };
        Archive &operator<<(Archive &a, const char *s) { gzputs(a.file, s); return a; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
