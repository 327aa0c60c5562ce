about: The GUI toolkit is found in a package environment, whose folder then leads the run path. The linker takes
  its unversioned image library in place of the versioned one that the vision library was built against. https://github.com/slowmoVideo/slowmoVideo/issues/143
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(slowclip C)
    find_package(Widgets REQUIRED)
    find_library(VISION_LIBRARY imgcodecs)
    set(EXTERNAL_LIBS Widgets::Core ${VISION_LIBRARY})
    add_subdirectory(ui)
  ui/CMakeLists.txt: |
    add_executable(slowclip main.c)
    target_link_libraries(slowclip ${EXTERNAL_LIBS})
  ui/main.c: |
    int widgets_init(void);
    int read_frame(void);
    int main(void) { return widgets_init() + read_frame(); }
setup: |
  set -e
  s=$HOME/distro/lib; e=$HOME/anaconda/lib; mkdir -p $s $e $HOME/work $HOME/anaconda/bin; cd $HOME/work
  echo 'int RasterOpen(void) { return 0; }' > raster.c
  echo 'LIBRASTER_4.0 { global: Raster*; };' > raster.map
  gcc -shared -fPIC raster.c -Wl,-soname,libraster.so.5,--version-script,raster.map -o $s/libraster.so.5
  gcc -shared -fPIC raster.c -Wl,-soname,libraster.so.5 -o $e/libraster.so.5
  echo 'int RasterOpen(void); int read_frame(void) { return RasterOpen(); }' > codecs.c
  gcc -shared -fPIC codecs.c $s/libraster.so.5 -Wl,-soname,libimgcodecs.so -o $s/libimgcodecs.so
  for l in $s $e; do
    echo 'int widgets_init(void) { return 0; }' | gcc -xc -shared -fPIC - -Wl,-soname,libWidgets.so.5 -o $l/libWidgets.so.5
    mkdir -p $l/cmake/Widgets
    printf 'add_library(Widgets::Core SHARED IMPORTED)\nset_target_properties(Widgets::Core PROPERTIES IMPORTED_LOCATION %s)\n' $l/libWidgets.so.5 > $l/cmake/Widgets/WidgetsConfig.cmake
  done
cases:
  environment-on-the-path:
    env:
      PATH: $HOME/anaconda/bin:$PATH
      LD_LIBRARY_PATH: $HOME/distro/lib
    command: cmake -S . -B build -DVISION_LIBRARY=$HOME/distro/lib/libimgcodecs.so
    then: cmake --build build && build/ui/slowclip
    expect: block
    symptom: undefined reference to .RasterOpen@LIBRASTER_4.0
    names: (?i)libraster|RasterOpen
  toolkit-from-the-distribution:
    env:
      PATH: $HOME/anaconda/bin:$PATH
      LD_LIBRARY_PATH: $HOME/distro/lib
    command: cmake -S . -B build -DVISION_LIBRARY=$HOME/distro/lib/libimgcodecs.so -DWidgets_DIR=$HOME/distro/lib/cmake/Widgets
    then: cmake --build build && build/ui/slowclip
    expect: pass
  environment-holds-another-soname:
    setup: |
      set -e
      rm $HOME/anaconda/lib/libraster.so.5
      gcc -shared -fPIC $HOME/work/raster.c -Wl,-soname,libraster.so.6 -o $HOME/anaconda/lib/libraster.so.6
    env:
      PATH: $HOME/anaconda/bin:$PATH
      LD_LIBRARY_PATH: $HOME/distro/lib
    command: cmake -S . -B build -DVISION_LIBRARY=$HOME/distro/lib/libimgcodecs.so
    then: cmake --build build && build/ui/slowclip
    expect: pass
