fall-damage:
  term: Fall damage
  meaning: Health lost on landing. Half-Life, Counter-Strike and TF2 work it out from your falling speed, Quake III takes a flat 5 or 10, and Washoi measures the drop from floor to floor.
  figure: fall-damage
jumpbug:
  term: Jumpbug
  also: [JB, jump bug]
  meaning: Letting go of duck and jumping on the one frame that puts your feet in the ground layer. You leave the ground before the frame ends, so you never land and take no fall damage.
  figure: jumpbug
  gives: { works: true }
edgebug:
  term: Edgebug
  also: [EB, edge bug]
  meaning: Hitting a ledge and sliding off its edge within a single frame. The hit stops your fall, but it never counts as a landing.
  figure: edgebug
  gives: { works: true }
duckbug:
  term: Duckbug
  also: [duck bug]
  meaning: Letting go of duck just above a downhill slope, and moving out of its ground layer in the same frame. It cancels a fall with no jump and no damage.
  figure: duckbug
  gives: { works: true }
overbounce:
  term: Overbounce
  also: [OB, VOB (vertical overbounce), HOB (horizontal overbounce)]
  meaning: A Quake III landing that keeps the speed of the fall and turns it upward, or along the floor. It happens when a frame ends just above the floor without hitting it.
  figure: overbounce
  gives: { bounces: true }
