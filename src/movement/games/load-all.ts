// Importing this file loads every game's mechanics at once, for programs that cannot wait for one or will need them all.
import * as csgoEngine from './csgo/mechanics.ts';
import * as goldsrc from './goldsrc/simulation.ts';
import * as hl2Engine from './hl2/mechanics.ts';
import { csgo, halfLife, hl2, source, tf2, vq3, washoi } from './index.ts';
import * as quake3 from './quake3/simulation.ts';
import * as sourceEngine from './source/mechanics.ts';
import * as tf2Engine from './tf2/mechanics.ts';
import * as washoiEngine from './washoi/simulation.ts';

// CS 1.6 shares Half-Life's mechanics, and CPM shares VQ3's.
halfLife.mechanics.module = goldsrc;
source.mechanics.module = sourceEngine;
csgo.mechanics.module = csgoEngine;
hl2.mechanics.module = hl2Engine;
tf2.mechanics.module = tf2Engine;
vq3.mechanics.module = quake3;
washoi.mechanics.module = washoiEngine;
