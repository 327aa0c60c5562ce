summary: "`cmake --build -j` without a number starts every compile at once under Makefiles."
when: cmake.unlimited_jobs == True and cmake.generator == "Unix Makefiles" and cmake.source_count > 100
severity: warning
message: -j has no number, so make may start all {cmake.source_count} compiles at once and run out of memory
fix: write -j "$(getconf _NPROCESSORS_ONLN)"
why: Ninja has a default limit, and make has none. No safe amount of memory for one job is known.
symptoms:
  - pattern:
      - Killed signal terminated program cc1(?:plus)?
      - 'internal compiler error: Killed'
    message: the compiler was killed, most often because too many ran at once for the memory
    fix: give -j a smaller number
sources: [https://github.com/forderud/QtWasm/issues/12]
confirmed: false
examples:
  fires:
    - given: {cmake: {unlimited_jobs: true, generator: Unix Makefiles, source_count: 900}}
  quiet:
    - given: {cmake: {unlimited_jobs: true, generator: Ninja}}
    - given: {cmake: {unlimited_jobs: true, generator: Unix Makefiles, source_count: 12}}
