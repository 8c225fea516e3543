import { count, fixed } from '../../drawing/format.ts';
import { boxBetween } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { type Strip, Timeline } from '../../drawing/timeline.tsx';
import { WEAPONS } from '../../movement/games/quake3/facts.ts';
import { vq3 } from '../../movement/games/quake3/index.ts';
import { frameAt } from '../../techniques/take.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { EARLIEST, grenadeBars, grenadeRun, LATEST, LOW_WALL, PLACES } from './parts/grenade-run.ts';
import { apexOf, type Blast, heightOf } from './parts/gun-recorder.ts';
import { CloseUp, Flight, HEIGHT, panelsOf, STRIPS, TimingBars, viewAround } from './parts/panels.tsx';

const TALLEST = 480;

function verdictOf({ strength, damage }: Blast, early: number): string {
  if (strength === 0) return 'The wall hides you from the blast: no damage, and no push either.';
  if (early < 0) return 'Too late: the blast lifts you first, and you cannot jump in the air.';
  const when = early === 0 ? 'on the frame of' : `${count(early, 'frame')} before`;
  return `You jump ${when} the blast: ${fixed(strength)} u/s of push for ${damage} health.`;
}

export default defineFigure({
  title: 'A grenade jump is a race with the fuse',
  caption: 'The grenade’s path has a dot for each server tick. Its blast must have a clear line to your middle.',
  games: [vq3],
  params: {
    early: slider({
      label: 'Jump before the blast by',
      unit: 'frames',
      min: LATEST,
      max: EARLIEST,
      step: 1,
      whole: true,
      default: 2,
      tone: 'gain',
    }),
    place: choice({ label: 'Where you wait', options: PLACES }),
  },
  height: HEIGHT,
  sweep: { uses: ['place'], run: grenadeBars },

  compute({ early, place }, bars) {
    const run = grenadeRun(place, early);
    const { strength, damage, frame } = run.blast;
    const apex = apexOf(run.take, frame.index);
    const { fuseMsec, radius } = WEAPONS.grenade;
    return {
      ...run,
      bars,
      apex,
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

  draw({ take, shots, blast, sights, apex, bars }, layout, { early, place }) {
    const { now } = layout;
    const { flight, near, chart, strips } = panelsOf(layout);
    const shown = Math.max(1, Math.min(now, blast.frame.index));
    const view = viewAround(near, place === 'over' ? 20 : -24, [-22, 150]);
    const fuse: Strip = {
      name: 'fuse',
      cell: ({ index }) => index > 0 && index <= blast.frame.index && { text: 'burning', tone: 'wish' },
    };
    const left = blast.frame.time - frameAt(take, shown).time;
    const title = left > 0 ? `${fixed(left, 2)} s to go` : `close-up of frame ${shown}`;
    const [wallFrom, wallTo] = LOW_WALL.box;
    const blocked = sights.findLast(({ clear }) => !clear);
    return (
      <>
        <Flight
          view={viewAround(flight, frameAt(take, now).x, [-20, TALLEST])}
          take={take}
          shots={shots}
          now={now}
          apex={apex}
        />
        <CloseUp
          view={view}
          take={take}
          shots={shots}
          now={shown}
          title={title}
          missile="grenade"
          pixels={view.scale / 13}
        >
          {left === 0 &&
            place !== 'over' &&
            sights.map(({ target, end, clear }) => (
              <>
                <Line points={[view.at(...blast.at), view.at(...end)]} tone={clear ? 'ink' : 'loss'} width={1.25} />
                <Line points={[view.at(...end), view.at(...target)]} dashed />
                <Marker at={view.at(...target)} tone={clear ? 'ink' : 'loss'} size={5} />
              </>
            ))}
          {place === 'wall' && (
            <Rect box={boxBetween(view.at(wallFrom[0], 0), view.at(wallTo[0], wallTo[2]))} tone="muted" />
          )}
          {left === 0 && blocked && (
            <Label text="blocked" at={view.at(...blocked.end)} side="above-right" tone="loss" />
          )}
        </CloseUp>
        <TimingBars
          box={chart}
          param="early"
          name="frames from jump to blast"
          bars={bars}
          chosen={early}
          tallest={TALLEST}
          marks={[{ value: -1, text: 'in time' }]}
        />
        <Timeline box={strips} take={take} now={now} strips={[...STRIPS.slice(0, 1), fuse]} />
      </>
    );
  },
});
