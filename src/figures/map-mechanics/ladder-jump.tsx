import { count, fixed } from '../../drawing/format.ts';
import { panels } from '../../drawing/panels.tsx';
import { halfLife, washoi } from '../../movement/games/index.ts';
import { washoiRules } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { leap } from './parts/ladder-leap.ts';
import { LadderStory } from './parts/ladder-story.tsx';

export default defineFigure({
  title: 'Hold jump too long and a Half-Life ladder throws you off',
  caption:
    'The same move in both games, three moments of each, at 125 frames a second. Orange dots are frames with jump held down.',
  games: [halfLife, washoi],
  params: {
    hold: slider({
      label: 'Jump held for',
      unit: 'frames',
      min: 1,
      max: 50,
      step: 1,
      whole: true,
      default: 40,
      tone: 'wish',
      appliesTo: (_, { move }) => move !== 'back',
    }),
    move: choice({ label: 'Move', options: { onto: 'Jump on', off: 'Jump off', back: 'Back off' } }),
    rules: washoiRules(),
  },
  height: { wide: 330, narrow: 480 },

  compute({ hold, move, rules }) {
    const [first, second] = [leap(halfLife, rules, move, hold), leap(washoi, rules, move, hold)];
    const { turn, bounced } = first;
    const away = Math.max(0, ...first.recording.frames.map(({ vx }) => -vx));
    const verdicts = {
      onto: bounced
        ? `Jump is still held on frame ${turn.index}, when the ladder acts: Half-Life bounces you.`
        : `Jump is up by frame ${turn.index}, when the ladder acts: both games catch you.`,
      off: second.bounced
        ? 'Half-Life pushes you away. In Washoi’s code the press starts a wall jump.'
        : `Half-Life pushes you away. Washoi hops ${fixed(second.rise)} u up and catches you again.`,
      back: `Half-Life just climbs down. Washoi drops you for ${count(second.free, 'frame')}.`,
    };
    return {
      recording: first.recording,
      first,
      second,
      focus: Math.max(...[...first.story, ...second.story].map(({ frame }) => frame.index)),
      results: {
        bounced,
        away,
        touchFrame: turn.index,
        washoiBounced: second.bounced,
        upward: second.turn.vz,
        rise: second.rise,
        free: second.free,
      },
      headline: {
        label: 'Half-Life’s push',
        value: `${fixed(away)} u/s`,
        ...(move === 'onto' && { success: !bounced }),
        verdict: verdicts[move],
      },
    };
  },

  draw({ first, second }, { box, now }, { rules, move }) {
    const [left, right] = panels(box, [1, 1]);
    const shared = { now, top: move === 'back' ? 200 : 150 };
    return (
      <>
        <LadderStory box={left} name="Half-Life" run={first} {...shared} />
        <LadderStory box={right} name={rules === 'code' ? 'Washoi, by its code' : 'Washoi'} run={second} {...shared} />
      </>
    );
  },

  table: ({ first, second }) => comparisonTable({ 'Half-Life': first.recording, Washoi: second.recording }),
});
