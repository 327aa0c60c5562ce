about: A downloaded tensor library passes the old string ABI to its users. The program also calls a string function of an image library
  built with the new one. Without that call it links. https://github.com/pytorch/pytorch/issues/14684
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(classify CXX)
    find_package(Tensors REQUIRED)
    find_package(Vision REQUIRED)
    include_directories(${Vision_INCLUDE_DIRS})
    add_executable(classify main.cpp)
    target_link_libraries(classify ${TENSORS_LIBRARIES} ${Vision_LIBS})
    set_property(TARGET classify PROPERTY CXX_STANDARD 11)
  main.cpp: |
    #include <tensors.h>
    #include <vision.h>
    int main() { return tn::load("net.bin") + vis::read("cat.png"); }
setup: |
  mk() {  # folder, name, namespace, function, ABI
    p=$PROJECT/../$1; mkdir -p $p/{include,lib/cmake/${2^}}
    printf '#include <string>\nnamespace %s { int %s(const std::string&); int blank(int); }\n' $3 $4 > $p/include/$2.h
    printf '#include <%s.h>\nint %s::%s(const std::string& s) { return s.empty(); }\nint %s::blank(int) { return 0; }\n' $2 $3 $4 $3 |
      g++ -x c++ - -I$p/include -shared -fPIC -D_GLIBCXX_USE_CXX11_ABI=$5 -o $p/lib/lib$2.so
    { echo 'get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)'
      echo "add_library($2 SHARED IMPORTED)"
      echo "set_target_properties($2 PROPERTIES IMPORTED_LOCATION \${_root}/lib/lib$2.so INTERFACE_INCLUDE_DIRECTORIES \${_root}/include)"
      if [ $2 = tensors ]; then
        echo "set(TENSORS_CXX_FLAGS -D_GLIBCXX_USE_CXX11_ABI=$5)"
        echo 'set_property(TARGET tensors PROPERTY INTERFACE_COMPILE_OPTIONS ${TENSORS_CXX_FLAGS})'
        echo 'set(TENSORS_LIBRARIES tensors)'
      else
        echo 'set(Vision_LIBS vision)'; echo 'set(Vision_INCLUDE_DIRS ${_root}/include)'
      fi
    } > $p/lib/cmake/${2^}/${2^}Config.cmake
  }
  mk tensors tensors tn load 0
  mk tensors-cxx11 tensors tn load 1
  mk vision vision vis read 1
cases:
  failing:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$PROJECT/../tensors;$PROJECT/../vision"
    then: cmake --build build && build/classify
    expect: block
    symptom: undefined reference to .vis::read
    names: CXX11_ABI|string ABI|cxx11
  fixed:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$PROJECT/../tensors-cxx11;$PROJECT/../vision"
    then: cmake --build build && build/classify
    expect: pass
  no-string-function-called:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$PROJECT/../tensors;$PROJECT/../vision"
    then: cmake --build build && build/classify
    files:
      main.cpp: |
        #include <tensors.h>
        #include <vision.h>
        int main() { return tn::load("net.bin") + vis::blank(224); }
    expect: pass
