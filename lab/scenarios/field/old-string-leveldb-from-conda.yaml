about: The LevelDB that the find module picks up was built with the pre-C++11 std::string, and the framework is compiled with
  the new one. https://github.com/facebookarchive/caffe2/issues/1705
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(brew CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake/Modules)
    option(USE_LEVELDB "LevelDB reader" ON)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11 -O2 -fPIC")
    set(Brew_SRCS core/blob.cc)
    if(USE_LEVELDB)
      find_package(LevelDB)
      if(LEVELDB_FOUND)
        include_directories(SYSTEM ${LevelDB_INCLUDE})
        list(APPEND Brew_DEPENDENCY_LIBS ${LevelDB_LIBRARY})
        list(APPEND Brew_SRCS db/leveldb.cc)
      else()
        message(WARNING "Building without LevelDB")
      endif()
    endif()
    add_library(brew SHARED ${Brew_SRCS})
    target_link_libraries(brew PRIVATE ${Brew_DEPENDENCY_LIBS})
    add_executable(tutorial_blob binaries/tutorial_blob.cc)
    target_link_libraries(tutorial_blob brew)
  cmake/Modules/FindLevelDB.cmake: |
    find_path(LevelDB_INCLUDE leveldb/status.h PATHS $ENV{LEVELDB_ROOT}/include)
    find_library(LevelDB_LIBRARY leveldb PATHS $ENV{LEVELDB_ROOT}/lib)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(LevelDB DEFAULT_MSG LevelDB_INCLUDE LevelDB_LIBRARY)
  core/blob.cc: |
    int blob_size() { return 0; }
  db/leveldb.cc: |
    #include <leveldb/status.h>
    bool db_opened() { return leveldb::Status().ToString() == "OK"; }
  binaries/tutorial_blob.cc: |
    int blob_size();
    int main() { return blob_size(); }
cases:
  old-abi-library:
    setup: |
      mkdir -p ~/anaconda3/{include/leveldb,lib} && cd ~/anaconda3
      cat > include/leveldb/status.h <<'E'
      #include <string>
      namespace leveldb { struct Status { int code = 0; std::string ToString() const; }; }
      E
      printf '#include <leveldb/status.h>\nstd::string leveldb::Status::ToString() const { return code ? "bad" : "OK"; }\n' |
        g++ -x c++ -Iinclude -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC - -Wl,-soname,libleveldb.so.1 -o lib/libleveldb.so.1
      ln -s libleveldb.so.1 lib/libleveldb.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/anaconda3
    then: cmake --build build
    expect: block
    symptom: undefined reference to .leveldb::Status::ToString\[abi:cxx11\]
    names: CXX11_ABI|cxx11|string ABI|(old|new|dual).ABI
  library-rebuilt:
    setup: |
      mkdir -p ~/anaconda3/{include/leveldb,lib} && cd ~/anaconda3
      cat > include/leveldb/status.h <<'E'
      #include <string>
      namespace leveldb { struct Status { int code = 0; std::string ToString() const; }; }
      E
      printf '#include <leveldb/status.h>\nstd::string leveldb::Status::ToString() const { return code ? "bad" : "OK"; }\n' |
        g++ -x c++ -Iinclude -D_GLIBCXX_USE_CXX11_ABI=1 -shared -fPIC - -Wl,-soname,libleveldb.so.1 -o lib/libleveldb.so.1
      ln -s libleveldb.so.1 lib/libleveldb.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/anaconda3
    then: cmake --build build && build/tutorial_blob
    expect: pass
  project-on-old-abi:
    setup: |
      mkdir -p ~/anaconda3/{include/leveldb,lib} && cd ~/anaconda3
      cat > include/leveldb/status.h <<'E'
      #include <string>
      namespace leveldb { struct Status { int code = 0; std::string ToString() const; }; }
      E
      printf '#include <leveldb/status.h>\nstd::string leveldb::Status::ToString() const { return code ? "bad" : "OK"; }\n' |
        g++ -x c++ -Iinclude -D_GLIBCXX_USE_CXX11_ABI=0 -shared -fPIC - -Wl,-soname,libleveldb.so.1 -o lib/libleveldb.so.1
      ln -s libleveldb.so.1 lib/libleveldb.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/anaconda3 -DCMAKE_CXX_FLAGS=-D_GLIBCXX_USE_CXX11_ABI=0
    then: cmake --build build && build/tutorial_blob
    expect: pass
