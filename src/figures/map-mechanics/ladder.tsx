import { arc, KeyPad, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { AXES_ROOM, Axes, chartIn } from '../../drawing/chart.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { DEGREE, inset, shifted, splitColumns, splitRows } from '../../drawing/geometry.ts';
import { DragArea, Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Line, Marker } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { sideView } from '../../drawing/view.ts';
import { cs16, halfLife } from '../../movement/games/goldsrc/index.ts';
import { washoi } from '../../movement/games/washoi/index.ts';
import { Recorder } from '../../techniques/recorder.ts';
import { frameAt } from '../../techniques/take.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider } from '../params.ts';
import { atLadder, CLIMB_KEYS, climbCommand, climbCurve, LADDER, SETTLED, steadyClimb } from './parts/climb.ts';
import { Rungs } from './parts/props.tsx';

const [HELD, RELEASED, HALFWAY, GAZE] = [0.24, 0.3, 46, 54];
const COMPARED = [
  { game: washoi, keys: 'forward', name: 'Washoi', step: 29, side: 'below-right' },
  { game: halfLife, keys: 'forward', name: 'Half-Life', step: 26, side: 'below' },
  { game: halfLife, keys: 'both', name: 'Half-Life, two keys', step: 26, side: 'above-left' },
] as const;

export default defineFigure({
  title: 'Where you look sets how fast you climb',
  caption: 'The keys are held for a moment and let go. Drag the line of sight, and compare the games on the chart.',
  params: {
    look: slider({ label: 'Looking up by', unit: '°', min: -90, max: 90, step: 1, default: 60, tone: 'wish' }),
    keys: choice({ label: 'Keys', options: CLIMB_KEYS }),
    game: gameSwitch(washoi, halfLife, cs16),
    from: choice({ label: 'Start', options: { ladder: 'On the ladder', floor: 'On the floor' }, tucked: true }),
  },
  height: { wide: 350, narrow: 470 },

  compute({ game, look, keys, from }) {
    const recorder = new Recorder(game, atLadder(game, from === 'floor' ? 0 : HALFWAY));
    const command = climbCommand(game, keys, look);
    const { msec, pitch = 0, yaw = 0 } = command;
    const settled = recorder.play(framesIn(SETTLED, msec), command);
    const released = recorder.play(framesIn(HELD - SETTLED, msec), command);
    const stopped = recorder.play(framesIn(RELEASED, msec), { msec, pitch, yaw });
    const [climb, sideways] = [settled.vz, Math.abs(settled.vy)];
    const still = settled.onGround && from === 'floor' ? 'you stay on the floor' : 'you hang at one height';
    const going = Math.abs(climb) < 0.5 ? still : `you climb ${climb > 0 ? 'up' : 'down'}`;
    const gaze = look === 0 ? 'level' : `${brief(Math.abs(look))}° ${look > 0 ? 'up' : 'down'}`;
    return {
      take: recorder.take,
      focus: released.index,
      results: {
        climb,
        sideways,
        withoutWall: steadyClimb(game, command, [LADDER]),
        coast: Math.abs(stopped.z - released.z),
      },
      headline: {
        label: 'climbing speed',
        value: `${fixed(climb)} u/s`,
        verdict: `${keys === 'duck' ? 'Holding duck' : `Looking ${gaze}`}, ${going}${sideways < 0.5 ? '' : ` and slide sideways at ${fixed(sideways)} u/s`}.`,
      },
    };
  },

  draw({ take, results: { climb } }, { box, narrow, now }, { game, look, keys }) {
    const [stage, panel] = narrow ? splitRows(box, 250, 6) : splitColumns(box, 300, 10);
    const view = sideView(stage, { across: [-130, 70], up: [-8, narrow ? 280 : 262], follow: 0 });
    const chart = chartIn(inset(panel, AXES_ROOM), [-90, 90], [-220, 430]);
    const [start, current] = [frameAt(take, 0), frameAt(take, now)];
    const eye = view.at(current.x, current.eye);
    const gaze = towards(eye, look, GAZE);
    const beside = view.at(current.x - 28, current.z);
    const tip = shifted(beside, 0, -current.vz * 0.14 * view.scale);
    return (
      <>
        <SideScene view={view} take={take}>
          <Rungs view={view} brush={LADDER} />
          {Math.abs(current.feet - start.feet) > start.top - start.feet && (
            <Player view={view} take={take} frame={start} ghost />
          )}
          <Player view={view} take={take} frame={current} />
          <Trail frames={take.frames} at={({ x, z }) => view.at(x, z)} now={now} />
          <Line points={[towards(eye, 0, GAZE), eye]} dashed />
          <Line points={arc(eye, 34, 0, look)} tone="wish" />
          <Line points={[eye, gaze]} tone="wish" width={2.5} />
          <Arrow from={beside} to={tip} tone="velocity" width={3} />
        </SideScene>
        <Label text={`${fixed(current.vz)} u/s`} at={beside} side="left" gap={8} tone="velocity" face="number" />
        <Label text={`${brief(look)}°`} at={towards(eye, look / 2, 38)} side="right" tone="wish" face="number" />
        <KeyPad at={[stage.x + 50, stage.y + stage.height - 76]} command={frameAt(take, Math.max(1, now)).command} />
        {keys === 'both' && (
          <Label
            text={'turned to face\nalong the wall'}
            at={[stage.x + 54, stage.y + stage.height - 53]}
            side="below"
            face="plain"
          />
        )}
        <Handle
          at={gaze}
          label="Line of sight"
          tone="wish"
          up="look"
          valuesAt={([x, y]) => ({ look: Math.atan2(eye[1] - y, Math.max(0, x - eye[0])) / DEGREE })}
        />

        <Axes
          chart={chart}
          across={{ name: 'looking down or up', unit: '°', ticks: [-90, -45, 0, 45, 90] }}
          up={{ name: 'climbing speed, u/s', ticks: [-200, 0, 200, 400] }}
        />
        {COMPARED.map((other) => {
          const points = climbCurve(other.game, other.keys).map((point) => chart.at(...point));
          return (
            <>
              <Line points={points} width={1.5} opacity={0.6} />
              <Label text={other.name} at={points[other.step] ?? eye} side={other.side} gap={6} face="plain" />
            </>
          );
        })}
        <Line points={climbCurve(game, keys).map((point) => chart.at(...point))} tone="velocity" width={3} />
        <Marker at={chart.at(look, climb)} tone="wish" size={10} />
        <DragArea box={chart.box} valuesAt={(point) => ({ look: chart.worldAt(point)[0] })} />
      </>
    );
  },
});
