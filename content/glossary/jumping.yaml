apex:
  term: Apex
  also: [peak, top of the jump]
  meaning: The highest point of a jump, where the upward speed has run out and the fall has not yet begun.
  figure: jump-arc
  set: { frame: 34 }
  gives: { apexFrame: 34 }
duckjump:
  term: Duckjump
  also: [crouch jump, duck jump]
  meaning: A jump with duck held in the air. In Valve’s games it pulls the feet up, so they clear a taller ledge and land later.
  tone: ducked
  figure: duckjump
  gives: { made: true }
long-jump-module:
  term: Long jump module
  also: [LJ module, longjump module]
  meaning: An item in Half-Life that turns duck and then jump into a fast, flat leap. It has nothing to do with the longjump of CS 1.6, which is an ordinary jump with strafes.
  figure: long-jump-module
  gives: { fired: true }
step:
  term: Step
  also: [step height, step size, stepping up, sv_stepsize]
  meaning: A rise low enough to walk onto. When something blocks you, the game tries the same move again from a little higher up.
  figure: reach
  set: { height: 18 }
  gives: { walk: 18 }
frame-rate:
  term: Frame rate
  also: [fps, fps_max, com_maxfps]
  meaning: How many frames your own computer makes each second. Half-Life, CS 1.6 and Quake III move you once for each, so it changes the physics. The Source engine moves you at the server’s fixed rate instead.
  figure: jump-frame-rate
stamina:
  term: Stamina
  also: [fuser2, jump penalty, landing slowdown]
  meaning: A timer that every jump starts in CS 1.6. Until it runs out, each frame on the ground takes away a share of your speed, and another jump is lower. CS:GO’s stamina is its landing penalty.
  figure: stamina-timer
