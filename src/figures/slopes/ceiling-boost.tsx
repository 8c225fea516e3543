import { Arrow } from '../../drawing/arrow.tsx';
import { count, fixed } from '../../drawing/format.ts';
import { DEGREE } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { cs16, csgo, halfLife, hl2, source, tf2 } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { stepByStage, waistOf } from '../../recording/stages.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { underCeiling } from './parts/ceiling-run.ts';
import { SlopeHandle } from './parts/slope-handle.tsx';
import { type Move, VelocitySteps } from './parts/velocity-steps.tsx';

const FRAMES = 60;
/** Frames of standing still before a dry jump. */
const WAIT_FRAMES = 8;
const ARROW_SECONDS = 0.3;

function hasWater({ brushes }: Game): boolean {
  return brushes.includes('water');
}

export default defineFigure({
  title: 'A sloped ceiling turns a jump into forward speed',
  caption: 'The player starts at rest and presses only jump. The dots follow the corner that meets the ceiling.',
  params: {
    slope: slider({ label: 'Ceiling slope', unit: '°', min: 0, max: 60, limits: [0, 85], step: 1, default: 37 }),
    place: choice({ label: 'Place', options: { dry: 'Dry', water: 'Under water' }, appliesTo: hasWater }),
    headroom: slider({ label: 'Headroom', unit: 'u', min: 1, max: 48, step: 1, default: 6 }),
    game: gameSwitch(halfLife, cs16, source, csgo, hl2, tf2),
  },
  height: { wide: 300, narrow: 460 },
  restsOn: ['walls, steps and slopes'],

  compute({ game, slope, headroom, place }) {
    const wet = place === 'water' && hasWater(game);
    const recorder = new Recorder(game, underCeiling(game, slope, headroom, wet));
    const moves: Move[] = [];
    while (moves.length < FRAMES) {
      const stages = stepByStage(recorder, { msec: game.frame.usualMsec, jump: wet || moves.length === WAIT_FRAMES });
      const moved = stages.findIndex(({ name }) => name === 'move');
      const [before = recorder.last, after = recorder.last] = stages.slice(moved - 1);
      const hit = before.vz > 0 && after.vz < before.vz;
      moves.push({ before: [before.vx, before.vz], after: [after.vx, after.vz], hit });
      if (recorder.last.onGround && moves.length > WAIT_FRAMES) break;
    }
    const first = moves.findIndex(({ hit }) => hit);
    const hits = moves.filter(({ hit }) => hit);
    const [rise, firstGain] = [hits[0]?.before[1] ?? 0, hits[0]?.after[0] ?? 0];
    const { speed } = recorder.last;
    const boosted = wet
      ? `Jump renews the upward speed on every frame, so the ceiling is hit ${count(hits.length, 'time')}.`
      : `The jump meets the ceiling at ${fixed(rise)} u/s, and is turned along it.`;
    const failed = first < 0 ? 'The jump never reaches the ceiling.' : 'A level ceiling only stops the jump.';
    return {
      recording: recorder.recording,
      focus: first < 0 ? FRAMES / 2 : wet ? Math.min(FRAMES, first + 4) : recorder.last.index,
      // A dry jump has one hit, which the diagram goes on showing.
      moves: wet || first < 0 ? moves : moves.slice(0, first + 1),
      wet,
      results: { speed, rise, firstGain, hits: hits.length },
      headline: {
        label: 'final speed',
        value: `${fixed(speed)} u/s`,
        tone: speed > 0 ? 'gain' : 'loss',
        success: speed > 0,
        verdict: speed > 0 ? boosted : failed,
      },
    };
  },

  draw({ recording, moves, wet }, { box, now }, { slope, headroom }) {
    const [scene, diagram] = panels(box, [
      { weight: 11, stacked: 8 },
      { weight: 7, least: 280 },
    ]);
    const view = sideView(scene, { across: wet ? [-25, 165] : [-64, 126], up: [-10, wet ? 140 : 122] });
    const frame = frameAt(recording, now);
    const hinge = view.at(0, frameAt(recording, 0).top + headroom);
    const tip = view.at(frame.x + frame.vx * ARROW_SECONDS, waistOf(frame));
    return (
      <>
        <SideScene view={view} recording={recording}>
          <Player view={view} recording={recording} frame={frameAt(recording, 0)} ghost />
          {!wet && (
            <Label text={'jumps\nstraight up'} at={view.at(-recording.body.halfWidth, 24)} side="left" crowded="hide" />
          )}
          <Trail
            frames={recording.frames}
            at={({ x, top }) => view.at(x - recording.body.halfWidth, top)}
            now={now}
            tone="velocity"
          />
          <Player view={view} recording={recording} frame={frame} />
          <Arrow from={view.at(frame.x, waistOf(frame))} to={tip} tone="velocity" width={4} />
          <Label text={`${fixed(frame.speed)} u/s\nforward`} at={tip} side="right" tone="velocity" face="number" />
        </SideScene>
        <SlopeHandle
          hinge={hinge}
          slope={slope}
          arm={Math.min(50 * view.scale, (hinge[1] - scene.y - 10) / Math.sin((slope || 1) * DEGREE))}
          label="Ceiling slope"
        />
        <VelocitySteps box={diagram} moves={moves.slice(0, now)} slope={slope} wet={wet} />
      </>
    );
  },
});
