about: >
  One compile needs two fifths of this machine's memory, says the project, so two fit. The compiles here are
  small: a launcher counts how many of them really run at once.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(knot C)
    add_library(knot STATIC a.c b.c c.c d.c)
    set_target_properties(knot PROPERTIES C_COMPILER_LAUNCHER ${CMAKE_SOURCE_DIR}/count.sh)
  count.sh: |
    #!/bin/sh
    touch running.$$ && sleep 1 && echo "$(ls running.* | wc -l) at once" && sleep 1 && rm running.$$
    exec "$@"
setup: |
  chmod +x count.sh
  for name in a b c d; do echo "int $name;" > $name.c; done
  bytes=$(($(getconf _PHYS_PAGES) * $(getconf PAGE_SIZE)))
  for limit in $(grep -hsx '[0-9]*' /sys/fs/cgroup/memory.max /sys/fs/cgroup/memory/memory.limit_in_bytes); do
    if [ $limit -lt $bytes ]; then bytes=$limit; fi
  done
  echo "requires: [{memory_per_job: $((bytes * 2 / 5 >> 20)) MB}]" > preflight.yaml
  cmake -S . -B build
cases:
  four-jobs:
    command: cmake --build build -j 4
    expect: warn
    symptom: '[34] at once'
    names: -j 2
  four-jobs-from-the-environment:
    env: {CMAKE_BUILD_PARALLEL_LEVEL: 4}
    command: cmake -S . -B build
    then: cmake --build build
    expect: warn
    symptom: '[34] at once'
    names: CMAKE_BUILD_PARALLEL_LEVEL=2
  two-jobs:
    env: {CMAKE_BUILD_PARALLEL_LEVEL: 4}
    command: cmake --build build -j2
    expect: pass
