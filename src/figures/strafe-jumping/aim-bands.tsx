import { KEY_ANGLES } from '../../techniques/hands.ts';
import { defineFigure } from '../define.ts';
import { AIM_PARAMS, aimOf } from './parts/aim.ts';
import { bandsOf } from './parts/bands.ts';
import { Fan } from './parts/fan.tsx';

export default defineFigure({
  title: 'You gain speed only while your keys push into the green',
  caption: 'One frame in the air, from above. The keys set the angle between your view and the wish.',
  params: { ...AIM_PARAMS, speed: { ...AIM_PARAMS.speed, inSettings: true } },
  height: { wide: 360, narrow: 330 },

  compute: aimOf,

  draw: ({ command, zone }, { box }, { keys }) => (
    <Fan box={box} bands={bandsOf(zone)} command={command} keyAngle={KEY_ANGLES[keys]} />
  ),
});
