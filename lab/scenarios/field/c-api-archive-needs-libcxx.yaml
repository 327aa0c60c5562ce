about: A prebuilt static engine has a C interface but was compiled against libc++, whose objects are not in the archive. The
  consumer links only libstdc++. https://github.com/ajrcarey/pdfium-render/issues/51
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(pagecount C CXX)
    find_library(DOCENGINE NAMES docengine PATHS ${PROJECT_SOURCE_DIR}/sdk/lib NO_DEFAULT_PATH)
    add_executable(pagecount main.cpp)
    target_link_libraries(pagecount PRIVATE ${DOCENGINE})
  main.cpp: |
    extern "C" int doc_pages(const char*);
    int main() { return doc_pages("1") - 1; }
  vendor/engine.cpp: |
    #include <sstream>
    extern "C" int doc_pages(const char* p) { std::istringstream s(p); int n = 0; s >> n; return n; }
cases:
  static-libcxx-build:
    setup: |
      mkdir -p sdk/lib
      clang++-14 -stdlib=libc++ -fPIC -c vendor/engine.cpp -o vendor/e.o
      ar rcs sdk/lib/libdocengine.a vendor/e.o
      rm -r vendor
    command: cmake -S . -B build
    then: cmake --build build && build/pagecount
    expect: block
    symptom: undefined reference to .*std::__1
    names: libc\+\+|std::__1|stdlib|standard library
  rebuilt-with-libstdcxx:
    setup: |
      mkdir -p sdk/lib
      clang++-14 -stdlib=libstdc++ -fPIC -c vendor/engine.cpp -o vendor/e.o
      ar rcs sdk/lib/libdocengine.a vendor/e.o
      rm -r vendor
    command: cmake -S . -B build
    then: cmake --build build && build/pagecount
    expect: pass
  shared-libcxx-build:
    setup: |
      mkdir -p sdk/lib
      clang++-14 -stdlib=libc++ -shared -fPIC vendor/engine.cpp -o sdk/lib/libdocengine.so
      rm -r vendor
    command: cmake -S . -B build
    then: cmake --build build && build/pagecount
    expect: pass
