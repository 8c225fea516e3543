import type { VNode } from 'preact';
import { arc, BodyAbove, KeyPad, sideTowards, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { between, clamp, DEGREE, inset, type Point, pointIn, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { Line, Rect } from '../../drawing/shapes.tsx';
import type { Keys } from '../../movement/facts.ts';
import { GAMES, source } from '../../movement/games/index.ts';
import { headingAt } from '../../recording/frame.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { holdKeys, KEY_ANGLES, wrapAngle } from '../../techniques/hands.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { handsFor, setupFor } from './parts/air.ts';
import { MID_AIR } from './parts/one-push.ts';

const KEYS: Keys[] = ['forward', 'diagonal', 'side'];
/** The yaw that points up the page. */
const UP = 90;
/** The line of sight outreaches the wish, which would hide it when W is held alone. */
const [SIGHT, REACH] = [108, 68];

/** The way that a player who hung still in the air has been pushed. */
function pushedYaw(recording: Recording): number {
  return headingAt(frameAt(recording, 1));
}

export default defineFigure({
  title: 'Your view and your keys make one arrow: the wish direction',
  caption: 'Three sets of keys, seen from above. The dashed line is where the player looks.',
  params: {
    turn: slider({ label: 'Turn right by', unit: '°', min: -60, max: 60, step: 1, default: 20, tone: 'standing' }),
    same: choice({ label: 'All three', options: { view: 'Look the same way', wish: 'Push the same way' } }),
  },
  games: [source],
  sameIn: GAMES,
  height: { wide: 250, narrow: 300 },

  compute({ turn, same }) {
    const air = { game: source };
    const [forward, diagonal, side] = KEYS.map((keys) => {
      const recorder = new Recorder(source, setupFor(air, { speed: 0, height: MID_AIR }));
      recorder.step(holdKeys({ ...handsFor(air), keys }, 1, UP - turn - (same === 'wish' ? KEY_ANGLES[keys] : 0)));
      return recorder.recording;
    }) as [Recording, Recording, Recording];
    const spread = wrapAngle(pushedYaw(side) - pushedYaw(forward));
    return {
      recording: side,
      recordings: { forward, diagonal, side },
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

  draw({ recordings }, { box, narrow }, { same }) {
    const width = box.width / KEYS.length;
    return Object.values(recordings).map((recording, index) => {
      const column = inset({ ...box, x: box.x + index * width, width }, { left: index && 2, right: index < 2 ? 2 : 0 });
      // A phone has no room for three players abreast, so there they stand on one spot.
      const panel = narrow ? box : column;
      const centre = shifted(pointIn(panel, 0.5, 0), 0, narrow ? 177 : 122);
      const first = index === 0;
      const { command } = frameAt(recording, 1);
      const { yaw = 0 } = command;
      const wish = yaw + wrapAngle(pushedYaw(recording) - yaw);
      const [eye, tip] = [towards(centre, yaw, SIGHT), towards(centre, wish, REACH)];
      const [x, y] = same === 'view' && !first ? towards(centre, wish, REACH + 48) : towards(centre, yaw, SIGHT + 44);
      const keys: Point = narrow
        ? [clamp(x, 36, box.width - 36), Math.min(y, first ? eye[1] - 40 : box.height - 24)]
        : shifted(pointIn(panel, 0.5, 1), 0, -28);
      const label = (text: typeof same, end: Point, side: number, tone: Tone): VNode | false =>
        (!narrow || index === (text === same ? 0 : 2)) && (
          <Label text={text} at={between(centre, end, 0.8)} side={sideTowards(side)} gap={7} tone={tone} bare />
        );
      return (
        <>
          {(first || !narrow) && <Rect box={panel} opacity={0.55} />}
          {(first || !narrow) && <BodyAbove at={centre} size={56} yaw={yaw} />}
          {(first || !narrow || same === 'wish') && <Line points={[centre, eye]} tone="standing" width={1.5} dashed />}
          <Line points={arc(centre, REACH * 0.66, yaw, wish)} opacity={0.6} />
          <Arrow from={centre} to={tip} tone="wish" width={3.5} />
          {label('wish', tip, wish + 90, 'wish')}
          {label('view', eye, yaw - 90, 'standing')}
          <KeyPad at={keys} command={command} />
          {first && (
            <Handle
              at={eye}
              label="View"
              tone="standing"
              across="turn"
              valuesAt={([toX, toY]) => ({ turn: Math.atan2(toX - centre[0], centre[1] - toY) / DEGREE })}
            />
          )}
        </>
      );
    });
  },

  table: ({ recordings }) => comparisonTable(recordings),
});
