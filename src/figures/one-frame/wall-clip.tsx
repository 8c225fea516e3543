import { arc, FloorGrid, PlayerAbove, towards } from '../../drawing/above.tsx';
import { Arrow } from '../../drawing/arrow.tsx';
import { brief, fixed } from '../../drawing/format.ts';
import { between, DEGREE, shifted } from '../../drawing/geometry.ts';
import { Handle } from '../../drawing/handle.tsx';
import { Label } from '../../drawing/label.tsx';
import { Clip, Line } from '../../drawing/shapes.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { Trail } from '../../drawing/trail.tsx';
import { topView } from '../../drawing/view.ts';
import { frameAt } from '../../recording/recording.ts';
import { anyGame } from '../any-game.ts';
import { framesIn, speedSlider } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider } from '../params.ts';
import { flyAtWall } from './parts/wall-run.ts';

const FASTEST = 600;
const [LEAD, AFTER] = [0.16, 0.27];
/** The incoming arrow's length in game units: it has a head start, so that a slow hit's triangle clears the hull. */
const [ARROW_START, ARROW_SECONDS] = [51, 0.095];

export default defineFigure({
  title: 'A wall takes only the speed that points into it',
  caption: 'Seen from above, in mid-air with no key held. Drag the tip of the blue arrow.',
  params: {
    angle: slider({
      label: 'Angle to the wall',
      unit: '°',
      min: 5,
      max: 90,
      limits: [1, 90],
      step: 1,
      default: 35,
      tone: 'velocity',
    }),
    speed: speedSlider({ min: 200, max: FASTEST, limits: [100, 2000], step: 10, default: 500 }),
    game: anyGame(),
  },
  restsOn: ['walls, steps and slopes'],
  height: { wide: 400, narrow: 300 },

  compute({ game, angle, speed }) {
    const msec = game.frame.usualMsec;
    const { recording, hit } = flyAtWall(game, { angle, speed }, framesIn(LEAD, msec), framesIn(AFTER, msec));
    const into = -frameAt(recording, 0).vy;
    const share = (100 * hit.speed) / speed;
    const rebound = hit.vy > 0.01 ? `, and throws ${brief(hit.vy)} u/s back` : '';
    return {
      recording,
      hit,
      focus: hit.index,
      results: { speed, into, kept: hit.speed, lost: speed - hit.speed, share, rebound: hit.vy },
      headline: {
        label: 'speed kept',
        value: `${fixed(share, 1)}%`,
        tone: 'gain',
        verdict: `The wall removes the part going into it${rebound}. ${hit.vx < 0.5 ? 'There was none along it' : `The ${fixed(hit.vx)} u/s along it survive`}.`,
      },
    };
  },

  draw({ recording, hit }, { box, now }, { angle, speed }) {
    const view = topView(box, { across: [-100, 150], up: [-104, 112] });
    const contact = view.at(0, hit.y);
    const pixels = ((ARROW_START + ARROW_SECONDS * Math.min(speed, FASTEST)) * view.scale) / speed;
    const aimed = towards(contact, -angle, speed * pixels);
    const kept = shifted(contact, hit.vx * pixels, -hit.vy * pixels);
    const normal = shifted(view.at(view.across[0], 0), 46, 0);
    return (
      <>
        <Clip box={box}>
          <FloorGrid view={view} />
          <Terrain view={view} world={recording.run.world} from="above" />
          <Trail frames={recording.frames} at={({ x, y }) => view.at(x, y)} now={now} />
          {now > 6 && angle > 20 && speed >= 300 && (
            <PlayerAbove view={view} recording={recording} frame={frameAt(recording, 0)} ghost />
          )}
          <PlayerAbove view={view} recording={recording} frame={frameAt(recording, now)} />
        </Clip>
        <Arrow from={normal} to={shifted(normal, 0, -30)} tone="ink" width={1.5} />
        <Label text={'straight out:\nthe normal'} at={normal} side="below" face="plain" tone="ink" bare />
        <Line points={arc(contact, 52, 0, -angle)} tone="ink" />
        <Arrow from={contact} to={aimed} tone="velocity" width={3.5} />
        <Arrow from={aimed} to={kept} tone="loss" width={3} />
        <Arrow from={contact} to={kept} tone="gain" width={4} />
        <Label text={`after: ${fixed(hit.speed)} u/s`} at={kept} side="above" gap={10} tone="gain" />
        <Label text={'into the wall:\nremoved'} at={between(aimed, kept, 0.4)} side="right" gap={10} tone="loss" />
        <Label
          text={`before: ${brief(speed)} u/s`}
          at={between(contact, aimed, 0.7)}
          side="below-left"
          tone="velocity"
        />
        {angle >= 15 && (
          <Label
            text={`${brief(angle)}°`}
            at={towards(contact, -angle / 2, 56)}
            side="right"
            tone="ink"
            face="number"
            crowded="hide"
          />
        )}
        <Handle
          at={towards(aimed, -angle, 9)}
          label="Velocity before the wall"
          tone="velocity"
          across="speed"
          up="angle"
          valuesAt={([x, y]) => ({
            angle: Math.atan2(y - contact[1], x - contact[0]) / DEGREE,
            speed: ((Math.hypot(x - contact[0], y - contact[1]) - 9) / view.scale - ARROW_START) / ARROW_SECONDS,
          })}
        />
      </>
    );
  },
});
