import { fixed } from '../../drawing/format.ts';
import { panels } from '../../drawing/panels.tsx';
import { vq3 } from '../../movement/games/index.ts';
import { WEAPONS } from '../../movement/games/quake3/facts.ts';
import { apexOf } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { GrenadeCloseUp } from './parts/grenade-close-up.tsx';
import { GRENADE_PARAMS, grenadeBars, grenadeRun, verdictOf } from './parts/grenade-run.ts';
import { heightOf } from './parts/shots.ts';
import { barTable } from './parts/timing-bars.ts';
import { blastView, HEIGHT, panelsOf, TimingScene } from './parts/timing-scene.tsx';

export default defineFigure({
  title: 'Jump just before the grenade bursts, and you go highest',
  caption: 'Each bar is the height that one timing reaches, and sideways flight is left out. Press a bar to try it.',
  games: [vq3],
  params: GRENADE_PARAMS,
  height: HEIGHT,
  sweep: { uses: ['place'], run: grenadeBars },

  compute({ early, place }, bars) {
    const run = grenadeRun(place, early);
    const { strength, damage, frame } = run.blast;
    const apex = apexOf(run.recording.frames.slice(frame.index));
    const { fuseMsec, radius } = WEAPONS.grenade;
    return {
      ...run,
      bars,
      focus: apex.index,
      results: {
        height: heightOf(apex),
        push: strength,
        damage,
        fuse: fuseMsec / 1000,
        radius,
        seen: run.sights.some(({ clear }) => clear),
      },
      headline: {
        label: 'height',
        value: `${fixed(heightOf(apex))} u`,
        success: strength > 0 && early >= 0,
        verdict: verdictOf(run.blast, early),
      },
    };
  },

  draw(run, { box, now }, { early, place }) {
    const { recording, blast, bars } = run;
    const apart = place !== 'over';
    // Away from the grenade there is little flight to show, and the close-up has to hold both.
    const [near, flights] = apart ? panels(box, [{ weight: 3, stacked: 4 }, 2]) : panelsOf(box);
    const shown = Math.max(1, Math.min(now, blast.frame.index));
    const view = apart ? blastView(near, -27, 160) : blastView(near, frameAt(recording, shown).x, 84);
    return (
      <>
        <GrenadeCloseUp view={view} run={run} place={place} shown={shown} />
        <TimingScene
          box={flights}
          {...{ recording, now, blast, bars }}
          param="early"
          name="jump, in frames before the blast"
          ends={['late', 'early']}
          chosen={early}
          samples={[-3, 8, 15, 22, 29]}
          tallest={apart ? 210 : 510}
          marks={[]}
        />
      </>
    );
  },

  table: ({ bars }) => barTable('early', bars),
});
