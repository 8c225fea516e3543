import { Arrow } from '../../drawing/arrow.tsx';
import { brief } from '../../drawing/format.ts';
import { shifted } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Magnifier } from '../../drawing/magnifier.tsx';
import { Player } from '../../drawing/player.tsx';
import { Terrain } from '../../drawing/terrain.tsx';
import { closeUp } from '../../drawing/view.ts';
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
/** The narrowest picture that shows the faint players. A narrower one has no room for their labels. */
const GHOSTS_FROM = 500;
/** The falling speed at which the arrow stops growing, since a longer one would leave the close-up. */
const LONGEST_ARROW = 1100;

function fallerOf({ class: name, ...rest }: Omit<Faller, 'settings'> & { class: string }): Faller {
  return { ...rest, settings: rest.game.classes ? { class: name } : {} };
}

export default defineFigure({
  title: 'Each game has its own price for a fall',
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
    const view = ledgeView(box, { highest, behind: 62 + 0.3 * box.width });
    const width = 0.36 * box.width - 12;
    const glass = {
      x: box.x + box.width - width - 6,
      y: box.y + 6,
      width,
      height: Math.min(1.75 * width, box.height - 66),
    };
    const [current, landed] = [frameAt(recording, now), now >= focus];
    const lens = closeUp(glass, [current.x + 14, current.feet + 58], 146);
    const [health, armourNow] = landed ? [results.health, results.armourLeft] : [full, armour];
    const margin = 0.065 * width;
    const healthBar = {
      x: glass.x + margin,
      y: glass.y + margin + 14,
      width: glass.width - 2 * margin,
      height: 6 + 0.03 * width,
    };
    const armourBar = { ...healthBar, y: healthBar.y + healthBar.height + 20 };
    const fall = landed ? results.fallSpeed : -current.vz;
    const reading = `${landed ? 'hit at' : 'falling'}\n${brief(fall, 0)}`;
    const beside = lens.at(current.x + 35, current.feet + 48);
    const from = game.fall?.approximate ? 'near' : 'from';
    const passed = PASSED.map((share) => frameAt(recording, Math.round(share * focus)));
    return (
      <>
        <LedgeScene view={view} recording={recording} now={now} drop={drop} />
        {box.width > GHOSTS_FROM &&
          passed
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
                  side="right"
                  tone="velocity"
                  face="number"
                />
              </>
            ))}
        <PriceWall
          view={view}
          span={[margin, view.at(WALL, 0)[0] - 8]}
          steps={steps}
          drop={drop}
          highest={highest}
          full={full}
          spares={!hasFallDamage(game)}
          notes={{ [`hurts ${from}`]: results.hurtsFrom, [`kills ${from}`]: results.killsFrom }}
        />
        <Magnifier of={view} lens={lens}>
          <Terrain view={lens} world={recording.run.world} />
          <Player view={lens} recording={recording} frame={current} />
          <Arrow
            from={beside}
            to={shifted(beside, 0, Math.min(fall, LONGEST_ARROW) * 0.044 * lens.scale)}
            tone="velocity"
            width={3}
          />
          <Label text={`${reading} u/s`} short={reading} room={0.4 * width} at={beside} tone="velocity" />
        </Magnifier>
        <Gauge box={healthBar} text={`health ${brief(health, 1)}`} had={100} has={(100 * health) / full} tone="gain" />
        {wearsArmour(game) && (
          <Gauge box={armourBar} text={`armour ${brief(armourNow, 0)}`} had={armour} has={armourNow} tone="standing" />
        )}
      </>
    );
  },
});
