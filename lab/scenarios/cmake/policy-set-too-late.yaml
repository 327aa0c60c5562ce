about: A function keeps the policies under which it was defined, so CMP0069 must be set before its module is included.
cases:
  after-the-include:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(demo C)
        include(CheckIPOSupported)
        cmake_policy(SET CMP0069 NEW)
        check_ipo_supported()
    command: cmake -S . -B build
    expect: block
    symptom: Policy CMP0069 is not set
    names: CMP0069
  before-the-include:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(demo C)
        cmake_policy(SET CMP0069 NEW)
        include(CheckIPOSupported)
        check_ipo_supported()
    command: cmake -S . -B build
    expect: pass
  included-again:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(demo C)
        include(CheckIPOSupported)
        cmake_policy(SET CMP0069 NEW)
        include(CheckIPOSupported)
        check_ipo_supported()
    command: cmake -S . -B build
    expect: pass
  default-from-the-command:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(demo C)
        include(CheckIPOSupported)
        cmake_policy(SET CMP0069 NEW)
        check_ipo_supported()
    command: cmake -S . -B build -DCMAKE_POLICY_DEFAULT_CMP0069=NEW
    expect: pass
  name-is-put-together:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(demo C)
        execute_process(COMMAND sh -c "echo 69" OUTPUT_VARIABLE n OUTPUT_STRIP_TRAILING_WHITESPACE)
        cmake_policy(SET CMP00${n} NEW)
        include(CheckIPOSupported)
        check_ipo_supported()
        # CMP0069 is set above
    command: cmake -S . -B build
    expect: pass
