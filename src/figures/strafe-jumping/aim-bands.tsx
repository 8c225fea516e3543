import { KEY_ANGLES } from '../../techniques/hands.ts';
import { defineFigure } from '../define.ts';
import { AIM_PARAMS, aimOf } from './parts/aim.ts';
import { bandsOf } from './parts/bands.ts';
import { Fan } from './parts/fan.tsx';

export default defineFigure({
  title: 'You gain speed only while your keys push into the green',
  caption: 'One frame in the air, from above. The keys push in the wish direction, at a set angle to your view.',
  params: { ...AIM_PARAMS, speed: { ...AIM_PARAMS.speed, inSettings: true } },
  height: { wide: 380, narrow: 290 },

  compute: aimOf,

  draw: ({ command, zone }, { box }, { keys }) => (
    <Fan box={box} bands={bandsOf(zone)} command={command} keyAngle={KEY_ANGLES[keys]} />
  ),
});
