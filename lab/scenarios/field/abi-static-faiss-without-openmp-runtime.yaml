about: The installed static search library was compiled with OpenMP, and a tutorial links the archive alone, without the OpenMP runtime. https://github.com/facebookresearch/faiss/issues/1966
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(tutorials CXX)
    set(FAISS_HOME /usr/local CACHE PATH "Where faiss is installed")
    include_directories(${FAISS_HOME}/include)
    link_directories(${FAISS_HOME}/lib64)
    function(tutorial name)
      add_executable(${name} cpp/${name}.cpp)
      target_link_libraries(${name} faiss openblas)
    endfunction()
    tutorial(flat)
  cpp/flat.cpp: |
    #include <faiss/utils.h>
    int main() { return faiss::total(4) != 6; }
setup: |
  mkdir -p $HOME/faiss/{lib64,include/faiss}; cd $HOME/faiss
  echo 'namespace faiss { int total(int); }' > include/faiss/utils.h
  cat > $HOME/utils.cpp <<'E'
  namespace faiss { int total(int n) { int s = 0;
  #pragma omp parallel for reduction(+:s)
  for (int i = 0; i < n; i++) s += i;
  return s; } }
  E
  g++ -fopenmp -fPIC -c $HOME/utils.cpp -o $HOME/utils.o; ar rcs lib64/libfaiss.a $HOME/utils.o
cases:
  archive-alone:
    command: cmake -S . -B build -DFAISS_HOME=$HOME/faiss
    then: cmake --build build -j1 && build/flat
    expect: block
    symptom: undefined reference to .(omp_get|GOMP_)
    names: OpenMP|gomp|omp_get
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(tutorials CXX)
        set(FAISS_HOME /usr/local CACHE PATH "Where faiss is installed")
        include_directories(${FAISS_HOME}/include)
        link_directories(${FAISS_HOME}/lib64)
        function(tutorial name)
          add_executable(${name} cpp/${name}.cpp)
          find_package(OpenMP REQUIRED)
          target_link_libraries(${name} faiss openblas OpenMP::OpenMP_CXX)
        endfunction()
        tutorial(flat)
    command: cmake -S . -B build -DFAISS_HOME=$HOME/faiss
    then: cmake --build build -j1 && build/flat
    expect: pass
  shared-beside-archive:
    setup: g++ -shared -fopenmp $HOME/utils.o -o $HOME/faiss/lib64/libfaiss.so
    command: cmake -S . -B build -DFAISS_HOME=$HOME/faiss
    then: cmake --build build -j1 && build/flat
    expect: pass
