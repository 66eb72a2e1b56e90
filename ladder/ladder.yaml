# The settings of this ladder. Results that were played under other settings are kept, but not counted.
version: 1
brain: mock
model: mock-1 # The version that answered. Delete this line to let another play.
mode: realtime # or lockstep
arenas: [ pillars ] # built-in arenas, or files in this folder
games: 4 # in each pairing, from both sides in turn
format: auto # roundrobin up to 16 fighters, and swiss above
budget: 1 # dollars for one run; over 1, it needs --trust
