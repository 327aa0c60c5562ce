about: >
  A pull moved the parent on, and left its submodules where they were. Only the one that this build uses matters.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(stint C)
    add_subdirectory(ext/core)
    add_executable(stint main.c)
    target_link_libraries(stint PRIVATE core)
  main.c: |
    #include <stdio.h>
    int revision(void);
    int main(void) { printf("core revision %d\n", revision()); }
setup: |
  git config --global user.name t && git config --global user.email t@example.invalid
  git config --global protocol.file.allow always
  git init -q ~/core && cd ~/core
  echo 'add_library(core core.c)' > CMakeLists.txt
  for n in 1 2; do echo "int revision(void) { return $n; }" > core.c && git add -A && git commit -qm $n; done
  cd "$PROJECT" && git init -q
  git submodule -q add ~/core ext/core && git submodule -q add ~/core ext/manual
  git add -A && git commit -qm start
cases:
  used-one-is-behind:
    setup: git -C ext/core checkout -q HEAD~
    command: &configure cmake -S . -B build
    then: &build cmake --build build && build/stint
    expect: warn
    symptom: core revision 1
    names: ext/core
  unused-one-is-behind:
    setup: git -C ext/manual checkout -q HEAD~
    command: *configure
    then: *build
    expect: pass
  up-to-date:
    command: *configure
    then: *build
    expect: pass
