about: >
  A prebuilt library has the old string ABI. Whether that matters depends on what the program calls, however indirectly.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(kiosk CXX)
    add_library(glue STATIC glue.cc spare.cc)
    target_include_directories(glue PUBLIC sdk)
    target_link_libraries(glue PUBLIC ${PROJECT_SOURCE_DIR}/sdk/libprinter.so)
    add_executable(kiosk main.cc)
    target_link_libraries(kiosk PRIVATE glue)
  sdk/printer.h: |
    #pragma once
    #include <string>
    #define PRINTER_API __attribute__((visibility("default")))
    #define PRINTER_LOG(text) ::printer::write_log(text)
    namespace printer {
    using Text = std::string;
    PRINTER_API int write_log(const Text& line);
    PRINTER_API std::string model();
    PRINTER_API int trays();
    inline int greet() { return write_log("hello"); }
    class PRINTER_API Job {
     public:
      explicit Job(const std::string& title);
    };
    }
  sdk/printer_c.h: |
    extern "C" int printer_trays(void);
  vendor.cc: |
    #include "sdk/printer.h"
    int printer::write_log(const Text&) { return 0; }
    std::string printer::model() { return "x"; }
    int printer::trays() { return 0; }
    printer::Job::Job(const std::string&) {}
    extern "C" int printer_trays(void) { return 0; }
  glue.cc: |
    #include <printer_c.h>
    int count_trays() { return printer_trays(); }
  spare.cc: |
    #include <printer.h>
    int announce() { return printer::write_log("ready"); }
  main.cc: |
    int count_trays();
    int main() { return count_trays(); }
setup: g++ -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC vendor.cc -Wl,-soname,libprinter.so -o sdk/libprinter.so
cases:
  only-an-unneeded-object-calls-it: &healthy
    command: cmake -S . -B build
    then: cmake --build build && build/kiosk
    expect: pass
  call-is-compiled-out:
    <<: *healthy
    files:
      main.cc: |
        #include <printer.h>
        int main() {
        #ifdef VERBOSE
          printer::write_log("start");
        #endif
          // printer::write_log("again");
        }
  no-string-in-the-call:
    <<: *healthy
    may_warn: true
    files:
      main.cc: |
        #include <printer.h>
        int main() { return printer::trays(); }
  that-object-is-needed: &broken
    files:
      main.cc: |
        int announce();
        int main() { return announce(); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .printer
    names: CXX11_ABI
  through-a-macro:
    <<: *broken
    files:
      main.cc: |
        #include <printer.h>
        int main() { return PRINTER_LOG("start"); }
  through-an-inline-function:
    <<: *broken
    files:
      main.cc: |
        #include <printer.h>
        int main() { return printer::greet(); }
  returned-string:
    <<: *broken
    files:
      main.cc: |
        #include <printer.h>
        using namespace printer;
        int main() { return model().empty(); }
  constructor:
    <<: *broken
    files:
      main.cc: |
        #include <printer.h>
        int main() { printer::Job job{"receipt"}; }
