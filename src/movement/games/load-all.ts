// Importing this file loads every game's mechanics at once, for programs that cannot wait for one or will need them all.
import * as goldsrc from './goldsrc/simulation.ts';
import { halfLife, source, vq3, washoi } from './index.ts';
import * as quake3 from './quake3/simulation.ts';
import * as sourceEngine from './source/simulation.ts';
import * as washoiEngine from './washoi/simulation.ts';

// The games of a family share their mechanics.
halfLife.mechanics.module = goldsrc;
source.mechanics.module = sourceEngine;
vq3.mechanics.module = quake3;
washoi.mechanics.module = washoiEngine;
