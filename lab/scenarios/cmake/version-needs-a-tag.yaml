about: >
  The project's version comes from git describe, which fails in a clone that has no tags, as a shallow
  clone or a fork often has none.
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    set(HERE WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
    include(before.cmake OPTIONAL)
    execute_process(COMMAND git describe --tags --match v* ${OPTIONS} ${HERE} OUTPUT_VARIABLE described)
    if(described STREQUAL "")
      message(FATAL_ERROR "git describe gave no version")
    endif()
    project(ledger NONE)
setup: |
  git init -q .
  git -c user.name=builder -c user.email=builder@example.invalid commit -q --allow-empty -m start
cases:
  no-tags:
    command: cmake -S . -B build
    expect: block
    symptom: gave no version
    names: git describe
  shallow-clone:
    setup: |
      git tag v1.0
      git add CMakeLists.txt
      git -c user.name=builder -c user.email=builder@example.invalid commit -qm next
      git clone -q --depth 1 file://$PROJECT copy
    command: cmake -S copy -B build
    expect: block
    symptom: gave no version
    names: git describe
  packed-tag:
    setup: git tag v1.0 && git pack-refs --all
    command: cmake -S . -B build
    expect: pass
  worktree:
    setup: |
      git tag v1.0
      git worktree add -q copy && cp CMakeLists.txt copy
    command: cmake -S copy -B build
    expect: pass
  falls-back-on-the-commit:
    command: cmake -S . -B build -DOPTIONS=--always
    expect: pass
  tags-are-fetched-first:
    files:
      before.cmake: |
        execute_process(COMMAND git fetch -q --tags)
    setup: git clone -q . ../origin && git -C ../origin tag v1.0 && git remote add origin $PROJECT/../origin
    command: cmake -S . -B build
    expect: pass
  tag-is-made-first:
    files:
      before.cmake: |
        execute_process(COMMAND git tag v0.0 ${HERE})
    command: cmake -S . -B build
    expect: pass
  git-runs-where-cmake-was-started:
    files:
      before.cmake: |
        set(HERE "")
    setup: git tag v1.0
    command: cmake -S . -B ../elsewhere
    expect: pass
  archive-unpacks-where-cmake-was-started:
    files:
      before.cmake: |
        execute_process(COMMAND tar xf ${CMAKE_SOURCE_DIR}/options.tar)
        include(${CMAKE_SOURCE_DIR}/options.cmake)
    setup: echo 'set(OPTIONS --always)' > options.cmake && tar cf options.tar options.cmake && rm options.cmake
    command: cmake -S . -B build
    expect: pass
