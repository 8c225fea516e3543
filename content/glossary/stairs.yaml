tread:
  term: Tread
  also: [tread depth]
  meaning: The level top of a step, and its depth from its own edge to the next riser.
  figure: stair-walk
  set: { way: walk }
  gives: { stopped: false }
riser:
  term: Riser
  also: [rise, rise height]
  meaning: The upright face of a step. Its height is the rise. In Half-Life you walk straight up a low one, but in the air it is a wall.
  figure: stair-walk
  gives: { stopped: true }
fast-stair-climbing:
  term: Fast stair climbing
  also: [duckspamming, duckrolling, ducklooping, doubleducking]
  meaning: Going up stairs with a ducktap at every landing, so that friction hardly touches you and no riser stops you.
  figure: stair-climb
  gives: { clean: true }
stair-offset:
  term: Offset (on stairs)
  also: [depth offset, constant action, leading action, trailing action]
  meaning: How far the front of your hull is past the edge of its step when a ducktap lifts you. A constant tap keeps it, a leading tap adds to it and a trailing tap takes from it.
  figure: stair-drift
stair-window:
  term: Window (on stairs)
  also: [leading window, trailing window]
  meaning: The range of offsets from which a ducktap at a given speed lands cleanly, without hitting a riser.
  figure: stair-map
  set: { windows: "on" }
