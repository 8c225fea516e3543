import { arc, BodyAbove, KeyPad, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { DEGREE, inset, pointIn, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { source } from '../../movement/games/source/index.ts';
import type { Keys } from '../../techniques/push.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { holdKeys, KEY_ANGLES, wrapAngle } from '../../techniques/strafe.ts';
import { frameAt, type Take } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { handsFor, setupFor } from './parts/air.ts';
import { MID_AIR } from './parts/one-push.ts';

const KEYS: Keys[] = ['forward', 'diagonal', 'side'];
/** The yaw that points up the page. */
const UP = 90;

/** The way that a player who hung still in the air has been pushed. */
function pushedYaw(take: Take): number {
  const { vx, vy } = frameAt(take, 1);
  return Math.atan2(vy, vx) / DEGREE;
}

export default defineFigure({
  title: 'Your view and your keys make one arrow: the wish direction',
  caption: 'Three players from above, each holding different keys. The pale wedge is where they look.',
  params: {
    turn: slider({ label: 'Turn right by', unit: '°', min: -60, max: 60, step: 1, default: 20, tone: 'standing' }),
    same: choice({ label: 'All three', options: { view: 'Look the same way', wish: 'Push the same way' } }),
  },
  games: [source],
  height: { wide: 250, narrow: 185 },

  compute({ turn, same }) {
    const air = { game: source };
    const [forward, diagonal, side] = KEYS.map((keys) => {
      const recorder = new Recorder(source, setupFor(air, { speed: 0, height: MID_AIR }));
      recorder.step(holdKeys({ ...handsFor(air), keys }, 1, UP - turn - (same === 'wish' ? KEY_ANGLES[keys] : 0)));
      return recorder.take;
    }) as [Take, Take, Take];
    const spread = wrapAngle(pushedYaw(side) - pushedYaw(forward));
    return {
      take: side,
      takes: { forward, diagonal, side },
      results: { spread, forwardPush: frameAt(forward, 1).speed, sidePush: frameAt(side, 1).speed },
      headline: {
        label: 'from W to A',
        value: `${brief(spread, 0)}°`,
        tone: 'wish',
        verdict:
          same === 'view'
            ? 'One view, three wish directions. Turn the view and they all turn with it.'
            : 'Three views, one wish direction. These players get exactly the same push.',
      },
    };
  },

  draw({ takes }, { box, narrow }) {
    const width = box.width / KEYS.length;
    const [size, reach] = narrow ? [30, 52] : [58, 106];
    return Object.values(takes).map((take, index) => {
      const panel = inset({ ...box, x: box.x + index * width, width }, { left: index && 2, right: index < 2 ? 2 : 0 });
      const centre = shifted(pointIn(panel, 0.5, 0), 0, reach + (narrow ? 32 : 26));
      const { command } = frameAt(take, 1);
      const { yaw = 0 } = command;
      const wish = yaw + wrapAngle(pushedYaw(take) - yaw);
      const [eye, tip] = [towards(centre, yaw, reach), towards(centre, wish, reach - (index === 0 ? 12 : 0))];
      return (
        <>
          <Rect box={panel} opacity={0.55} />
          <BodyAbove at={centre} size={size} yaw={yaw} />
          <Line points={[centre, eye]} tone="standing" dashed />
          <Line points={arc(centre, reach * 0.86, yaw, wish)} opacity={0.6} />
          <Arrow from={centre} to={tip} tone="wish" width={3.5} />
          <Label
            text="wish"
            at={tip}
            side={index === 0 ? 'left' : 'above'}
            gap={index === 0 ? 16 : 7}
            tone="wish"
            bare
          />
          <Label
            text="view"
            at={eye}
            side={index === 0 ? 'right' : 'above'}
            gap={index === 0 ? 16 : 4}
            tone="standing"
            bare
          />
          <KeyPad at={shifted(pointIn(panel, 0.5, 1), 0, -32)} command={command} />
          {index === 0 && (
            <Handle
              at={eye}
              label="View"
              tone="standing"
              across="turn"
              valuesAt={([x, y]) => ({ turn: Math.atan2(x - centre[0], centre[1] - y) / DEGREE })}
            />
          )}
        </>
      );
    });
  },

  table: ({ takes }) => comparisonTable(takes),
});
