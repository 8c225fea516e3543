splash:
  term: Splash
  also: [splash damage, blast radius]
  meaning: The strength of a blast at your body. It is greatest at the centre, fades to nothing at the blast's edge, and needs a clear line to you.
  figure: rocket-jump
knockback:
  term: Knockback
  meaning: The velocity that a blast adds to yours. Your own weapons do half damage in Quake III, but give their whole knockback.
  figure: rocket-jump
rocket-jump:
  term: Rocket jump
  also: [RJ]
  meaning: Jumping as your own rocket bursts under you, so that its knockback is added to the jump.
  figure: rocket-jump
server-tick:
  term: Server tick
  also: [sv_fps]
  meaning: One step of the server's own clock, on which Quake III's missiles move and burst. A stock server takes 20 a second, whatever your frame rate.
  figure: rocket-timing
plasma-climb:
  term: Plasma climb
  also: [plasma wall climb]
  meaning: Rising up a wall on the small blasts of plasma balls fired into it beside your feet.
  figure: plasma-climb
  gives: { climbs: true }
grenade-jump:
  term: Grenade jump
  meaning: Dropping a grenade, and jumping from on top of it just before its fuse ends.
  figure: grenade-jump
