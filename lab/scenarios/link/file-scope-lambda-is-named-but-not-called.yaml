about: A lambda at file scope calls zlib. Its name appears again, but nothing calls it, so no code is emitted.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p CXX)
    add_executable(app main.cpp)
    target_link_libraries(app ${L})
cases:
  local-namesake:
    files:
      main.cpp: |
        #include <zlib.h>
        static auto version = [] { return zlibVersion(); };
        int main() { int version = 0; return version; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  member-namesake:
    files:
      main.cpp: |
        #include <zlib.h>
        struct O { int version; };
        auto version = [] { return zlibVersion(); };
        int main() { O o{}; return o.version; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  unevaluated:
    files:
      main.cpp: |
        #include <zlib.h>
        #include <memory>
        auto closer = [](gzFile f) { gzclose(f); };
        using File = std::unique_ptr<gzFile_s, decltype(closer)>;
        int size_of(File* f) { return sizeof(closer) + !f; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
