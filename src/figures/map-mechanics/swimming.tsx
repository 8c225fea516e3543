import { Arrow } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { boxBetween } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { panels } from '../../drawing/panels.tsx';
import { Player } from '../../drawing/player.tsx';
import { swimming } from '../../drawing/poses.ts';
import { Line, Marker, Rect } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cpm, cs16, halfLife, vq3, washoi } from '../../movement/games/index.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import { block, FLOOR, resting } from '../../techniques/course.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { gameSwitch, slider } from '../params.ts';
import { bandsOf, flood, SWIM_TIME } from './parts/depths.ts';
import { DEPTH_NAMES, Surface } from './parts/liquid.tsx';
import { RULES_IN_WASHOI, recorderUnder } from './parts/rules.ts';

const [BOTTOM, TOP, BEAM, FASTEST] = [-17, 88, 90, 400];
const POINTS = ['', 'feet', 'waist', 'eyes'];

export default defineFigure({
  title: 'Three points decide how deep you are',
  caption: 'Forward is held. Drag the surface past each point, and read the top speed of that depth beside it.',
  params: {
    depth: slider({ label: 'Depth of water', unit: 'u', min: 0, max: 80, step: 1, default: 20, tone: 'velocity' }),
    game: gameSwitch(washoi, halfLife, cs16, vq3, cpm),
    rules: RULES_IN_WASHOI,
    gap: slider({ label: 'Gap under a beam', unit: 'u', min: 30, max: 90, step: 1, default: 90, inSettings: true }),
  },
  height: { wide: 320, narrow: 270 },

  compute({ game, rules, depth, gap }) {
    const msec = game.frame.usualMsec;
    const world = [FLOOR, flood(depth), block([BEAM, BEAM + 32], [gap, 200])];
    const recorder = recorderUnder(rules, game, { world, start: resting(game) });
    const last = recorder.play(framesIn(SWIM_TIME, msec), { msec, forward: game.keyMove });
    const { recording } = recorder;
    const level = columnOf(recording, last, 'waterLevel');
    const bands = bandsOf(game);
    const [height, passes] = [last.top - last.feet, last.x > BEAM];
    const states = [
      'Dry: you run as usual',
      'Feet wet: you still walk',
      'Waist wet: you swim',
      'Eyes wet: you swim under water',
    ];
    return {
      recording,
      bands,
      focus: gap < TOP && passes ? recording.frames.findIndex(({ x }) => x > BEAM) : last.index,
      results: {
        level,
        speed: last.speed,
        height,
        passes,
        ...Object.fromEntries(bands.slice(1).map(({ from }, index) => [POINTS[index + 1], Math.floor(from)])),
      },
      headline: {
        label: passes ? 'top speed' : 'speed at the beam',
        value: `${fixed(last.speed)} u/s`,
        ...(gap < TOP && { success: passes }),
        verdict: passes
          ? `${states[level]}${gap < TOP ? `, in a box ${brief(height)} u tall` : ''}.`
          : `Blocked: the top of the box is ${brief(last.top)} u up, and the gap is ${brief(gap)} u.`,
      },
    };
  },

  draw({ recording, bands, results }, { box, now }, { depth }) {
    const [stage, panel] = panels(box, [{ weight: 2, least: 180 }, { least: 140 }]);
    const current = frameAt(recording, now);
    const view = sideView(stage, { across: [-500, 1000], up: [BOTTOM, TOP], follow: current.x + 4 });
    const heightAt = (z: number): number => view.at(0, z)[1];
    const [left, right] = [panel.x + 10, panel.x + panel.width - 12];
    const standing = {
      ...frameAt(recording, 0),
      feet: 0,
      top: recording.body.standing.top - recording.body.standing.bottom,
    };
    const [centre] = view.at(current.x, 0);
    return (
      <>
        <SideScene view={view} recording={recording}>
          {depth > 0 && <Surface view={view} brush={flood(depth)} />}
          <Trail frames={recording.frames.slice(0, now + 1)} at={({ x, z }) => view.at(x, z)} tone="muted" />
          {current.feet > 1 && <Player view={view} recording={recording} frame={standing} x={current.x} ghost />}
          <Player view={view} recording={recording} frame={current} pose={swimming(recording, current)} />
          <Arrow
            from={view.at(current.x, current.z)}
            to={view.at(current.x + ((current.vx / FASTEST) * 0.2 * box.width) / view.scale, current.z)}
            tone="velocity"
            width={3}
          />
        </SideScene>
        {bands.map(({ from, speed }, level) => {
          const [floor, roof] = [heightAt(level ? from : BOTTOM), heightAt(bands[level + 1]?.from ?? TOP)];
          const middle = (floor + roof) / 2;
          const chosen = level === results.level;
          const tone = chosen ? 'velocity' : 'muted';
          const wet = depth >= from ? 'velocity' : 'muted';
          const bar = boxBetween([left, middle + 2], [left + ((right - left) * speed) / FASTEST, middle + 12]);
          const pinned = { gap: 0, tone, crowded: 'fixed', bare: true } as const;
          return (
            <>
              {chosen && (
                <Rect box={boxBetween([panel.x, floor], [panel.x + panel.width, roof])} tone={tone} opacity={0.08} />
              )}
              <Rect box={bar} tone={tone} opacity={chosen ? 1 : 0.35} radius={3} />
              <Label text={`${level}: ${DEPTH_NAMES[level]}`} at={[left, middle - 9]} side="right" {...pinned} />
              <Label
                text={`${fixed(speed)} u/s`}
                short={fixed(speed)}
                room={panel.width / 3}
                at={[right, middle - 9]}
                side="left"
                face="number"
                {...pinned}
              />
              {level > 0 && (
                <>
                  <Line
                    points={[
                      [centre, floor],
                      [right, floor],
                    ]}
                    dashed
                    opacity={0.6}
                  />
                  <Marker at={[centre, floor]} tone={wet} size={9} />
                  <Label
                    text={`${POINTS[level]}, ${Math.floor(from)} u`}
                    short={POINTS[level]}
                    room={stage.width / 4}
                    at={[centre - 17 * view.scale, floor]}
                    side="above-left"
                    gap={3}
                    tone={wet}
                  />
                </>
              )}
            </>
          );
        })}
        <Handle
          at={[stage.x + stage.width - 14, heightAt(depth)]}
          label="Surface of the water"
          tone="velocity"
          up="depth"
          valuesAt={(point) => ({ depth: view.worldAt(point)[1] })}
        />
      </>
    );
  },

  table: ({ bands }) => ({
    columns: ['level', 'from depth', 'top speed'],
    rows: bands.map(({ from, speed }, level) => [level, from, speed]),
  }),
});
