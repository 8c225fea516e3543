import { range } from 'd3-array';
import { brief, signed } from '../../drawing/format.ts';
import { inset, type Point, pointIn, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Area, Clip, Dots, Line, Marker } from '../../drawing/shapes.tsx';
import { cpm, vq3 } from '../../movement/games/index.ts';
import { holdKeys, KEY_ANGLES } from '../../techniques/hands.ts';
import { bestTenth, type GainZone, gainZone, nextPush, speedAfter, speedByFormula } from '../../techniques/push.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { bandsOf } from './parts/bands.ts';
import { Fan } from './parts/fan.tsx';
import { airFrame, flightSpeed, MSEC, moving } from './parts/runs.ts';
import { HALF_FIELD, Screen, screenX } from './parts/screen.tsx';

function verdictOf(angle: number, { from, best, to }: GainZone, named: number): string {
  const wish = `The wish is ${brief(angle, 1)}° off course`;
  if (angle < from) return `${wish}. Nothing is added until ${brief(from, 1)}°.`;
  if (angle < best) return `${wish}: only part of the push fits under the limit.`;
  if (angle > to) return `${wish}. Past ${brief(to, 1)}° the push brakes.`;
  return `${wish} and gets the whole push. The best is ${brief(named, 1)}°.`;
}

export default defineFigure({
  title: 'Aim just inside the green',
  caption: 'The bands from above and on screen. Dots are simulated frames, before rounding, over the formula.',
  params: {
    look: slider({
      label: 'View, left of course',
      unit: '°',
      min: -50,
      max: 90,
      limits: [-90, 90],
      step: 0.5,
      default: 16,
      tone: 'standing',
    }),
    speed: flightSpeed({ whole: true, min: 300 }),
    keys: choice({ label: 'Keys', options: { diagonal: 'W + A', forward: 'W', side: 'A' } }),
    game: gameSwitch(vq3, cpm),
  },
  height: { wide: 330, narrow: 420 },

  compute({ game, look, speed, keys }) {
    const [hands, keyAngle] = [{ game, msec: MSEC, keys }, KEY_ANGLES[keys]];
    const push = nextPush(hands, moving(game, speed, 0, 32).simulation);
    const formula = (angle: number): number => speedByFormula(push.at(angle), angle) - speed;
    const gainLooking = (yaw: number): number => speedAfter(push, yaw + keyAngle) - speed;
    const [zone, gain] = [gainZone(push), gainLooking(look)];
    const { recording, end } = airFrame(game, speed, 0, holdKeys(hands, 1, look));
    const yaws = range(Math.ceil((look - HALF_FIELD) / 3) * 3, look + HALF_FIELD, 3);
    const samples = yaws.map((yaw) => ({ yaw, gain: gainLooking(yaw) }));
    const shown = signed(gain, Math.abs(gain) < 0.1 ? 4 : 2);
    return {
      recording,
      command: end.command,
      zone,
      samples,
      formula,
      results: {
        min: zone.from,
        best: zone.best,
        max: zone.to,
        gain,
        push: push.size,
        bestLook: zone.best - keyAngle,
        bestGain: formula(zone.best),
        formulaError: Math.max(...samples.map((sample) => Math.abs(sample.gain - formula(sample.yaw + keyAngle)))),
      },
      headline: {
        label: 'gain this frame',
        value: `${shown} u/s`,
        success: shown.startsWith('+'),
        verdict: verdictOf(Math.abs(look + keyAngle), zone, bestTenth(push)),
      },
    };
  },

  draw({ command, zone, samples, formula, results }, { box, narrow }, { look, keys }) {
    const [fan, player] = narrow ? splitRows(box, 170, 8) : splitColumns(box, 320, 8);
    const [screen, chart] = splitRows(inset(player, { right: narrow ? 0 : 14 }), narrow ? 130 : 190, 4);
    const [bands, keyAngle] = [bandsOf(zone), KEY_ANGLES[keys]];
    // The scale holds still until the marker would leave the chart.
    const [top, bottom] = [Math.max(3.08, 1.2 * results.bestGain), Math.min(-1.08, 1.2 * results.gain - 0.3)];
    const at = (yaw: number, gain: number): Point => [
      screenX(screen, yaw - look),
      chart.y + (chart.height * (top - gain)) / (top - bottom),
    ];
    const corners = bands.map(({ from }) => from - keyAngle);
    const yaws = [...range(look - HALF_FIELD, look + HALF_FIELD + 1), ...corners].sort((a, b) => a - b);
    const curve = yaws.map((yaw) => at(yaw, formula(yaw + keyAngle)));
    return (
      <>
        <Fan box={fan} bands={bands} command={command} keyAngle={keyAngle} />
        <Screen box={screen} look={look} keyAngle={keyAngle} bands={bands} />
        <Clip box={chart}>
          <Area
            points={[
              at(look - HALF_FIELD, 0),
              ...yaws.map((yaw) => at(yaw, Math.max(0, formula(yaw + keyAngle)))),
              at(look + HALF_FIELD, 0),
            ]}
            tone="gain"
          />
          <Line points={[at(look - HALF_FIELD, 0), at(look + HALF_FIELD, 0)]} opacity={0.4} />
          <Line points={curve} tone="muted" width={1.25} />
          <Dots points={samples.map(({ yaw, gain }) => at(yaw, gain))} size={3.5} />
          <Line points={[at(look, bottom), at(look, top)]} tone="ink" dashed />
          <Marker at={at(look, results.gain)} tone="wish" size={9} />
        </Clip>
        <Label
          text={'speed gained\nby aiming there'}
          at={pointIn(chart, 0, 0)}
          side="below-right"
          gap={8}
          face="plain"
        />
        {Math.abs(results.bestLook - look) < HALF_FIELD && (
          <Label
            text={`best: ${signed(results.bestGain, 2)}`}
            at={at(results.bestLook, results.bestGain)}
            side="right"
            gap={8}
            tone="gain"
          />
        )}
      </>
    );
  },

  table: ({ samples, formula }, { keys }) => ({
    columns: ['view', 'wish', 'simulated gain', 'formula'],
    rows: samples.map(({ yaw, gain }) => [yaw, yaw + KEY_ANGLES[keys], gain, formula(yaw + KEY_ANGLES[keys])]),
  }),
});
