summary: A submodule that the build uses is not at the commit that its parent records.
each:
  submodule: build.submodules
when: submodule.checked_out != submodule.recorded and submodule.in_use
severity: warning
at: submodule
message: the submodule {submodule} is at {submodule.checked_out}, and its parent records {submodule.recorded}
detail: The project was not written against this commit, so the build may fail or behave otherwise.
fix: git -C {quote(submodule.parent)} submodule update --init --recursive -- {quote(submodule)}
why: >-
  `git pull` and `git checkout` leave submodules where they were. If the other commit is meant, `git add` records it.
examples:
  fires:
    - {given: {submodule: {text: ext/fmt, parent: /p, checked_out: ab, recorded: cd, in_use: true}}, fix: ext/fmt}
  quiet:
    - given: {submodule: {checked_out: ab, recorded: ab}}
    - given: {submodule: {checked_out: ab, recorded: cd, in_use: false}}
