summary: An option that the user turned on leads to an optional search that fails, so the build goes on without it.
each:
  search: cmake.failed_searches
when: not search.required and not search.guarded and search.asked_by is not None and not search.has_substitute
severity: warning
at: search
message: >-
  {search.asked_by.name} is {search.asked_by}, but {search.name} will not be
  found{": " + search.reason if search.reason != "" else ""}
detail: The search is optional, so the configure goes on and builds without it.
once_per: [search.asked_by.name]
fix:
  - {when: len(search.prefixes) > 0, text: "add -DCMAKE_PREFIX_PATH={quote(search.prefixes[0])}, which has a copy"}
  - text: "{search.install}"
  - text: install {search.name}, and if it is off the usual paths add its prefix to CMAKE_PREFIX_PATH
why: >-
  The option is named for what the search looks for, the search stands under a condition that tests it, and the project
  has no copy of its own to fall back on.
examples:
  fires:
    - given:
        search: {name: CUDA, required: false, guarded: false, has_substitute: false, reason: no nvcc was found,
                 asked_by: {name: WITH_CUDA, text: "ON"}, prefixes: [], install: null}
      message: WITH_CUDA is ON
  quiet:
    - given: {search: {required: false, guarded: false, asked_by: null}}
    - given: {search: {required: false, guarded: false, asked_by: {name: WITH_PNG}, has_substitute: true}}
