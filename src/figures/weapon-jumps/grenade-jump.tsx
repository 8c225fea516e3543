import { count, fixed } from '../../drawing/format.ts';
import { boxBetween } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { vq3 } from '../../movement/games/index.ts';
import { WEAPONS } from '../../movement/games/quake3/facts.ts';
import { apexOf } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { CloseUp } from './parts/blast.tsx';
import { EARLIEST, grenadeBars, grenadeRun, LATEST, LOW_WALL, PLACES } from './parts/grenade-run.ts';
import { type Blast, heightOf } from './parts/shots.ts';
import { barTable } from './parts/timing-bars.ts';
import { blastView, HEIGHT, panelsOf, TimingScene } from './parts/timing-scene.tsx';

function verdictOf({ strength, damage }: Blast, early: number): string {
  if (strength === 0) return 'The wall hides you from the blast: no damage, and no push either.';
  if (early < 0) return 'Too late: the blast lifts you first, and you cannot jump in the air.';
  const when = early === 0 ? 'on the frame of' : `${count(early, 'frame')} before`;
  return `You jump ${when} the blast: ${fixed(strength)} u/s of push for ${damage} health.`;
}

export default defineFigure({
  title: 'A grenade jump is a race with the fuse',
  caption: 'Each bar is the height that one timing reaches, and sideways flight is left out. Press a bar to try it.',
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

  draw({ recording, shots, blast, sights, bars }, { box, now }, { early, place }) {
    const apart = place !== 'over';
    // Away from the grenade there is little flight to show, and the close-up has to hold both.
    const [near, flights] = apart ? panels(box, [{ weight: 3, stacked: 4 }, 2]) : panelsOf(box);
    const shown = Math.max(1, Math.min(now, blast.frame.index));
    const view = apart ? blastView(near, -27, 160) : blastView(near, frameAt(recording, shown).x, 84);
    const left = blast.frame.time - frameAt(recording, shown).time;
    const [wallFrom, wallTo] = LOW_WALL.box;
    const blocked = sights.findLast(({ clear }) => !clear);
    return (
      <>
        <CloseUp
          view={view}
          recording={recording}
          shots={shots}
          now={shown}
          title={left > 0 ? `fuse: ${fixed(left, 2)} s` : 'the blast, up close'}
          missile="grenade"
          pixels={0.25}
          stacked
        >
          {left === 0 &&
            apart &&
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
            <Label text="blocked" at={view.at(wallTo[0], wallTo[2] - 14)} side="below-right" tone="loss" bare />
          )}
        </CloseUp>
        <TimingScene
          box={flights}
          {...{ recording, now, blast, bars }}
          param="early"
          name="frames from jump to blast"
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
