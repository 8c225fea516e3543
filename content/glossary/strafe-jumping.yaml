strafe-jump:
  term: Strafe jump
  also: [strafe jumping, strafing (Quake III)]
  meaning: Quake III’s way of gaining speed. You hop so that friction never acts, hold forward and a side key, and aim so that their push lies well off your velocity.
  figure: strafe-hops
circle-jump:
  term: Circle jump
  also: [CJ]
  meaning: The first jump of a run, made at the end of a fast turn on the ground. The turn takes you past running speed before you leave the floor.
  figure: circle-jump
cgaz:
  term: CGaz
  also: [CampingGaz HUD, strafe helper]
  meaning: A bar across the screen that shows what would happen if you aimed at each place along it with your present keys. It marks where the push starts, where it is best and where it brakes.
  figure: cgaz
snapping:
  term: Snapping
  also: [velocity snapping, velocity rounding]
  meaning: Quake III’s rounding of each part of your velocity to a whole number after every frame. It makes both strafing and gravity depend on the frame rate.
  figure: snap-zones
snap-zone:
  term: Snap zone
  meaning: A range of wish directions on the map whose pushes all round to the same whole numbers, and so all act alike.
  figure: snap-zones
air-control:
  term: Air control
  meaning: CPM’s steering in mid-air. With forward held and no side key, your velocity bends towards your view and keeps its speed.
  figure: air-control
double-jump:
  term: Double jump
  meaning: In CPM, a jump made less than 400 ms after the one before, which starts 100 u/s faster. Both jumps need ground to push off.
  figure: cpm-jumps
  gives: { bonus: 100 }
ramp-jump:
  term: Ramp jump
  meaning: In CPM, a jump made while moving up a slope. The jump adds to your upward speed, where VQ3 replaces it.
  figure: cpm-jumps
  set: { onto: ramp, wait: 480 }
  gives: { bonus: 0 }
vq3:
  term: VQ3
  also: [vanilla Quake 3]
  meaning: The movement rules of Quake III Arena as it was released.
  figure: strafe-hops
cpm:
  term: CPM
  also: [Challenge ProMode, ProMode, CPMA physics]
  meaning: A modified set of Quake III movement rules, with air control, double jumps and ramp jumps. Here it means the DeFRaG mod’s version, from a community reconstruction. The CPMA mod’s own differs, and does not round velocity.
  figure: air-control
single-beat:
  term: Single-beat
  meaning: Strafe jumping with forward held throughout, changing side key and mouse direction at every hop.
  figure: strafe-styles
double-beat:
  term: Double-beat
  meaning: Strafe jumping with forward held throughout, changing side at every second hop. Some guides use the name for two changes in each hop.
  figure: strafe-styles
  set: { style: double-beat }
half-beat:
  term: Half-beat
  meaning: Strafe jumping with forward and a side key one way, and the other side key alone the other way. The view stays on one side and hardly needs to flick.
  figure: strafe-styles
  set: { style: half-beat }
inverted-strafe:
  term: Inverted strafing
  also: [invert]
  meaning: Taken here to mean strafe jumping on the side keys alone. The view points away from the key that is held.
  figure: strafe-styles
  set: { style: inverted }
