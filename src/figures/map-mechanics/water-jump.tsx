import { greatest } from 'd3-array';
import { Dimension } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { contains, pointIn, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { swimming } from '../../drawing/poses.ts';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cpm, cs16, halfLife, vq3, washoi } from '../../movement/games/index.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider, toggle } from '../params.ts';
import { BankProbes } from './parts/bank-probes.tsx';
import { Surface } from './parts/liquid.tsx';
import { crossPool, WATER } from './parts/pool-run.ts';
import { RULES_IN_WASHOI } from './parts/rules.ts';

export default defineFigure({
  title: 'A low bank throws a swimmer out',
  caption:
    'The player drifts, then swims at the bank, where the game feels ahead at two heights. Jump is never pressed.',
  params: {
    bank: slider({ label: 'Bank above the water', unit: 'u', min: 0, max: 40, step: 1, default: 6 }),
    game: gameSwitch(washoi, halfLife, cs16, vq3, cpm),
    rules: RULES_IN_WASHOI,
    forward: toggle({ label: 'Keep holding forward', default: true, inSettings: true }),
  },
  height: { wide: 360, narrow: 280 },

  compute({ game, rules, bank, forward }) {
    const { recording, sunk, leap, out } = crossPool(game, rules, bank, forward);
    const arrival = frameAt(recording, leap ? leap.index - 1 : Infinity);
    const apex = greatest(recording.frames.slice(arrival.index), ({ z }) => z) ?? arrival;
    const rise = apex.z - arrival.z;
    const failure = leap
      ? 'The water jump fires, but nothing carries you over the edge.'
      : 'No water jump: the game finds wall where it wants open air.';
    return {
      recording,
      arrival,
      focus: apex.index,
      results: {
        out,
        leaps: !!leap,
        sink: -sunk.vz,
        rise,
        upward: leap?.vz ?? 0,
        riseTime: apex.time - arrival.time,
      },
      headline: {
        label: 'water jump',
        value: `${fixed(rise)} u`,
        success: out,
        verdict: out ? 'Wall at the waist and air above it: the game throws you out.' : failure,
      },
    };
  },

  draw({ recording, arrival, results: { rise, sink } }, { box, now }, { bank }) {
    const current = frameAt(recording, now);
    // The view rests on the bank, and pans back to a swimmer who is still on the way.
    const [left, bottom] = [Math.min(-110, current.x - 50), Math.min(-54, current.feet - 22)];
    const view = sideView(box, { across: [left, left + 190], up: [bottom, bottom + 166] });
    const grip = view.at(68, bank);
    const beside = arrival.x - 44;
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Surface view={view} brush={WATER} />
          {current !== arrival && (
            <g opacity={0.55}>
              <Player view={view} recording={recording} frame={arrival} pose={swimming(recording, arrival)} />
            </g>
          )}
          <Player view={view} recording={recording} frame={current} pose={swimming(recording, current)} />
          <Trail
            frames={recording.frames}
            at={({ x, z }) => view.at(x, z)}
            now={now}
            tone={({ index }) => (index > arrival.index ? 'wish' : 'muted')}
          />
        </SideScene>
        <Label
          text={`with no keys, you sink at ${brief(sink, 1)} u/s`}
          short={`no keys: sinks at ${brief(sink, 1)} u/s`}
          room={box.width / 2}
          at={shifted(pointIn(box, 0, 1), 8, 0)}
          side="above-right"
          tone="velocity"
          face="plain"
          bare
        />
        {contains(box, grip) && (
          <>
            <BankProbes view={view} recording={recording} frame={arrival} bank={bank} />
            {rise > 0 && (
              <Dimension
                from={view.at(beside, arrival.z)}
                to={view.at(beside, arrival.z + rise)}
                text={`thrown\nup ${fixed(rise)}`}
                side="left"
                tone="wish"
              />
            )}
            <Label text={`bank, ${brief(bank)} u`} at={grip} gap={16} tone="ink" />
            <Handle
              at={grip}
              label="Height of the bank"
              up="bank"
              valuesAt={(point) => ({ bank: view.worldAt(point)[1] })}
            />
          </>
        )}
      </>
    );
  },
});
