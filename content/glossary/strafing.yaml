velocity:
  term: Velocity
  also: [velocity vector]
  meaning: How fast you are moving and which way, drawn as one arrow. Its length is your speed. In the air it need not point where you look.
  tone: velocity
  figure: wish-shadow
wish-direction:
  term: Wish direction
  also: [wishdir, acceleration direction]
  meaning: The direction in which your movement keys ask to go, given where you look. It is the only direction in which they can push you.
  tone: wish
  figure: wish-direction
wish-speed:
  term: Wish speed
  also: [wishspeed]
  meaning: The speed that your movement keys ask for. With a key held it is your top running speed, or less while you duck or walk.
  tone: wish
  figure: ducked-strafe
projection:
  term: Projection
  also: [shadow, dot product, currentspeed]
  meaning: How much of your velocity lies along the wish direction, like a shadow cast on it. It is zero at a right angle and negative beyond. The speed limit tests this, and not your speed.
  tone: velocity
  figure: wish-shadow
air-acceleration:
  term: Air acceleration
  also: [sv_airaccelerate, airaccel, aa]
  meaning: The setting that caps one frame’s push in the air. The biggest push is this number, times the wish speed, times the frame’s length in seconds.
  figure: tick-rate
  set: { acceleration: 10 }
air-strafe:
  term: Air strafe
  also: [strafe, strafing, airstrafe]
  meaning: Turning the view in mid-air while holding the key for the same side. It keeps the push nearly at a right angle to the velocity, which steers you and adds speed.
  figure: strafe-intro
sync:
  term: Sync
  also: [synchronisation, strafe sync]
  meaning: The share of a jump’s frames on which your speed rose, however little. Some timers count the frames on which key and mouse agree instead.
  figure: strafe-by-hand
gain:
  term: Gain
  also: [speed gain]
  meaning: The speed that a frame or a jump added, in units per second. Some timers print a percentage under this name, which is closer to what we call efficiency.
  tone: gain
  figure: gain-by-angle
efficiency:
  term: Efficiency
  also: [strafe efficiency, gain percentage]
  meaning: How much of the ideal strafer’s gain you got. A gain of 60 u/s out of a possible 80 is 75%.
  figure: strafe-by-hand
deadstrafe:
  term: Deadstrafe
  also: [dead strafe, surface friction]
  meaning: On the Source engine, the stretch just before the top of a jump in which the biggest push is cut to a quarter. A high air acceleration hides it.
  tone: loss
  figure: tick-rate
  set: { acceleration: 10, rate: 200 }
tick-rate:
  term: Tick rate
  also: [tickrate, ticks a second]
  meaning: How many times a second the game moves you. On the Source engine the server sets it, and CS2 always runs at 64. In Half-Life and CS 1.6 your own frame rate plays that part.
  figure: tick-rate
