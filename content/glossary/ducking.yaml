unit:
  term: Unit
  also: [u, ups (units per second), HU (Hammer unit)]
  meaning: The games’ measure of length. A standing Half-Life player is 72 units tall, which makes a unit roughly an inch, and a metre about 40 units. Speeds are in units per second, written u/s.
  figure: hulls
frame:
  term: Frame
  also: [tick, msec]
  meaning: One step of the simulation. The game reads your keys, moves you by a few milliseconds’ worth, and starts again. At 100 frames per second (fps) a frame lasts 10 ms.
  figure: duck-ground
hull:
  term: Hull
  also: [bounding box, bbox, AABB, collision box, usehull]
  meaning: The upright box that stands in for your body when you collide with the map. It never turns or tilts, whichever way you look.
  figure: hulls
origin:
  term: Origin
  also: [position, player centre]
  meaning: The one point that the game stores as your position. In Half-Life and CS 1.6 it is the centre of the hull; in the Source engine it is at the feet.
  figure: hulls
in-duck:
  term: In-duck
  also: [bInDuck, ducking transition]
  meaning: The state between pressing duck on the ground and the duck completing. Your view is on its way down, but your hull still has its full height.
  tone: in-duck
  figure: duck-ground
ducked:
  term: Ducked
  also: [crouched, FL_DUCKING]
  meaning: The state in which the short hull is in use. It lasts while duck is held, and for as long afterwards as there is no room to stand.
  tone: ducked
  figure: duck-ground
  set: { frame: 70 }
ducktap:
  term: Ducktap
  also: [dd, duckroll, duck roll, scroll duck, Russian duck]
  meaning: Releasing duck on the ground before the duck has completed. Half-Life and CS 1.6 then lift you into the air, without a jump. CS:GO, CS2, TF2 and Half-Life 2 do not.
  figure: ducktap
groundstrafe:
  term: Groundstrafe
  also: [gstrafe, G-strafe, gs, dd run, sgs (stand-up groundstrafe), Russian walk]
  meaning: A chain of ducktaps with air strafing during each short flight, which builds speed without ever jumping.
  figure: groundstrafe
countjump:
  term: Countjump
  also: [count jump, cj, dcj (double countjump), mcj (multi countjump), scj (stand-up countjump)]
  meaning: A long jump in CS 1.6 that begins with a ducktap. Strafing during the tap’s flight raises the speed at which the real jump takes off.
  figure: countjump
friction:
  term: Friction
  also: [sv_friction, ground friction]
  meaning: The share of your speed that the game removes on each frame that you start on the ground. There is none in the air.
  tone: loss
  figure: friction
ground-layer:
  term: Ground layer
  also: [onground layer, ground test, position categorisation]
  meaning: The thin space above a floor in which you count as standing on it. It is 2 units deep in Half-Life and CS 1.6, which also pull you down through it.
  figure: ground-layer
fog:
  term: Frames on ground
  also: [FOG]
  meaning: How many frames you spend on the ground between two flights. Friction takes its share on each of them, so fewer is better.
  figure: ducktap-friction
zero-ms-frame:
  term: 0 ms frame
  also: [0ms ducktap, zero frame]
  meaning: A frame so short that its length rounds down to nothing. Half-Life still reads the keys and ducks, but no time passes, so friction takes nothing.
  figure: ducktap-friction
  set: { ground: 0 }
  gives: { lossPerTap: 0 }
