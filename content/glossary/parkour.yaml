wall-jump:
  term: Wall jump
  also: [wall kick, walljump]
  meaning: In Washoi, a second jump made off a wall in mid-air. It sends you up and away, faster than you arrived.
  figure: wall-jump
  gives: { jumped: true }
ledge-grab:
  term: Ledge grab
  also: [mantle, pull-up]
  meaning: In Washoi, catching an edge in mid-air and being lifted onto it. The game does the catching for you.
  figure: ledge-grab
  gives: { caught: true }
crouchslide:
  term: Crouchslide
  also: [slide]
  meaning: In Washoi, ducking at a full run to get a burst of speed and a short stretch with almost no friction.
  figure: crouchslide
  gives: { slides: true }
cooldown:
  term: Cooldown
  meaning: The time that must pass before a move can be used again.
  figure: slide-cooldown
  gives: { slides: false }
