soldier-jump:
  term: Soldier’s rocket jump
  also: [TF2 rocket jump, TF2 RJ, Team Fortress 2, blast jump]
  meaning: In TF2, jumping and ducking as you fire at the floor. In the air a blast pushes harder and hurts less, and a ducked player is pushed harder still.
  figure: soldier-jump
ctap:
  term: Ctap
  also: [c-tap, crouch tap]
  meaning: In TF2, a jump with only a tap of duck. For a few ticks you are ducked without your feet being lifted, and so nearer to your rocket’s blast.
  tone: ducked
  figure: ctap
pogo:
  term: Pogo
  also: [pogoing, speed pogo]
  meaning: Staying in the air in TF2 by firing another rocket at the floor just before each landing.
  at: across-the-gap
