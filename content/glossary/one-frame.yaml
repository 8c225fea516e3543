command:
  term: Command
  also: [usercmd, user command, input]
  meaning: All that the movement code knows of you for one frame. It holds the keys that are down, the direction you are looking and the length of the frame.
  tone: wish
  figure: frame-loop
trace:
  term: Trace
  also: [sweep, hull trace, box cast, shape cast]
  meaning: Sliding an imaginary copy of the hull along a straight line, to learn how far it gets and what it hits first. Moving and looking for ground are both done with traces.
  figure: ground-layer
normal:
  term: Normal
  also: [surface normal, plane normal]
  meaning: An arrow of length 1 that points straight out of a surface. Its upward part is 1 for a level floor and 0 for a wall, and must be at least 0.7 for you to stand there.
  figure: wall-clip
clipping:
  term: Clipping
  also: [ClipVelocity, collide and slide]
  meaning: Removing the part of your velocity that points into a surface you have hit. The part along the surface is kept, so you slide.
  tone: loss
  figure: wall-clip
