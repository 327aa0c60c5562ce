about: Headers left from an OpenSSL 1 install come first on the include path and declare a function that the OpenSSL 3 library
  being linked does not export. After https://github.com/Icinga/icinga2/issues/9619
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES CXX)
    find_package(OpenSSL REQUIRED)
    add_executable(monitor monitor.cpp)
    target_link_libraries(monitor OpenSSL::SSL)
  monitor.cpp: |
    #include <openssl/ssl.h>
    int main(int count, char **) { return count > 9 && SSL_get_peer_certificate(nullptr); }
  local/include/openssl/ssl.h: |
    #define OPENSSL_VERSION_NUMBER 0x1010117fL
    typedef struct ssl_st SSL;
    typedef struct x509_st X509;
    extern "C" X509 *SSL_get_peer_certificate(const SSL *);
cases:
  old-headers-first:
    env:
      CPLUS_INCLUDE_PATH: $PROJECT/local/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .SSL_get_peer_certificate
    names: ssl
  old-headers-deleted:
    setup: rm -r local/include/openssl
    env:
      CPLUS_INCLUDE_PATH: $PROJECT/local/include
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-headers-searched-last:
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-idirafter../local/include
    then: cmake --build build
    expect: pass
