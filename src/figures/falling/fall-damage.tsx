import { brief } from '../../drawing/format.ts';
import { boxBetween } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { hasFallDamage } from '../../movement/fall-damage.ts';
import { cpm, cs16, csgo, halfLife, hl2, tf2, vq3, washoi } from '../../movement/games/index.ts';
import { Recorder } from '../../recording/recorder.ts';
import { frameAt } from '../../recording/recording.ts';
import { frameLength, UNSPLIT_FRAMES } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { choice, gameSwitch, slider, toggle } from '../params.ts';
import {
  damageSteps,
  type Faller,
  fallFrom,
  HIGHEST_DROP,
  harmOf,
  hasManyRates,
  WALL,
  wearsArmour,
} from './parts/damage.ts';
import { dropSlider, fullHealth, healthText, highestShown, LONGEST_FALL, LOWEST_DROP } from './parts/falls.ts';
import { Gauge } from './parts/gauge.tsx';
import { LedgeScene, ledgeView } from './parts/ledge-scene.tsx';
import { PriceWall } from './parts/price-wall.tsx';

/** Shares of the fall's time at which a faint player is drawn, and the units that each needs to itself. */
const PASSED = [0.5, 0.75];
const GHOST_ROOM = 74;
/** The pixels beside the tower that the fall and the health bar need. */
const LEAST_OPEN_WIDTH = 180;
const LEAST_BAR_WIDTH = 78;

function fallerOf({ class: name, ...rest }: Omit<Faller, 'settings'> & { class: string }): Faller {
  return { ...rest, settings: rest.game.classes ? { class: name } : {} };
}

export default defineFigure({
  title: 'The height of a fall sets its price in health',
  caption: 'Drag the ledge. The bars on the tower show the health that a drop from each height leaves you.',
  params: {
    drop: dropSlider({ min: LOWEST_DROP, max: HIGHEST_DROP, default: 420 }),
    crouch: toggle({ label: 'Duck on the way down', default: false }),
    game: gameSwitch(halfLife, cs16, csgo, hl2, tf2, vq3, cpm, washoi),
    class: choice({
      label: 'Class',
      options: Object.fromEntries(
        Object.keys(tf2.classes ?? {}).map((name) => [name, name.replace(/^./, (first) => first.toUpperCase())]),
      ),
      default: tf2.defaults.class,
      follows: 'class',
      inSettings: true,
      appliesTo: ({ classes }) => classes !== undefined,
    }),
    armour: slider({
      label: 'Armour',
      unit: '',
      min: 0,
      max: 100,
      step: 5,
      default: 0,
      inSettings: true,
      appliesTo: wearsArmour,
    }),
    msec: frameLength({ min: 2, limits: UNSPLIT_FRAMES, appliesTo: hasManyRates }),
  },
  height: { wide: 430, narrow: 480 },
  notCs2: true,
  restsOn: ['fall damage'],
  sweep: { uses: ['game', 'class', 'crouch', 'armour', 'msec'], run: (values) => damageSteps(fallerOf(values)) },

  compute({ drop, ...values }, steps) {
    const faller = fallerOf(values);
    const full = fullHealth(faller.game, faller.settings);
    const { setup, command } = fallFrom(faller, drop);
    const recorder = new Recorder(faller.game, setup);
    const landing = recorder.play(LONGEST_FALL, command, ({ onGround, feet }) => onGround && feet < drop / 2);
    // Washoi may stop a fall one frame before it finds the ground.
    const fallSpeed = -Math.min(...recorder.recording.frames.map(({ vz }) => vz));
    const { damage, armourLeft } = harmOf(faller, recorder.simulation, fallSpeed);
    const health = Math.max(0, full - damage);
    const firstCosting = (least: number): number => steps.find(([, cost]) => cost >= least)?.[0] ?? 0;
    const killsFrom = firstCosting(full);
    const cost = damage > 0 ? `costs ${healthText(faller.game, damage)} health` : 'is free';
    // In Washoi the damage reaches 100 just below the band of drops that always leave 1 health.
    const death = drop < killsFrom - 1 ? 'kills, yet a longer one would leave 1 health' : 'kills';
    return {
      recording: recorder.recording,
      steps,
      full,
      focus: landing.index,
      results: {
        damage,
        health,
        armourLeft,
        fallSpeed,
        hurtsFrom: firstCosting(0.1),
        tenFrom: firstCosting(10),
        killsFrom,
      },
      headline: {
        label: 'health lost',
        value: healthText(faller.game, full - health),
        tone: damage > 0 ? 'loss' : 'gain',
        verdict: `A drop of ${brief(drop)} u ends at ${brief(fallSpeed, 0)} u/s and ${health > 0 ? cost : death}.`,
      },
    };
  },

  table: ({ steps }) => ({ columns: ['from a drop of', 'health lost'], rows: steps }),

  draw({ recording, steps, full, focus, results }, { box, now }, { game, drop, armour }) {
    const highest = highestShown(drop, HIGHEST_DROP);
    const open = Math.max(LEAST_OPEN_WIDTH, 0.55 * box.width);
    const view = ledgeView(box, { highest, behind: box.width - open });
    const [current, landed] = [frameAt(recording, now), now >= focus];
    const [health, armourNow] = landed ? [results.health, results.armourLeft] : [full, armour];
    const [landingEdge, floor] = view.at(frameAt(recording, focus).x + recording.body.halfWidth, 0);
    const left = Math.min(landingEdge + 8, box.width - LEAST_BAR_WIDTH);
    const healthBar = boxBetween([left, floor - 18], [Math.min(left + 220, box.width - 6), floor - 6]);
    const armourBar = { ...healthBar, y: healthBar.y - 34 };
    const speedLabel = { side: 'right', gap: 8, tone: 'velocity', face: 'number' } as const;
    const from = game.fall?.approximate ? 'near' : 'from';
    const passed = PASSED.map((share) => frameAt(recording, Math.round(share * focus)));
    return (
      <>
        <LedgeScene view={view} recording={recording} now={now} drop={drop} />
        {passed
          .filter(
            ({ feet }) =>
              Math.min(drop - feet, Math.abs(feet - current.feet), feet) > (GHOST_ROOM * highest) / HIGHEST_DROP,
          )
          .map((frame) => (
            <>
              <Player view={view} recording={recording} frame={frame} ghost />
              <Label
                text={`${brief(-frame.vz, 0)} u/s`}
                at={view.at(frame.x + recording.body.halfWidth, frame.z)}
                {...speedLabel}
                crowded="hide"
              />
            </>
          ))}
        <PriceWall
          view={view}
          span={[8, view.at(WALL, 0)[0] - 8]}
          steps={steps}
          drop={drop}
          highest={highest}
          full={full}
          spares={!hasFallDamage(game)}
          notes={{ [`hurts ${from}`]: results.hurtsFrom, [`kills ${from}`]: results.killsFrom }}
        />
        <Label
          text={landed ? `hits at\n${brief(results.fallSpeed, 0)} u/s` : `${brief(-current.vz, 0)} u/s`}
          at={
            landed
              ? [left - 8, (wearsArmour(game) ? armourBar : healthBar).y - 42]
              : view.at(current.x + recording.body.halfWidth, current.z)
          }
          {...speedLabel}
          size={14}
        />
        <Gauge box={healthBar} text={`health ${brief(health, 1)}`} had={100} has={(100 * health) / full} tone="gain" />
        {wearsArmour(game) && (
          <Gauge box={armourBar} text={`armour ${brief(armourNow, 0)}`} had={armour} has={armourNow} tone="standing" />
        )}
      </>
    );
  },
});
