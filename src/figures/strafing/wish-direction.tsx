import { arc, BodyAbove, KeyPad, sideTowards, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { type Box, DEGREE, inset, pointIn } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { MARGIN } from '../../drawing/headline.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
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
  height: { wide: 250, narrow: 190 },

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

  draw({ recordings }, { box }) {
    const columns = panels(inset(box, { left: MARGIN, right: MARGIN }), [{ least: 0 }, { least: 0 }, { least: 0 }]);
    const players = Object.values(recordings).map((recording, index) => {
      const column = columns[index] as Box;
      const centre = pointIn(column, 0.5, 0.5);
      // The line of sight outreaches the wish, which would hide it when W is held alone.
      const sight = Math.min(0.43 * column.height, 0.6 * column.width);
      const { command } = frameAt(recording, 1);
      const { yaw = 0 } = command;
      const wish = yaw + wrapAngle(pushedYaw(recording) - yaw);
      const [eye, tip] = [towards(centre, yaw, sight), towards(centre, wish, 0.7 * sight)];
      return (
        <>
          <BodyAbove at={centre} size={0.52 * sight} yaw={yaw} />
          <Line points={[centre, eye]} tone="standing" width={1.5} dashed />
          <Line points={arc(centre, 0.45 * sight, yaw, wish)} opacity={0.6} />
          <Arrow from={centre} to={tip} tone="wish" width={3.5} />
          <KeyPad at={pointIn(column, 0.5, 0.85)} command={command} />
          {index === 0 ? (
            <Handle
              at={eye}
              label="View"
              tone="standing"
              across="turn"
              valuesAt={([toX, toY]) => ({ turn: Math.atan2(toX - centre[0], centre[1] - toY) / DEGREE })}
            />
          ) : (
            <Label text="view" at={eye} side={sideTowards(yaw)} tone="standing" bare />
          )}
          <Label
            text="wish"
            at={tip}
            side={sideTowards(wish + (index ? 0 : 90))}
            gap={index ? 7 : 14}
            tone="wish"
            bare
          />
        </>
      );
    });
    return [<Rect box={box} opacity={0.55} />, players];
  },

  table: ({ recordings }) => comparisonTable(recordings),
});
