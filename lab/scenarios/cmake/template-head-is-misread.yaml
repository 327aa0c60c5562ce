about: The throw is in a template that nothing instantiates, whose head holds braces or comes from a short macro.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    add_executable(app main.cpp)
    target_compile_options(app PRIVATE -fno-exceptions)
cases:
  ne-default-braces:
    files:
      main.cpp: |
        struct Opt {};
        template <class T> int need(T v, Opt o = {}, int (*f)(int) = nullptr) { if (!v) throw 1; return 0; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  ne-requires:
    files:
      main.cpp: |
        template <class T> requires requires(T t) { t.size(); }
        int need(T v) { if (!v.size()) throw 1; return 0; }
        int main() { return 0; }
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
  ne-template-macro:
    files:
      main.cpp: |
        #define TPL template <class T>
        TPL struct Box { T get() const; };
        TPL T Box<T>::get() const { throw 1; }
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build && ./build/app
    expect: pass
    may_warn: true
