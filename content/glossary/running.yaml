stop-speed:
  term: Stop speed
  also: [sv_stopspeed, pm_stopspeed]
  meaning: The speed below which friction stops taking a share and takes a fixed amount on each frame. You are not stopped at this speed; it is what lets you come to rest at all.
  figure: friction
top-speed:
  term: Top speed
  also: [max speed, sv_maxspeed, g_speed, run speed]
  meaning: The speed of a straight run. It limits only your speed in the direction that your keys push, so a player who pushes at an angle can go faster.
  tone: velocity
  figure: run-up
edge-friction:
  term: Edge friction
  also: [edgefriction]
  meaning: In Half-Life and CS 1.6, the doubling of friction when the game finds no floor just ahead of you. It needs a drop of at least 70 units, or 52 when ducked.
  tone: loss
  figure: edge-friction
prestrafe:
  term: Prestrafe
  also: [pre, ground strafing, prespeed, fastrun]
  meaning: A turn on the ground that takes you past the top speed before a jump, though not in stock CS:GO or TF2. Jump statistics use the same word for your speed at take-off.
  tone: gain
  figure: prestrafe
wallstrafe:
  term: Wallstrafe
  also: [wall rubbing]
  meaning: Running along a wall while pushing into it at an angle. The wall keeps your path straight, so you pass the top speed without turning.
  tone: gain
  figure: prestrafe
  set: { place: wall }
