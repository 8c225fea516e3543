import { inset, splitRows } from '../../drawing/geometry.ts';
import { Recorder } from '../../recording/recorder.ts';
import { columnOf } from '../../recording/recording.ts';
import { type Stage, stepByStage } from '../../recording/stages.ts';
import { anyGame } from '../any-game.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, choice, slider, toggle } from '../params.ts';
import { groundReach } from './parts/ground-probe.ts';
import { playHop } from './parts/hop-run.ts';
import { listHeight, MOST_STAGES, StageList } from './parts/stage-list.tsx';
import { StageScene } from './parts/stage-scene.tsx';
import { frameStory, STAGE_WORDS, titleOf } from './parts/stage-words.ts';

export default defineFigure({
  title: 'A frame is a short list of jobs, in a fixed order',
  caption: 'Press a stage to go there. Faint or dashed shapes show how things were before it.',
  params: {
    stage: slider({
      label: 'Stage',
      unit: '',
      min: 0,
      max: MOST_STAGES,
      step: 1,
      whole: true,
      default: byGame({ 'half-life': 5, cs16: 5 }, 4),
      tone: 'wish',
    }),
    moment: choice({
      label: 'Which frame',
      options: { run: 'Running', jump: 'Jumping', air: 'Rising', land: 'Landing' },
    }),
    game: anyGame(),
    duck: toggle({ label: 'Press duck on this frame', default: false, inSettings: true }),
    msec: frameLength({ limits: UNSPLIT_FRAMES }),
  },
  notCs2: true,
  height: { wide: 360, narrow: 330 },

  compute({ game, stage, moment, duck, msec }) {
    const hop = playHop(game, msec);
    const { index, command } = hop.moments[moment];
    const { world, start, commands } = hop.recording.run;
    const recorder = new Recorder(game, { world, start });
    for (const earlier of commands.slice(0, index - 1)) recorder.step(earlier);
    const stages = stepByStage(recorder, { ...command, duck }).filter(({ name }) => name in STAGE_WORDS);

    const { recording, last } = recorder;
    const shown = Math.min(stage, stages.length - 1);
    // The slider fits the longest list. Past the end of a shorter one, it shows all the stages at once.
    const whole = stage > shown;
    const change = {
      before: stages[whole ? 0 : Math.max(0, shown - 1)] as Stage,
      after: stages[shown] as Stage,
      stages,
      command: last.command,
    };
    const gainIn = (name: string, axis: 'vx' | 'vz' = 'vx'): number =>
      stages.reduce(
        (sum, each, row) => sum + (each.name === name ? each[axis] - (stages[row - 1] as Stage)[axis] : 0),
        0,
      );
    const first = stages[0] as Stage;
    const titles = stages.slice(1).map((each) => titleOf(each, stages));
    return {
      recording,
      change,
      shown,
      whole,
      reach: change.after.name === 'classify' && !whole ? groundReach(game) : undefined,
      results: {
        order: titles.join(', '),
        stages: titles.length,
        shown: titleOf(change.after, stages),
        frame: index,
        before: first.vx,
        after: last.vx,
        friction: -gainIn('friction'),
        push: gainIn('accelerate'),
        jump: gainIn('jump', 'vz'),
        travel: last.x - first.x,
        rise: last.z - first.z,
        upward: last.vz,
        fallSpeed: -first.vz,
        ...(game.columns.includes('landingSpeed') && { landingSpeed: columnOf(recording, last, 'landingSpeed') }),
      },
      headline: {
        label: `frame ${index}, ${whole ? `all ${shown} stages` : `stage ${shown} of ${titles.length}`}`,
        value: whole ? 'whole frame' : titleOf(change.after, stages),
        tone: 'wish',
        verdict: whole ? frameStory(change) : (STAGE_WORDS[change.after.name]?.story(change) ?? ''),
      },
    };
  },

  draw({ recording, change, shown, whole, reach }, { box }) {
    const [scene, list] = splitRows(box, -listHeight(box), 6);
    return (
      <>
        <StageScene box={inset(scene, { right: 6 })} recording={recording} reach={reach} {...change} />
        <StageList
          box={inset(list, { left: 10, right: 10 })}
          stages={change.stages}
          first={whole ? 1 : shown}
          last={shown}
        />
      </>
    );
  },

  table: ({ change: { stages } }) => ({
    columns: ['stage', 'ground', 'x', 'z', 'feet', 'vx', 'vz'],
    rows: stages.map((stage) => {
      const { onGround, x, z, feet, vx, vz } = stage;
      return [titleOf(stage, stages), onGround ? 'yes' : 'no', x, z, feet, vx, vz];
    }),
  }),
});
