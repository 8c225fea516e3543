longjump:
  term: Longjump
  also: [long jump, lj]
  meaning: An ordinary jump stretched by air strafes, a late duck and, in CS 1.6 or on a KZ server, a prestrafe. It has nothing to do with Half-Life’s long jump module.
  figure: longjump
block:
  term: Block
  also: [gap, lj block]
  meaning: A gap to be jumped, named by its width in units. The distance that clears it is your origin’s travel plus the 32 units of your hull.
  figure: longjump-block
highjump:
  term: Highjump
  also: [high jump, hj]
  meaning: A longjump over a pit deep enough for edge friction, which slows the last steps of the run-up. The jump is no higher than any other.
  figure: countjump
  set: { technique: long, deep: "on" }
double-duck:
  term: Double duck
  also: [dd]
  meaning: A ducktap followed by a held duck in the air, which gets your feet onto a box of up to 35 units without a jump. Players also use the name for the tap alone.
  tone: ducked
  figure: double-duck
  gives: { climbs: true }
weird-jump:
  term: Weird jump
  also: [weirdjump, wj]
  meaning: Running off a ledge, strafing as you fall, and jumping on the frame after you land.
  figure: countjump
  set: { technique: weird }
drop-bhop:
  term: Drop bhop
  also: [dropbhop, dbj]
  meaning: Jumping off a ledge and jumping again as you land. Unless the fall is long, stamina from the first jump lowers the second.
  figure: countjump
  set: { technique: drop }
