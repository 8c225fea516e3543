import { fixed } from '../../drawing/format.ts';
import { pointIn, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { tf2 } from '../../movement/games/index.ts';
import { CLASSES } from '../../movement/games/tf2/facts.ts';
import { frameAt } from '../../recording/recording.ts';
import { type Legs, USUAL_JUMP_FRAME } from '../../techniques/rocket-jump.ts';
import { defineFigure } from '../define.ts';
import { comparisonTable } from '../table.ts';
import { type Flight, fly, shotDelay, TICK } from './parts/flight.ts';
import { Rocket, Soldier } from './parts/soldier.tsx';

/** The highest jump has reached its top this many ticks after the jump. */
const RISE_TICKS = 96;

function verdictOn({ shot, height }: Flight, plain: number): string {
  const blast = shot?.blast;
  const after = (blast?.frame.index ?? 0) - USUAL_JUMP_FRAME;
  if (!blast?.strength) return 'The blast is too far below the jumpers to push them.';
  if (after < 0) return 'Too early: the blast lifts you first, and you cannot jump in the air.';
  if (!blast.frame.ducked) return 'A tick too early: the blast comes before the duck has taken hold.';
  const times = fixed(height / plain, 1);
  return `With a jump and a duck, you go ${times} times as high as with the shot alone.`;
}

export default defineFigure({
  title: 'Jump and duck as you fire, and one rocket does far more',
  caption: 'Four soldiers fire at their feet at the same moment. Each is held at the top of his flight.',
  params: { delay: shotDelay({ min: -6, max: 16, limits: [-12, 40], default: 0 }) },
  games: [tf2],
  height: { wide: 430, narrow: 400 },

  compute({ delay }) {
    const soldier = (name: string, legs: Legs) => ({ name, ...fly({ legs, delay }, RISE_TICKS) });
    const [plain, ducked] = [soldier('fire', 'stand'), soldier('duck\nand fire', 'duck')];
    const [jumped, both] = [soldier('jump\nand fire', 'jump'), soldier('jump, duck\nand fire', 'crouch-jump')];
    const soldiers = [plain, ducked, jumped, both];
    const blast = both.shot?.blast;
    return {
      recording: both.recording,
      soldiers,
      focus: Math.max(...soldiers.map(({ top }) => top.index)),
      results: {
        plain: plain.height,
        ducked: ducked.height,
        jumped: jumped.height,
        both: both.height,
        plainDamage: plain.shot?.blast?.damage ?? 0,
        damage: blast?.damage ?? 0,
        health: CLASSES.soldier.health,
        tick: TICK,
        gap: Math.abs(delay) * TICK,
      },
      headline: {
        label: 'with jump and duck',
        value: `${fixed(both.height)} u`,
        success: !!blast?.strength && blast.frame.ducked,
        verdict: verdictOn(both, plain.height),
      },
    };
  },

  draw({ recording, soldiers }, { box, now }) {
    const [stage, foot] = splitRows(box, -40);
    const view = sideView(stage, { across: [-100, 100], up: [-26, 750] });
    return (
      <SideScene view={view} recording={recording}>
        {soldiers.map(({ name, recording: own, shot, top, height }, column) => {
          const share = (column + 0.5) / soldiers.length;
          const [x] = view.worldAt(pointIn(stage, share, 0));
          const frame = frameAt(own, Math.min(now, top.index));
          const blast = shot?.blast;
          return (
            <>
              <Trail
                frames={own.frames.slice(USUAL_JUMP_FRAME - 12, top.index + 1)}
                at={({ feet }) => view.at(x, feet)}
                now={now}
              />
              <Rocket view={view} shot={shot} now={now} shift={x} />
              <Soldier view={view} recording={own} frame={frame} x={x} />
              {frame === top && (
                <Label text={`${fixed(height)} u`} at={view.at(x, top.top)} face="number" tone="ink" size={14} />
              )}
              {blast && blast.damage > 0 && blast.frame.index <= now && (
                <Label
                  text={`−${blast.damage}\nhealth`}
                  at={view.at(x, 0)}
                  side="above-right"
                  gap={8}
                  tone="loss"
                  face="plain"
                  size={11}
                  crowded="hide"
                />
              )}
              <Label text={name} at={pointIn(foot, share, 0)} side="below" gap={3} tone="ink" crowded="fixed" bare />
            </>
          );
        })}
      </SideScene>
    );
  },

  table: ({ soldiers }) =>
    comparisonTable(Object.fromEntries(soldiers.map(({ name, recording }) => [name.replace('\n', ' '), recording]))),
});
