about: CMAKE_CXX_LINK_FLAGS is on the link line of a program.
needs:
- debian
cases:
  in-the-override-file:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        set(CMAKE_USER_MAKE_RULES_OVERRIDE ${CMAKE_CURRENT_SOURCE_DIR}/rules.cmake)
        project(app C CXX)
        add_executable(app app.cc)
        target_compile_options(app PRIVATE -fsanitize=address)
      rules.cmake: |
        set(CMAKE_CXX_LINK_FLAGS -fsanitize=address)
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  in-the-project:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        set(CMAKE_CXX_LINK_FLAGS -fsanitize=address)
        add_executable(app app.cc)
        target_compile_options(app PRIVATE -fsanitize=address)
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  for-another-language:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX)
        set(CMAKE_C_LINK_FLAGS -fsanitize=address)
        add_executable(app app.cc)
        target_compile_options(app PRIVATE -fsanitize=address)
      app.cc: |
        int main() { return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference
    names: sanitize
