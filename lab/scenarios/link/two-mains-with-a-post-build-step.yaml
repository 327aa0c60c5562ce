about: Two sources define main. A step that runs after the link cannot change that.
needs:
- debian
cases:
  objcopy:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(fw main.c selftest.c)
        add_custom_command(TARGET fw POST_BUILD COMMAND ${CMAKE_OBJCOPY} -O binary fw fw.bin)
      main.c: |
        int main(){return 0;}
      selftest.c: |
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: multiple definition of .main
    names: main
  strip:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C)
        add_executable(fw main.c selftest.c)
        add_custom_command(TARGET fw POST_BUILD COMMAND ${CMAKE_STRIP} fw)
      main.c: |
        int main(){return 0;}
      selftest.c: |
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: multiple definition of .main
    names: main
