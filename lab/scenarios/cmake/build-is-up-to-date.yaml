about: Everything is built already, and this shell lacks the first one's environment, as under sudo make install.
cases:
  install-without-cpath:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        install(TARGETS app DESTINATION bin)
      main.cpp: |
        #include <ext.h>
        int main(){return 0;}
    setup: mkdir ../inc; touch ../inc/ext.h; export CPATH=$PROJECT/../inc; cmake -S . -B build -DCMAKE_INSTALL_PREFIX=$PROJECT/out;
      cmake --build build
    command: cmake --build build --target install
    then: out/bin/app
    expect: pass
  launcher:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
      main.cpp: |
        int main(){return 0;}
    setup: mkdir ../bin; printf '#!/bin/sh\nexec "$@"\n' > ../bin/sccache; chmod +x ../bin/sccache; export PATH=$PROJECT/../bin:$PATH;
      cmake -S . -B build -DCMAKE_CXX_COMPILER_LAUNCHER=sccache; cmake --build build
    command: cmake --build build
    then: build/app
    expect: pass
  library-path:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        target_link_libraries(app ext)
      main.cpp: |
        int main(){return 0;}
    setup: |-
      mkdir ../lib; ar rc ../lib/libext.a; export LIBRARY_PATH=$PROJECT/../lib;cmake -S . -B build >/dev/null
      cmake --build build
    command: cmake --build build
    then: build/app
    expect: pass
  post-build-program:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        add_custom_command(TARGET app POST_BUILD COMMAND mytool)
      main.cpp: |
        int main(){return 0;}
    setup: |-
      mkdir ../bin; ln -s /bin/true ../bin/mytool; export PATH=$PROJECT/../bin:$PATH;cmake -S . -B build >/dev/null
      cmake --build build
    command: cmake --build build
    then: build/app
    expect: pass
