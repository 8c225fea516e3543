import { minIndex } from 'd3-array';
import { fixed } from '../../drawing/format.ts';
import { Headings, panels } from '../../drawing/panels.tsx';
import { vq3 } from '../../movement/games/index.ts';
import { apexOf } from '../../recording/frame.ts';
import { defineFigure } from '../define.ts';
import { comparisonTable } from '../table.ts';
import { CLIMB_PARAMS, climb } from './parts/plasma-run.ts';
import { PlasmaClimb } from './parts/plasma-wall.tsx';
import { heightOf, shotsOf } from './parts/shots.ts';

const { pitch, forward, server } = CLIMB_PARAMS;

export default defineFigure({
  title: 'Let go of jump, and you climb higher',
  caption: 'Two climbs with the same aim, each whole and up close. Each orange dot is a blast.',
  games: [vq3],
  params: { pitch, forward: { ...forward, inSettings: true }, server },
  height: { wide: 380, narrow: 480 },

  compute(values) {
    const climbWith = (jump: 'released' | 'held') => {
      const recording = climb({ ...values, jump });
      return { recording, shots: shotsOf(recording), apex: apexOf(recording.frames) };
    };
    const [released, held] = [climbWith('released'), climbWith('held')];
    const cost = Math.round(heightOf(released.apex)) - Math.round(heightOf(held.apex));
    return {
      recording: released.recording,
      released,
      held,
      // The picture rests late in the climb, where the player who holds jump is furthest from the wall.
      focus: minIndex(held.recording.frames.slice(0, held.apex.index + 1), ({ x, feet }) =>
        feet > 0.7 * held.apex.feet ? x : undefined,
      ),
      results: { cost },
      headline: {
        label: cost < 0 ? 'gained by holding jump' : 'lost by holding jump',
        value: `${fixed(Math.abs(cost))} u`,
        verdict:
          cost > 0
            ? 'A held jump weakens the forward key, so you drift off the wall.'
            : 'Here, holding jump costs nothing.',
      },
    };
  },

  draw({ released, held }, { box, now }) {
    const walls = panels(box, [
      { least: 300, heading: 'Jump released' },
      { least: 300, heading: 'Jump held' },
    ]);
    return (
      <>
        <Headings of={walls} />
        <PlasmaClimb box={walls[0]} {...released} now={now} />
        <PlasmaClimb box={walls[1]} {...held} now={now} />
      </>
    );
  },

  table: ({ released, held }) => comparisonTable({ 'jump released': released.recording, 'jump held': held.recording }),
});
