trigger:
  term: Trigger
  also: [trigger_teleport, teleporter, volume]
  meaning: An unseen box in the map that acts on you when your hull touches it. Teleporters and jump pads are triggers.
  figure: teleporter
telefrag:
  term: Telefrag
  meaning: Killing a player by coming out of a teleporter where they stand. Armour does not help them.
  figure: telefrag
  gives: { killed: true }
jump-pad:
  term: Jump pad
  also: [jumppad, bounce pad, accelerator pad]
  meaning: A trigger that replaces your velocity with one that sends you through a target chosen by the mapper.
  figure: jump-pad
booster:
  term: Booster
  also: [trigger_push, push, base velocity, conveyor]
  meaning: A trigger in Half-Life and CS 1.6 that adds a velocity of its own to your moves. That speed becomes yours when you leave it.
  figure: booster
fast-ladder:
  term: Fast ladder
  also: [double-speed climb, ladder strafing]
  meaning: Climbing side-on in Half-Life or CS 1.6 with forward and a strafe key held. Each key gives a full climbing speed, and the two add up.
  figure: ladder-race
water-level:
  term: Water level
  also: [depth level, waterlevel]
  meaning: How many of three points, at your feet, waist and eyes, are in a liquid. At 1 you wade, at 2 you swim, and at 3 you hold your breath.
  figure: swimming
water-jump:
  term: Water jump
  also: [climb out]
  meaning: The automatic throw that lifts a swimmer onto a low bank. It needs no jump key.
  figure: water-jump
  gives: { leaps: true }
mover:
  term: Mover
  also: [lift, elevator, door, func_plat]
  meaning: A solid piece of the map that travels. In Washoi it carries you without giving you any of its speed.
  figure: mover
