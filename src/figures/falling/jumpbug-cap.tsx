import { Arrow } from '../../drawing/arrow.tsx';
import { apart, brief } from '../../drawing/format.ts';
import { between, type Point, shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Headings, panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area } from '../../drawing/shapes.tsx';
import { Ghosts, SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { FLOOR } from '../../techniques/course.ts';
import { jumpbugger } from '../../techniques/fall-bugs.ts';
import { framesIn, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { arriving, damageIn, LONGEST_FALL } from './parts/falls.ts';

const [MSEC, LEAD] = [10, 0.2];
/** The origin's height in the middle of the jumpbug's window. */
const WINDOW = 37;

export default defineFigure({
  title: 'Jump out of a fast fall, and the speed cap takes most of your run',
  caption: 'The cap measures your run and your fall together, and cuts both by the same share.',
  params: {
    fall: speedSlider({ label: 'Falling at', min: 150, max: 900, limits: [150, 2000], step: 10, default: 800 }),
    speed: speedSlider({
      label: 'Moving along at',
      min: 100,
      max: 400,
      limits: [1, 2000],
      step: 5,
      default: (game) => game.defaults.maxSpeed,
    }),
    game: gameSwitch(halfLife, cs16),
  },
  height: { wide: 270, narrow: 380 },

  compute({ game, fall, speed }) {
    function jumpbug(bhopCap: boolean): Recording {
      const start = arriving(game, { at: [0, WINDOW], speed, fall, lead: LEAD });
      const recorder = new Recorder(game, { settings: { bhopCap }, world: [FLOOR], start });
      const pilot = jumpbugger(MSEC);
      recorder.play(
        LONGEST_FALL,
        () => pilot(recorder.simulation),
        ({ onGround }) => onGround,
      );
      return recorder.recording;
    }
    const [recording, uncapped] = [jumpbug(true), jumpbug(false)];
    const kept = frameAt(recording, framesIn(LEAD, MSEC) + 1).speed;
    const limit = game.capThreshold * game.defaults.maxSpeed;
    const halfGravity = Math.min((game.defaults.gravity * MSEC) / 2000, game.defaults.maxVelocity - fall);
    const whole = Math.hypot(speed, fall + halfGravity);
    const capped = kept < speed - 1e-6;
    return {
      recording,
      uncapped,
      capped,
      focus: recording.frames.length - 1,
      results: {
        kept,
        whole,
        limit,
        cutTo: limit * game.capPenalty,
        published: (speed * limit * game.capPenalty) / Math.hypot(speed, fall),
        damage: damageIn(game, recording),
        distance: frameAt(recording, Infinity).x,
        freeDistance: frameAt(uncapped, Infinity).x,
      },
      headline: {
        label: 'run afterwards',
        value: `${brief(kept, 0)} u/s`,
        tone: 'velocity',
        success: !capped,
        verdict: `Run and fall make ${apart(whole, limit)} u/s, ${capped ? `over the cap of ${brief(limit)}, so both are cut to ${brief((100 * kept) / speed, 0)}%` : `within the cap of ${brief(limit)}`}.`,
      },
    };
  },

  table: ({ recording, uncapped }) => comparisonTable({ capped: recording, uncapped }),

  draw({ recording, uncapped, capped, results }, { box, now }, { speed, fall }) {
    const [diagram, stage] = panels(box, [
      { weight: 3, stacked: 4, least: 290 },
      { weight: 4, stacked: 3 },
    ]);
    const [before, after] = panels(diagram, [
      { weight: 5, least: 140, heading: 'As you jump' },
      { weight: 4, least: 120, heading: capped ? 'After the cut' : 'No cut' },
    ]);
    const { kept } = results;
    const pixels = Math.min((before.height - 34) / Math.max(900, fall), (after.width - 20) / Math.max(400, speed));
    const triangles = [before, after].map((place) => {
      const share = place === before ? 1 : kept / speed;
      const start: Point = [place.x + 14, place.y + 26];
      const turn = shifted(start, share * speed * pixels, 0);
      const end = shifted(turn, 0, share * fall * pixels);
      return (
        <>
          <Area points={[start, turn, end]} tone={capped && place === before ? 'loss' : 'muted'} />
          <Arrow from={start} to={turn} tone="velocity" width={5} />
          <Arrow from={turn} to={end} tone="ink" />
          <Label text={`run ${brief(share * speed, 0)}`} at={start} side="above-right" tone="velocity" size={14} />
          <Label text={`fall\n${brief(share * fall, 0)}`} at={between(turn, end)} side="right" tone="ink" />
        </>
      );
    });
    const zoom = Math.max(1, results.freeDistance / 270);
    const view = sideView(stage, {
      across: [-50 * zoom, Math.max(250, results.freeDistance / zoom + 36) * zoom],
      up: [-22 * zoom, 105],
    });
    const [current, free] = [frameAt(recording, now), frameAt(uncapped, now)];
    const jumped = now > framesIn(LEAD, MSEC);
    return (
      <>
        <Headings of={[before, after]} />
        {triangles}
        <SideScene view={view} recording={recording}>
          <Ghosts
            view={view}
            recording={recording}
            frames={[frameAt(recording, framesIn(LEAD, MSEC) + 1)]}
            current={current}
          />
          {capped && <Trail frames={uncapped.frames} at={({ x, z }) => view.at(x, z)} now={now} tone="muted" />}
          {capped && (
            <Player view={view} recording={uncapped} frame={free} ghost label={jumped ? 'with no cap' : undefined} />
          )}
          <Trail frames={recording.frames} at={({ x, z }) => view.at(x, z)} now={now} />
          <Player view={view} recording={recording} frame={current} />
        </SideScene>
        <Label text="jump" at={view.at(0, 0)} side="below" tone="wish" bare />
        <Label
          text={`${brief(results.distance, 0)} u`}
          at={view.at(results.distance, 0)}
          side="below"
          tone="ink"
          face="number"
          bare
        />
        {capped && (
          <Label
            text={`${brief(results.freeDistance, 0)} u`}
            at={view.at(results.freeDistance, 0)}
            side="below"
            face="number"
            bare
            crowded="hide"
          />
        )}
      </>
    );
  },
});
