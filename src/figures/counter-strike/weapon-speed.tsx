import type { VNode } from 'preact';
import { brief, fixed } from '../../drawing/format.ts';
import { type Box, boxBetween, inset } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Rect } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import type { Game } from '../../movement/game.ts';
import { WALK_SHARE } from '../../movement/games/csgo/facts.ts';
import { cs16, csgo } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt, type Recording } from '../../recording/recording.ts';
import { FLOOR, resting } from '../../techniques/course.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { byGame, gameSwitch, slider } from '../params.ts';
import { comparisonTable } from '../table.ts';
import { CS16_WEAPONS, CSGO_WEAPONS, weaponChoice } from './parts/weapons.ts';

const GAITS = ['Running', 'Walking', 'Ducked'] as const;
type Gait = (typeof GAITS)[number];
const TRACK = 440;
const LABEL_WIDTH = 76;
const hasOldWeapons = byGame({ cs16: true }, false);

/** Sets off from rest, and goes on for so many frames or until the finish. */
function race(game: Game, speed: number, msec: number, gait: Gait, frames: number, finish = Infinity): Recording {
  const duck = gait === 'Ducked';
  const settings = { maxSpeed: speed };
  const recorder = new Recorder(game, { settings, world: [FLOOR], start: resting(game, { ducked: duck }) });
  const walk = gait === 'Walking';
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
  box: Box;
  lane: { gait: Gait; recording: Recording; knife: Recording };
  now: number;
  distance: number;
}

function Lane({ box, lane: { gait, recording, knife }, now, distance }: LaneProps): VNode {
  const view = sideView(box, { across: [-24, 1.1 * Math.max(TRACK, distance)], up: [-7, 74] });
  const [current, rival] = [frameAt(recording, now), frameAt(knife, now)];
  // The label rides in the player's wake once there is room for it.
  const ahead = (Math.min(current.x, rival.x) - 16) * view.scale < LABEL_WIDTH;
  const beside = ahead ? Math.max(current.x, rival.x) + 18 : Math.min(current.x, rival.x) - 18;
  return (
    <>
      <SideScene view={view} recording={recording}>
        <Rect
          box={boxBetween(view.at(0, 0), view.at(Math.max(0, current.x - 16), Math.min(54, current.top)))}
          tone="velocity"
          opacity={0.1}
        />
        <Line points={[view.at(distance, 0), view.at(distance, view.up[1])]} dashed />
        <Player view={view} recording={knife} frame={rival} tone="standing" ghost />
        <Player view={view} recording={recording} frame={current} tone="velocity" />
        <Trail frames={recording.frames.slice(0, now + 1)} at={({ x }) => view.at(x, 3)} tone="velocity" />
      </SideScene>
      <Label
        text={`${gait}\n${brief(current.speed, 1)} u/s`}
        at={view.at(beside, Math.max(27, 22 / view.scale))}
        side={ahead ? 'right' : 'left'}
        tone="velocity"
      />
      {gait === 'Running' && rival.x > current.x + 32 && (
        <Label
          text="knife"
          at={view.at(rival.x, Math.max(40, 26 / view.scale))}
          side="centre"
          face="plain"
          crowded="hide"
        />
      )}
      {gait === 'Ducked' && (
        <Handle
          at={view.at(distance, Math.max(30, 22 / view.scale))}
          label="Finish line"
          across="distance"
          valuesAt={(point) => ({ distance: view.worldAt(point)[0] })}
        />
      )}
    </>
  );
}

export default defineFigure({
  title: 'What you hold sets how fast you go',
  caption:
    'Blue players carry the weapon, and grey ones a knife. Most of CS:GO’s weapon speeds are assumed from CS2’s, and CS 1.6’s come from a reconstruction.',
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
    game: gameSwitch(csgo, cs16),
    msec: frameLength({ min: 4, limits: UNSPLIT_FRAMES }),
  },
  height: { wide: 360, narrow: 204 },

  compute({ distance, weapon, oldWeapon, game, msec }) {
    const { name, speed } = hasOldWeapons(game) ? oldWeapon : weapon;
    const knifeSpeed = game.ground.runSpeed;
    const leader = race(game, knifeSpeed, msec, 'Running', Infinity, distance);
    const lanes = GAITS.map((gait) => ({
      gait,
      recording: race(game, speed, msec, gait, leader.last),
      knife: gait === 'Running' ? leader : race(game, knifeSpeed, msec, gait, leader.last),
    }));
    const ends = lanes.map(({ recording }) => frameAt(recording, Infinity));
    const [running = 0, walk = 0, ducked = 0] = ends.map((end) => end.speed);
    const behind = frameAt(leader, Infinity).x - (ends[0]?.x ?? 0);
    const place = behind === 0 ? 'level with' : `${fixed(Math.abs(behind))} u ${behind > 0 ? 'behind' : 'ahead of'}`;
    return {
      recording: lanes[0]?.recording ?? leader,
      lanes,
      focus: leader.last,
      results: {
        running,
        walking: walk,
        ducked,
        behind,
        walkShare: (100 * walk) / running,
        duckShare: (100 * ducked) / running,
      },
      headline: {
        label: 'top speed',
        value: `${speed} u/s`,
        tone: 'velocity',
        verdict:
          name === 'Knife'
            ? 'Both players hold a knife. Pick another weapon to see what it costs.'
            : `${name}: when the knife has run ${brief(distance)} u, you are ${place} it.`,
      },
    };
  },

  draw({ lanes }, { box, now }, { distance }) {
    const height = box.height / lanes.length;
    return lanes.map((lane, row) => (
      <Lane box={inset({ ...box, y: box.y + row * height, height }, { top: 2 })} {...{ lane, now, distance }} />
    ));
  },

  table: ({ lanes }) =>
    comparisonTable(
      Object.fromEntries(
        lanes.flatMap(({ gait, recording, knife }) => [
          [gait, recording],
          [`${gait}, knife`, knife],
        ]),
      ),
    ),
});
