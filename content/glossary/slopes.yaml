slope-boost:
  term: Slope boost
  also: [ramp boost, downhill boost, slope RNG]
  meaning: Forward speed gained by falling onto a downward ramp. It comes only if the hull really strikes the ramp, and not if a frame ends just above it.
  tone: gain
  figure: ramp-landing
  gives: { struck: true }
ramp-slide:
  term: Ramp slide
  also: [rampslide, ramp launch]
  meaning: Gliding up a walkable ramp with no friction, because you are rising too fast for the game to count you as on the ground.
  tone: velocity
  figure: ramp-launch
  gives: { slides: true }
surfing:
  term: Surfing
  also: [surf]
  meaning: Riding a slope that is too steep to be ground. There is no friction, and a strafe key held towards the slope keeps you from sliding off.
  tone: velocity
  figure: surf
  gives: { fell: false }
ramp-bug:
  term: Ramp bug
  also: [rampbug, dead stop]
  meaning: A sudden stop on a smooth surf ramp. It is a fault in the engine’s collision tests, not a rule of movement.
  at: the-dead-stop
ceiling-boost:
  term: Ceiling boost
  also: [jumping up to a slope]
  meaning: Forward speed gained by jumping into a sloped ceiling. Under water it repeats on every frame for as long as jump is held.
  tone: gain
  figure: ceiling-boost
