about: GLOB_RECURSE follows a link to a folder.
cases:
  follow-symlinks:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        file(GLOB_RECURSE S FOLLOW_SYMLINKS src/*.c)
        add_executable(app ${S})
      real/m.c: |
        int main(){return 0;}
    setup: mkdir src; ln -s ../real src/l
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  policy-9-old:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 2.6)
        project(p C)
        file(GLOB_RECURSE S src/*.c)
        add_executable(app ${S})
      real/m.c: |
        int main(){return 0;}
    setup: mkdir src; ln -s ../real src/l
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
