about: A shipped archive was compiled with fast math against an old glibc and calls __powf_finite, which glibc 2.31 and later
  do not offer to new links. After https://github.com/cocos2d/cocos2d-x/issues/20783
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(platformer C CXX)
    add_library(physics STATIC IMPORTED)
    set_target_properties(physics PROPERTIES IMPORTED_LOCATION ${PROJECT_SOURCE_DIR}/prebuilt/linux/libphysics.a)
    add_executable(game game.cpp)
    target_link_libraries(game PRIVATE physics m)
  game.cpp: |
    extern "C" float joint_bias(float, float);
    int main(int n, char **) { return joint_bias(0.5f, n) > 1; }
cases:
  old-archive:
    setup: |
      mkdir -p prebuilt/linux ~/vendor
      cat > ~/vendor/joint.c <<'END'
      float __powf_finite(float, float);
      float joint_bias(float error, float dt) { return 1 - __powf_finite(error, dt); }
      END
      gcc -O2 -fPIC -c ~/vendor/joint.c -o ~/vendor/joint.o
      ar rcs prebuilt/linux/libphysics.a ~/vendor/joint.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__powf_finite
    names: _finite|libphysics|glibc
  archive-rebuilt:
    setup: |
      mkdir -p prebuilt/linux ~/vendor
      cat > ~/vendor/joint.c <<'END'
      float powf(float, float);
      float joint_bias(float error, float dt) { return 1 - powf(error, dt); }
      END
      gcc -O2 -fPIC -c ~/vendor/joint.c -o ~/vendor/joint.o
      ar rcs prebuilt/linux/libphysics.a ~/vendor/joint.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-archive-with-a-shim:
    setup: |
      mkdir -p prebuilt/linux ~/vendor
      cat > ~/vendor/joint.c <<'END'
      float __powf_finite(float, float);
      float joint_bias(float error, float dt) { return 1 - __powf_finite(error, dt); }
      END
      gcc -O2 -fPIC -c ~/vendor/joint.c -o ~/vendor/joint.o
      ar rcs prebuilt/linux/libphysics.a ~/vendor/joint.o
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(platformer C CXX)
        add_library(physics STATIC IMPORTED)
        set_target_properties(physics PROPERTIES IMPORTED_LOCATION ${PROJECT_SOURCE_DIR}/prebuilt/linux/libphysics.a)
        add_executable(game game.cpp compat.c)
        target_link_libraries(game PRIVATE physics m)
      compat.c: |
        #include <math.h>
        float __powf_finite(float x, float y) { return powf(x, y); }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
