import { fixed } from '../../drawing/format.ts';
import { boxBetween, inset, shifted, splitRows } from '../../drawing/geometry.ts';
import { Label } from '../../drawing/label.tsx';
import { Player } from '../../drawing/player.tsx';
import { Area, Boxes, Line } from '../../drawing/shapes.tsx';
import { SideScene } from '../../drawing/side-scene.tsx';
import { sideView } from '../../drawing/view.ts';
import { LOWEST_DUCK_RATE } from '../../movement/games/csgo/facts.ts';
import { csgo } from '../../movement/games/index.ts';
import { stanceOf } from '../../recording/frame.ts';
import { frameAt } from '../../recording/recording.ts';
import { framesIn } from '../common-params.ts';
import { defineFigure } from '../define.ts';
import { slider, toggle } from '../params.ts';
import { frameTable } from '../table.ts';
import { type Press, pressRepeatedly } from './parts/presses.ts';
import { gaugeIn } from './parts/tick-bars.tsx';
import { tickLength } from './parts/ticks.ts';

function isRefused({ ignored, first, last }: Press): boolean {
  return ignored.length > last.index - first;
}

/** What became of a press, in full and in short. */
function outcomeOf(press: Press): { text: string; short?: string } {
  if (isRefused(press)) return { text: 'refused' };
  if (press.took) return { text: `down in ${fixed(press.took, 2)} s`, short: `${fixed(press.took, 2)} s` };
  const depth = `${Math.floor(100 * press.depth)}%`;
  return { text: `${depth} of the way`, short: depth };
}

function verdictOn(presses: Press[]): string {
  const refused = presses.find(isRefused);
  const press = refused ?? presses.find(({ reason }) => reason);
  if (!press) return 'At this pace the game obeys every press.';
  const fate = `Press ${presses.indexOf(press) + 1} is ${refused ? 'refused' : 'ignored at first'}`;
  return press.reason === 'soon'
    ? `${fate}: it comes within ${csgo.defaults.timeBetweenDucks} s of the last full duck.`
    : `${fate}: the duck rate has been used up.`;
}

export default defineFigure({
  title: 'Each duck is slower, until the game refuses',
  caption:
    'Five presses, and how far each one got. Pressing and letting go both lower the duck rate. Red is time in which the key was ignored.',
  params: {
    every: slider({
      label: 'Press duck every',
      unit: 's',
      min: 0.2,
      max: 1.5,
      limits: [0.07, 5],
      step: 0.05,
      default: 0.7,
      tone: 'ducked',
    }),
    running: toggle({ label: 'On the move', default: false, inSettings: true }),
    msec: tickLength(),
  },
  games: [csgo],
  height: { wide: 360, narrow: 290 },

  compute({ every, running, msec }) {
    const ducks = pressRepeatedly(Math.max(1, framesIn(every / 2, msec)), msec, running);
    const { recording, presses, rates } = ducks;
    const full = presses.filter(({ depth }) => depth === 1).length;
    return {
      ...ducks,
      focus: recording.last,
      results: {
        full,
        refused: presses.findIndex(isRefused) + 1,
        hindered: presses.filter(({ reason }) => reason).length,
        firstTime: presses[0]?.took ?? 0,
        secondTime: presses[1]?.took ?? 0,
        rested: rates[0] ?? 0,
        gap: csgo.defaults.timeBetweenDucks,
        every,
      },
      headline: {
        label: 'full ducks',
        value: `${full} of ${presses.length}`,
        tone: 'ducked',
        success: presses.some(({ reason }) => reason) ? false : undefined,
        verdict: verdictOn(presses),
      },
    };
  },

  draw({ recording, presses, rates, results }, { box, now }) {
    const [stage, under] = splitRows(box, -146);
    const view = sideView(stage, { across: [0, 1], up: [-6, 86] });
    const column = box.width / presses.length;
    // Each player stands over their own press.
    const gauge = gaugeIn(inset(under, { left: column / 4, top: 40, bottom: 6 }), recording.last, results.rested);
    const keyBar = (from: number, to: number) =>
      boxBetween([gauge(from - 0.5, 0)[0], under.y + 6], [gauge(to + 0.5, 0)[0], under.y + 22]);
    const curve = rates.slice(0, now + 1).map((rate, tick) => gauge(tick, rate));
    return (
      <>
        <SideScene view={view} recording={recording}>
          {presses.map((press) => {
            const { first, last } = press;
            const frame = frameAt(recording, Math.min(last.index, Math.max(first - 1, now)));
            const refused = isRefused(press);
            const x = view.worldAt(gauge((first + last.index) / 2, 0))[0];
            const tone = refused && now >= first ? 'loss' : stanceOf(frame);
            return (
              <>
                <Player view={view} recording={recording} frame={frame} x={x} ghost={now < first} tone={tone} />
                {now >= last.index && (
                  <Label {...outcomeOf(press)} room={column} at={view.at(x, frame.top)} tone={tone} />
                )}
              </>
            );
          })}
        </SideScene>
        <Boxes boxes={presses.map(({ first, last }) => keyBar(first, last.index))} tone="ducked" />
        <Boxes
          boxes={presses.flatMap(({ ignored: [from, ...rest] }) =>
            from ? keyBar(from.index, from.index + rest.length) : [],
          )}
          tone="loss"
        />
        {presses.map((press) => (
          <Label
            text={isRefused(press) ? 'ignored' : press.reason ? 'delayed' : 'duck held'}
            short=""
            room={keyBar(press.first, press.last.index).width}
            at={[gauge((press.first + press.last.index) / 2, 0)[0], under.y + 14]}
            side="centre"
            tone="card"
            crowded="fixed"
            bare
          />
        ))}
        <Area points={[gauge(0, 0), ...curve, gauge(now, 0)]} tone="ducked" opacity={0.18} />
        <Line points={curve} tone="ducked" width={2} />
        <Line points={[gauge(0, 0), gauge(recording.last, 0)]} />
        <Line points={[gauge(0, LOWEST_DUCK_RATE), gauge(recording.last, LOWEST_DUCK_RATE)]} tone="loss" dashed />
        <Label
          text="duck rate"
          at={shifted(gauge(0, LOWEST_DUCK_RATE), 2, 0)}
          side="above-right"
          gap={4}
          tone="ducked"
          bare
        />
        <Label
          text="too tired to duck"
          at={shifted(gauge(0, LOWEST_DUCK_RATE / 2), 2, 0)}
          side="right"
          gap={4}
          tone="loss"
          face="plain"
          crowded="fixed"
          bare
        />
      </>
    );
  },

  table: ({ recording, rates }) => frameTable(recording, { 'duck rate': ({ index }) => rates[index] ?? 0 }),
});
