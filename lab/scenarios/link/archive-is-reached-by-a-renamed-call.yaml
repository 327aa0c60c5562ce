about: A header renames the function that takes members from an archive, whose own dependency is not linked.
needs:
- debian
files:
  app.cc: |
    #include <unicode/ucal.h>
    int main() { return ucal_countAvailable() == 0; }
cases:
  absent:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(app app.cc)
        target_link_libraries(app libicui18n.a)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: libicui18n
  linked:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(app app.cc)
        target_link_libraries(app libicui18n.a libicuuc.a libicudata.a)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  unused:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        add_executable(app app.cc)
        target_link_libraries(app libicui18n.a)
      app.cc: |
        #include <unicode/ucal.h>
        int main() { return UCAL_ERA; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
