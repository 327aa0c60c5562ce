about: The template that throws is never instantiated. The call means a function of the C library, or is not evaluated.
cases:
  member-named-close:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      main.cpp: |
        #include <unistd.h>
        template <class T> struct File { int fd; void close(); };
        template <class T> void File<T>::close() { if (fd < 0) throw 1; }
        int main() { close(0); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  overload-of-the-library:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      main.cpp: |
        #include <cstdlib>
        template <class T> T abs(const T* p) { if (!p) throw 1; return *p; }
        int main(int c, char**) { return abs(c) - 1; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  inside-noexcept:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        add_executable(app main.cpp)
        target_compile_options(app PRIVATE -fno-exceptions)
      main.cpp: |
        template <class T> void fail(T) { throw 1; }
        int main() { return sizeof(int) == 1 && noexcept(fail(1)); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
