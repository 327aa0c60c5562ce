about: A locally installed archive dates from OpenSSL 1.1 and shadows a current copy. It calls a function that OpenSSL 3 has
  only as a macro. After https://github.com/uowuo/abaddon/issues/305
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(chat CXX)
    find_package(OpenSSL REQUIRED)
    find_library(SOCKETS_LIBRARY NAMES websock)
    add_executable(chat chat.cpp)
    target_link_libraries(chat PRIVATE ${SOCKETS_LIBRARY} OpenSSL::SSL)
  chat.cpp: |
    bool peer_known(void *session);
    int main(int n, char **) { return n > 9 && peer_known(nullptr); }
setup: |
  mkdir -p ~/{local,distro}/lib ~/src && cd ~/src
  echo 'extern "C" void *SSL_get_peer_certificate(void *); bool peer_known(void *s) { return SSL_get_peer_certificate(s); }' > old.cpp
  echo 'bool peer_known(void *s) { return SSL_get_peer_certificate((SSL *)s); }' > new.cpp
  g++ -fPIC -c old.cpp && ar rcs ~/local/lib/libwebsock.a old.o
  g++ -fPIC -include openssl/ssl.h -c new.cpp && ar rcs ~/distro/lib/libwebsock.a new.o
cases:
  leftover-first:
    env:
      CMAKE_PREFIX_PATH: $HOME/local:$HOME/distro
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .SSL_get_peer_certificate
    names: SSL_get_peer_certificate|websock|openssl
  leftover-removed:
    env:
      CMAKE_PREFIX_PATH: $HOME/local:$HOME/distro
    setup: rm ~/local/lib/libwebsock.a
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  leftover-last:
    env:
      CMAKE_PREFIX_PATH: $HOME/distro:$HOME/local
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
