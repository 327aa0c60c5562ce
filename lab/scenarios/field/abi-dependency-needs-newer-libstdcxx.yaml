about: A packaged vision library was built with GCC 15 and needs symbol versions that the libstdc++ used for this link does not have. https://github.com/tahoma2d/tahoma2d/issues/2107
needs:
- debian
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(animator CXX)
    find_package(Vision REQUIRED)
    add_executable(animator main.cpp)
    target_link_libraries(animator ${Vision_LIBS})
  main.cpp: |
    int vision_frames(int);
    int main() { return vision_frames(0); }
  standin.sh: |
    p=$HOME/vision; mkdir -p $p/lib/cmake/Vision
    cat > $HOME/v.cpp <<END
    #include <iostream>
    #include <vector>
    int vision_frames(int n) { std::vector<int> v(n); std::cout << v.size() << std::endl; return n; }
    END
    $1 -fPIC -c $HOME/v.cpp -o $HOME/v.o
    # Like a distribution's package, it carries no run path.
    /usr/bin/gcc -shared -Wl,-soname,libvision.so $HOME/v.o "$($1 -print-file-name=libstdc++.so)" -o $p/lib/libvision.so
    cat > $p/lib/cmake/Vision/VisionConfig.cmake <<END
    add_library(vision SHARED IMPORTED)
    set_target_properties(vision PROPERTIES IMPORTED_LOCATION $p/lib/libvision.so)
    set(Vision_LIBS vision)
    END
cases:
  older-compiler:
    setup: |
      sh -e standin.sh $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/vision
    then: cmake --build build -j1 && build/animator
    expect: block
    symptom: undefined reference to .*@(GLIBCXX_3.4.3[1-9]|CXXABI_1.3.15)
    names: GLIBCXX|CXXABI|libstdc\+\+
  fixed:
    setup: |
      sh -e standin.sh $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/vision -DCMAKE_CXX_COMPILER=$LAB/gcc-15/bin/g++
    then: cmake --build build -j1 && build/animator
    expect: pass
  library-from-older-gcc:
    setup: |
      sh -e standin.sh g++-11
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/vision
    then: cmake --build build -j1 && build/animator
    expect: pass
