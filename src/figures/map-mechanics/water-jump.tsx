import { greatest } from 'd3-array';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { inset, type Point, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { swimming } from '../../drawing/poses.ts';
import { Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cpm, cs16, halfLife, vq3, washoi } from '../../movement/games/index.ts';
import type { Frame } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider, toggle } from '../params.ts';
import { BankProbes } from './parts/bank-probes.tsx';
import { Surface } from './parts/liquid.tsx';
import { crossPool, POOL_FLOOR, WATER } from './parts/pool-run.ts';
import { RULES_IN_WASHOI } from './parts/rules.ts';

export default defineFigure({
  title: 'A low bank throws a swimmer out',
  caption: 'The player drifts with no keys, then swims up and across. Jump is never pressed.',
  params: {
    bank: slider({ label: 'Bank above the water', unit: 'u', min: 0, max: 40, step: 1, default: 6 }),
    game: gameSwitch(washoi, halfLife, cs16, vq3, cpm),
    rules: RULES_IN_WASHOI,
    forward: toggle({ label: 'Keep holding forward', default: true, inSettings: true }),
  },
  height: { wide: 330, narrow: 370 },

  compute({ game, rules, bank, forward }) {
    const { recording, sunk, leap, out } = crossPool(game, rules, bank, forward);
    const flight = leap ? recording.frames.slice(leap.index) : [sunk];
    const apex = greatest(flight, ({ z }) => z) ?? sunk;
    const rise = leap ? apex.z - frameAt(recording, leap.index - 1).z : 0;
    const failure = leap
      ? 'The water jump fires, but nothing carries you over the edge.'
      : 'No water jump: the game finds wall where it wants open air.';
    return {
      recording,
      sunk,
      leap,
      focus: leap ? apex.index : recording.frames.length - 1,
      results: {
        out,
        leaps: !!leap,
        sink: -sunk.vz,
        rise,
        upward: leap?.vz ?? 0,
        riseTime: leap ? apex.time - frameAt(recording, leap.index - 1).time : 0,
      },
      headline: {
        label: 'water jump',
        value: `${fixed(rise)} u`,
        success: out,
        verdict: out ? 'Wall at the waist and air above it: the game throws you out.' : failure,
      },
    };
  },

  draw({ recording, sunk, leap, results }, { box, now }, { bank }) {
    const [stage, glass] = panels(box, [{ weight: 2.1, stacked: 1.3 }, 1]);
    const current = frameAt(recording, now);
    const view = sideView(stage, {
      across: [-280, 96],
      up: [POOL_FLOOR - 6, 112],
    });
    const at = ({ x, z }: Frame): Point => view.at(x, z);
    const toneOf = ({ index }: Frame): 'wish' | 'ink' => (leap && index >= leap.index ? 'wish' : 'ink');
    const drift = [shifted(at(frameAt(recording, 0)), -30, 0), shifted(at(sunk), -30, 0)] as const;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Surface view={view} brush={WATER} />
          {[sunk, recording.frames.find(({ x }) => x > -150)].map(
            (frame) =>
              frame &&
              Math.abs(frame.x - current.x) > 48 && (
                <Player view={view} recording={recording} frame={frame} pose={swimming(recording, frame)} ghost />
              ),
          )}
          <Player view={view} recording={recording} frame={current} pose={swimming(recording, current)} />
          <Trail frames={recording.frames} at={at} now={now} tone={toneOf} />
          {leap && <Marker at={at(leap)} tone="wish" />}
          <Arrow from={drift[0]} to={drift[1]} tone="velocity" />
        </SideScene>
        <Label
          text={`no keys: sinks\nat ${brief(results.sink, 1)} u/s`}
          at={view.at(sunk.x + recording.body.halfWidth, sunk.feet + 6)}
          side="right"
          bare
          tone="velocity"
        />
        {leap && <Label text={'water jump\nstarts'} at={shifted(at(leap), 8, 10)} side="below-left" tone="wish" />}
        <Label text={`bank, ${brief(bank)} u`} at={view.at(66, bank - 8)} side="below" gap={16} tone="ink" bare />
        <Handle
          at={view.at(66, bank)}
          label="Height of the bank"
          up="bank"
          valuesAt={(point) => ({ bank: view.worldAt(point)[1] })}
        />
        <BankProbes
          box={inset(glass, { left: 8, right: 8, top: 22, bottom: Math.max(6, glass.height - glass.width) })}
          of={view}
          recording={recording}
          frame={frameAt(recording, leap ? leap.index - 1 : Infinity)}
          bank={bank}
        />
      </>
    );
  },
});
