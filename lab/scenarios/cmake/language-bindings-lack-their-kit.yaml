about: >
  Bindings need a JDK or Python's headers, which CMake's own find modules look for. The searches are kept
  to a folder of the scenario, so that what this machine has installed does not count.
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(bindings C)
    set(CMAKE_FIND_ROOT_PATH ${PROJECT_SOURCE_DIR}/root)
    foreach(kind PROGRAM LIBRARY INCLUDE)
      set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
    endforeach()
    find_package(${KIT})
  jdk.sh: |
    mkdir -p root/jdk/include/linux root/jdk/lib/server
    touch root/jdk/include/jni.h root/jdk/include/linux/jni_md.h root/jdk/lib/server/libjvm.so
cases:
  no-jdk:
    command: cmake -S . -B build "-DKIT=JNI;REQUIRED"
    expect: block
    symptom: Could NOT find JNI
    names: JNI
  headless-jdk:
    setup: sh jdk.sh
    env: {JAVA_HOME: "$PROJECT/root/jdk"}
    command: cmake -S . -B build "-DKIT=JNI;REQUIRED"
    expect: block
    symptom: (?s)Could NOT find JNI.*AWT
    names: JNI
  whole-jdk:
    setup: sh jdk.sh && touch root/jdk/include/jawt.h root/jdk/lib/libjawt.so
    env: {JAVA_HOME: "$PROJECT/root/jdk"}
    command: cmake -S . -B build "-DKIT=JNI;REQUIRED"
    expect: pass
  headless-jdk-is-enough:
    setup: sh jdk.sh
    env: {JAVA_HOME: "$PROJECT/root/jdk"}
    command: cmake -S . -B build "-DKIT=JNI;REQUIRED;COMPONENTS;JVM"
    expect: pass
  jdk-is-optional:
    command: cmake -S . -B build -DKIT=JNI
    expect: pass
  no-java:
    command: cmake -S . -B build "-DKIT=Java;REQUIRED"
    expect: block
    symptom: Could NOT find Java
    names: Java
  no-python-headers:
    command: cmake -S . -B build "-DKIT=PythonLibs;REQUIRED"
    expect: block
    symptom: Could NOT find PythonLibs
    names: PythonLibs
  python-headers:
    setup: |
      mkdir -p root/usr/include/python3.9 root/usr/lib
      touch root/usr/include/python3.9/Python.h root/usr/lib/libpython3.9.so
    command: cmake -S . -B build "-DKIT=PythonLibs;REQUIRED"
    expect: pass
