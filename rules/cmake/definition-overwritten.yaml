summary: A set() in a file replaces a -D value before anything reads it.
each:
  setting: cmake.lost_settings("overwritten")
let:
  winner: cmake.variable(setting.name)
when: winner is not None and winner.set_by == "file" and not winner.means(setting.text)
severity: warning
at: winner
message: "-D{setting.name}={setting} has no effect: this line makes it {winner}"
fix: change this line to set({setting.name} {setting}), or remove it
why: A plain variable hides the cache entry of its name, and CMakeCache.txt goes on showing the value that lost.
examples:
  fires:
    - given: {setting: {name: USE_X, text: "ON"}, cmake: {variable: {text: "OFF", set_by: file, means: false}}}
  quiet:
    - given: {setting: {name: USE_X, text: "0"}, cmake: {variable: {text: "OFF", set_by: file, means: true}}}
