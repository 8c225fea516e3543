abh:
  term: Accelerated back hopping
  also: [ABH, back hop, backhop, ahop, HL2 bhop]
  meaning: Hopping while looking backwards in Half-Life 2. The brake on a fast jump then points along your motion, and doubles your speed above the cap.
  tone: velocity
  figure: back-hop
jump-boost:
  term: Jump boost
  meaning: The speed that a jump in Half-Life 2 adds along your view while you hold forward.
  tone: gain
  figure: jump-boost
boost-cap:
  term: Boost cap
  meaning: The most speed that Half-Life 2 means a jump to leave you with. Above it, the jump boost turns into a brake.
  tone: loss
  figure: jump-boost
  set: { speed: 400 }
afh:
  term: Accelerated forward hop
  also: [AFH]
  meaning: A back hop made while looking ahead. A tap of S with each jump turns the brake round.
  figure: hop-styles
ash:
  term: Accelerated side hop
  also: [ASH]
  meaning: A back hop made while looking half to one side, with S and the other side’s key held throughout.
  figure: hop-styles
auto-duck:
  term: Automatic duck
  also: [auto-duck, auto crouch jump]
  meaning: In Half-Life 2, every jump ducks the hull by itself and pulls the feet up, while the eyes stay on their arc.
  tone: ducked
  figure: auto-duck
  gives: { made: true }
