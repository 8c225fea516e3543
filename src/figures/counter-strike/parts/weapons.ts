import type { Choice } from '../../params.ts';

export interface Weapon {
  name: string;
  speed: number;
}

type Rack = readonly (readonly [speed: number, names: string])[];

/**
 * These speeds come from CS2's weapon data of January 2024. Recordings of CS:GO confirm the knife, grenades, Glock,
 * M4s, AK-47 and AWP.
 */
export const CSGO_WEAPONS: Rack = [
  [250, 'Knife, C4'],
  [245, 'Grenade'],
  [240, 'Glock, USP-S, P2000, P250, Five-SeveN, Tec-9, CZ75, Dual Berettas, MAC-10, MP9, Bizon'],
  [235, 'MP5-SD'],
  [230, 'Desert Eagle, SSG 08, P90, UMP-45'],
  [225, 'M4A4, M4A1-S, MAG-7'],
  [220, 'AUG, FAMAS, MP7, Nova'],
  [215, 'AK-47, Galil AR, XM1014, SCAR-20, G3SG1'],
  [210, 'SG 553, Sawed-Off'],
  [200, 'AWP'],
  [195, 'M249'],
  [150, 'Negev, Scoped AUG, Scoped SG 553'],
  [120, 'Scoped SCAR-20, Scoped G3SG1'],
  [100, 'Scoped AWP'],
];

/** These speeds come from ReGameDLL, a reconstruction of the game. */
export const CS16_WEAPONS: Rack = [
  [260, 'Scout'],
  [250, 'Knife, Pistol, Grenade, C4, MP5, TMP, MAC-10, UMP'],
  [245, 'P90'],
  [240, 'AUG, FAMAS, Galil, XM1014'],
  [235, 'SG 552'],
  [230, 'M4A1, M3'],
  [221, 'AK-47'],
  [220, 'M249, Scoped Scout'],
  [210, 'AWP, G3SG1, SG 550'],
  [200, 'Scoped SG 552'],
  [180, 'Raised shield'],
  [150, 'Scoped AWP, Scoped G3SG1, Scoped SG 550'],
];

/** Lists the weapons from the fastest to the slowest. */
export function weaponChoice(rack: Rack, changes: Partial<Choice<Weapon>> = {}): Choice<Weapon> {
  const options = rack.flatMap(([speed, names]) =>
    names.split(', ').map((name) => ({
      key: name.toLowerCase().replaceAll(' ', '-'),
      label: `${name} (${speed})`,
      value: { name, speed },
    })),
  );
  return { kind: 'choice', label: 'Weapon', options, default: 'ak-47', ...changes };
}
