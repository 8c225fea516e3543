import type { VNode } from 'preact';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, boxBetween, splitRows } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import type { Tone } from '../../drawing/palette.ts';
import { Player } from '../../drawing/player.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView, type View } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { WALK_SHARE } from '../../movement/games/csgo/facts.ts';
import { cs16, csgo } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, choice, gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { CS16_WEAPONS, CSGO_WEAPONS, weaponChoice } from './parts/weapons.ts';

const GAITS = { running: 'Running', walking: 'Walking', ducked: 'Ducked' } as const;
type Gait = keyof typeof GAITS;
const TRACK = 440;
const LABEL_WIDTH = 110;
const hasOldWeapons = byGame({ cs16: true }, false);

/** Sets off from rest, and goes on for so many frames or until the finish. */
function race(game: Game, speed: number, msec: number, gait: Gait, frames: number, finish = Infinity): Recording {
  const duck = gait === 'ducked';
  const settings = { maxSpeed: speed };
  const recorder = new Recorder(game, { settings, world: [FLOOR], start: resting(game, { ducked: duck }) });
  const walk = gait === 'walking';
  // CS 1.6 has no walk button: its key asks for a share of the weapon's speed.
  const forward = walk && !game.buttons.includes('walk') ? WALK_SHARE * speed : game.keyMove;
  recorder.play(
    frames,
    { msec, duck, forward, ...(walk && forward === game.keyMove && { walk }) },
    ({ x }) => x >= finish,
  );
  return recorder.recording;
}

interface LaneProps {
  view: View;
  name: string;
  recording: Recording;
  tone: Tone;
  now: number;
  distance: number;
}

function Lane({ view, name, recording, tone, now, distance }: LaneProps): VNode {
  const current = frameAt(recording, now);
  // The label rides in the player's wake once there is room for it.
  const ahead = (current.x - 16) * view.scale < LABEL_WIDTH;
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Rect box={boxBetween(view.at(0, 0), view.at(Math.max(0, current.x - 16), 54))} tone={tone} opacity={0.1} />
        <Line points={[view.at(distance, 0), view.at(distance, view.up[1])]} dashed />
        <Player view={view} recording={recording} frame={current} tone={tone} />
        <Trail frames={recording.frames.slice(0, now + 1)} at={({ x }) => view.at(x, 3)} tone={tone} />
      </SideScene>
      <Label
        text={`${name}\n${brief(current.speed, 1)} u/s`}
        at={view.at(current.x + (ahead ? 18 : -18), Math.max(29, 22 / view.scale))}
        side={ahead ? 'right' : 'left'}
        tone={tone}
      />
    </>
  );
}

export default defineFigure({
  title: 'What you hold sets how fast you go',
  caption:
    'A race against a knife. Most of CS:GO’s weapon speeds are assumed from CS2’s, and CS 1.6’s come from a reconstruction.',
  params: {
    distance: slider({
      label: 'Length of the race',
      unit: 'u',
      min: 100,
      max: TRACK,
      limits: [20, 2000],
      step: 10,
      default: TRACK,
      inSettings: true,
    }),
    weapon: weaponChoice(CSGO_WEAPONS, { appliesTo: (game) => !hasOldWeapons(game) }),
    oldWeapon: weaponChoice(CS16_WEAPONS, { appliesTo: hasOldWeapons }),
    gait: choice({ label: 'Both players', options: GAITS }),
    game: gameSwitch(csgo, cs16),
    msec: frameLength({ min: 4, limits: UNSPLIT_FRAMES }),
  },
  height: { wide: 250, narrow: 140 },

  compute({ distance, weapon, oldWeapon, gait, game, msec }) {
    const { name, speed: top } = hasOldWeapons(game) ? oldWeapon : weapon;
    const knife = race(game, game.ground.runSpeed, msec, gait, Infinity, distance);
    const recording = race(game, top, msec, gait, knife.last);
    const { x, speed } = frameAt(recording, Infinity);
    const behind = frameAt(knife, Infinity).x - x;
    const place = behind === 0 ? 'level with' : `${fixed(Math.abs(behind))} u ${behind > 0 ? 'behind' : 'ahead of'}`;
    return {
      recording,
      knife,
      name,
      focus: knife.last,
      results: { speed, behind, share: (100 * speed) / top },
      headline: {
        label: 'your speed',
        value: `${brief(speed, 1)} u/s`,
        tone: 'velocity',
        verdict:
          name === 'Knife'
            ? 'Both players hold a knife. Pick another weapon to see what it costs.'
            : `When the knife has gone ${brief(distance)} u, you are ${place} it.`,
      },
    };
  },

  draw({ recording, knife, name }, { box, now }, { distance }) {
    const [upper, lower] = splitRows(box, box.height / 2 - 1, 2);
    const viewOf = (lane: Box): View =>
      sideView(lane, { across: [-24, 1.1 * Math.max(TRACK, distance)], up: [-7, 74] });
    const view = viewOf(lower);
    return (
      <>
        <Lane view={viewOf(upper)} name="Knife" recording={knife} tone="standing" {...{ now, distance }} />
        <Lane tone="velocity" {...{ view, name, recording, now, distance }} />
        <Handle
          at={view.at(distance, view.up[1] - 10 / view.scale)}
          label="Finish line"
          across="distance"
          valuesAt={(point) => ({ distance: view.worldAt(point)[0] })}
        />
      </>
    );
  },

  table: ({ recording, knife }) => comparisonTable({ you: recording, knife }),
});
