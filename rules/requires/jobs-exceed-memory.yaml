summary: The build starts more compiles at once than the memory holds, at the size that `requires:` gives for one.
each:
  need: "[each for each in requires if each.kind == 'memory_per_job']"
let:
  jobs: cmake.jobs if cmake is not None else bazel.jobs
  fit: need.jobs_that_fit if need.jobs_that_fit > 0 else 1
when: need.applies and jobs > need.jobs_that_fit
verdicts:
  - when: jobs == 1
    severity: warning
    message: one compile may need {need}, and this machine has {machine.megabytes} MB
    fix: add swap, or build on a larger machine
  - severity: warning
at: need
message: "{jobs} compiles of {need} each may run at once, and this machine has {machine.megabytes} MB"
detail: '{need.why if need.why != "" else "The system may kill the compiler, or swap."}'
fix:
  - {when: cmake is None, text: "add --jobs={fit}"}
  - {when: cmake.action == "build", text: "build with -j {fit}"}
  - text: export CMAKE_BUILD_PARALLEL_LEVEL={fit}, or build with -j {fit}
why: Ninja starts two more jobs than there are processors, and a container's memory limit does not lower that.
symptoms:
  - pattern:
      - Killed signal terminated program
      - 'internal compiler error: Killed'
      - 'unable to execute command: Killed'
    kind: ordinary
examples:
  fires:
    - given:
        need: {text: 2 GB, applies: true, jobs_that_fit: 4, why: ""}
        cmake: {jobs: 18, action: build}
        machine: {megabytes: 8192}
      fix: -j 4
  quiet:
    - given: {need: {applies: true, jobs_that_fit: 4}, cmake: {jobs: 4}}
