about: RTTI, libstdc++'s debug mode and -stdlib have to agree between a program, its library and its link.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(index CXX)
    add_executable(index main.cc)
    target_compile_options(index PRIVATE ${OPTIONS})
    target_link_libraries(index PRIVATE ${PROJECT_SOURCE_DIR}/libstore.so)
  store.h: |
    #include <vector>
    namespace store {
    class Comparator {
     public:
      virtual ~Comparator();
      virtual int Order() const = 0;
    };
    int Total(const std::vector<int>& sizes);
    }
  store.cc: |
    #include "store.h"
    store::Comparator::~Comparator() {}
    int store::Total(const std::vector<int>&) { return 0; }
  main.cc: |
    #include "store.h"
    class Reverse : public store::Comparator {
      int Order() const override { return -1; }
    };
    int main() { Reverse order; return store::Total({1, 2}); }
setup: g++ -shared -fPIC store.cc -o libstore.so
cases:
  all-alike: &healthy
    command: cmake -S . -B build -DOPTIONS=-D_GLIBCXX_ASSERTIONS
    then: cmake --build build && build/index
    expect: pass
  library-without-rtti:
    <<: *healthy
    setup: &without-rtti g++ -shared -fPIC -fno-rtti store.cc -o libstore.so
    expect: block
    symptom: undefined reference to .typeinfo for store::Comparator
    names: -fno-rtti
  both-without-rtti:
    <<: *healthy
    setup: *without-rtti
    command: cmake -S . -B build -DOPTIONS=-fno-rtti
  program-in-debug-mode:
    <<: *healthy
    command: &debug cmake -S . -B build -DOPTIONS=-D_GLIBCXX_DEBUG
    expect: block
    symptom: std::__debug::vector
    names: _GLIBCXX_DEBUG
  both-in-debug-mode:
    <<: *healthy
    setup: g++ -shared -fPIC -D_GLIBCXX_DEBUG store.cc -o libstore.so
    command: *debug
  libcxx-for-the-compiler-only:
    <<: *healthy
    files: &printing
      main.cc: |
        #include <iostream>
        int main() { std::cout << 1; }
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DOPTIONS=-stdlib=libc++
    expect: block
    symptom: undefined reference to .std::__1::cout
    names: -stdlib=libc
  libcxx-for-the-compiler-only-with-a-string:
    <<: *healthy
    files:
      main.cc: |
        #include <string>
        int main(int, char** words) { std::string name = words[0]; return name.empty(); }
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DOPTIONS=-stdlib=libc++
    expect: block
    symptom: undefined reference to .std::__1::basic_string
    names: -stdlib=libc
  libcxx-linked-by-name:
    <<: *healthy
    files: *printing
    command: cmake -S . -B build -DCMAKE_CXX_COMPILER=clang++-14 -DOPTIONS=-stdlib=libc++ -DCMAKE_EXE_LINKER_FLAGS=-lc++
