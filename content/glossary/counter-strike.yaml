counter-strafe:
  term: Counter-strafe
  also: [counter-strafing, counterstrafe]
  meaning: A tap of the key opposite to the way that you are moving. Its push adds to friction, so you stop much sooner than by letting go.
  tone: wish
  figure: counter-strafe
  gives: { overshoots: false }
weapon-speed:
  term: Weapon speed
  also: [knife speed, movement speed, max player speed]
  meaning: In Counter-Strike, the top running speed that the weapon in your hands allows. Walking and ducked speeds are shares of it.
  tone: velocity
  figure: weapon-speed
ground-limit:
  term: Ground limit
  also: [ground speed clamp, speed clamp]
  meaning: CS:GO’s rule that every tick on the ground ends at your top speed or below it. It rules out a prestrafe, and takes all the extra speed from a late hop.
  tone: loss
  figure: ground-limit
landing-penalty:
  term: Landing penalty
  also: [sv_staminalandcost, CS:GO stamina]
  meaning: The stamina that a landing costs in CS:GO. Until it wears off, you run more slowly and jump lower. CS2 replaced it in January 2026.
  tone: loss
  figure: landing-penalty
duck-fatigue:
  term: Duck fatigue
  also: [crouch fatigue, crouch spam penalty, duck rate, duck speed]
  meaning: In CS:GO, each press and each release of duck slows the next duck, until the game ignores the key.
  tone: ducked
  figure: duck-fatigue
subtick:
  term: Subtick
  also: [sub-tick]
  meaning: CS2’s way of timing keys. A press carries the moment within the tick at which it happened, and the tick is split there.
  at: what-differs-in-cs2
