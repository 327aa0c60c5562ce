about: A step's program is on PATH only when it runs.
cases:
  build-folder-on-path:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(gen_tool main.cpp)
        set_target_properties(gen_tool PROPERTIES OUTPUT_NAME gen)
        add_executable(app main.cpp)
        add_custom_target(g ALL COMMAND gen DEPENDS gen_tool)
      main.cpp: |
        int main(){return 0;}
    env:
      PATH: $PROJECT/build:$PATH
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  path-given-to-make:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        add_custom_target(t ALL COMMAND mytool)
      main.cpp: |
        int main(){return 0;}
    setup: |
      mkdir ../bin; ln -s /bin/true ../bin/mytool;cmake -S . -B build >/dev/null
    command: make -C build PATH=$PROJECT/../bin:/usr/bin:/bin
    then: build/app
    expect: pass
    may_warn: true
