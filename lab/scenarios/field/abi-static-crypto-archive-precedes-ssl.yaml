about: With static OpenSSL, libcrypto comes before libssl on the link line, so what libssl needs from it stays undefined.
  After https://github.com/qbittorrent/qBittorrent/issues/14975
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES CXX)
    find_package(OpenSSL REQUIRED)
    add_executable(peer peer.cpp)
    target_link_libraries(peer ${OPENSSL_CRYPTO_LIBRARY} ${OPENSSL_SSL_LIBRARY})
  peer.cpp: |
    #include <openssl/ssl.h>
    int main() { return !SSL_CTX_new(TLS_method()); }
cases:
  wrong-order:
    command: cmake -S . -B build -DOPENSSL_USE_STATIC_LIBS=ON
    then: cmake --build build
    expect: block
    symptom: undefined reference to .(EVP|CRYPTO|ERR)_
    names: crypto|ssl|order
  imported-targets:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES CXX)
        find_package(OpenSSL REQUIRED)
        add_executable(peer peer.cpp)
        target_link_libraries(peer OpenSSL::Crypto OpenSSL::SSL)
    command: cmake -S . -B build -DOPENSSL_USE_STATIC_LIBS=ON
    then: cmake --build build
    expect: pass
  shared-libraries:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
