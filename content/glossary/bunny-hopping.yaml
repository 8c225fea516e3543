bunny-hop:
  term: Bunny hop
  also: [bhop, bunnyhop, hopping, scroll hop, traditional bhop]
  meaning: Jumping again as soon as you land, so that friction has little or no time to slow you. Speed gained in the air then adds up from one jump to the next.
  figure: hop-chain
perfect-hop:
  term: Perfect hop
  also: [perf, frame-perfect jump]
  meaning: A jump on the first frame that begins on the ground. The game handles the jump before friction, so the landing costs no speed.
  tone: gain
  figure: landing-window
  set: { late: 0 }
  gives: { loss: 0 }
autohop:
  term: Autohop
  also: [autobhop, auto bunny hop, autojump]
  meaning: A rule that lets a held jump key jump again on every landing, which makes each hop perfect. Bhop servers add it to Source, and Washoi has it built in.
  figure: wheel-odds
bhop-cap:
  term: Bhop cap
  also: [bunny-hop cap, speed cap, mega bunny cap]
  meaning: A penalty for jumping too fast. Half-Life sets it off at 1.7 times the top running speed and CS 1.6 at 1.2 times, and both cut you to well below that. CS:GO, Half-Life 2 and TF2 have caps that only trim the excess.
  tone: loss
  figure: bhop-cap
standup-bhop:
  term: Stand-up bhop
  also: [SBJ, stand-up bhop jump, standup]
  meaning: A hop that you finish ducked, letting go of duck just before you land. You fall further, then stand up and jump again on a single frame.
  tone: ducked
  figure: standup-bhop
  gives: { standsUp: true }
