import { count, fixed, signed } from '../../drawing/format.ts';
import { clamp } from '../../drawing/geometry.ts';
import type { Command } from '../../movement/run.ts';
import { stanceOf } from '../../recording/frame.ts';
import { columnOf, frameAt } from '../../recording/recording.ts';
import type { Attempt } from '../attempt.ts';
import { frameWord, type Report } from '../coach/coach.ts';
import { strafeGuide } from '../coach/strafe-guide.ts';
import { inputName } from '../input/bindings.ts';
import { actsIn } from '../input/command.ts';
import type { Playground } from '../playground.ts';
import { mark, part, write } from './dom.ts';

/** The strafe guide shows this many degrees to each side. */
const GUIDE_SPAN = 30;
/** A key stays lit for this many frames, or a notch of the wheel would never be seen. */
const AFTERGLOW = 4;

const KEYS: Record<string, (command: Command) => unknown> = {
  forward: ({ forward = 0 }) => forward > 0,
  back: ({ forward = 0 }) => forward < 0,
  left: ({ side = 0 }) => side < 0,
  right: ({ side = 0 }) => side > 0,
  jump: ({ jump }) => jump,
  duck: ({ duck }) => duck,
};

const STATS: Record<string, (report: Report) => string> = {
  distance: ({ distance }) => fixed(distance, 1),
  height: ({ height }) => fixed(height, 1),
  prestrafe: ({ prestrafe }) => fixed(prestrafe),
  gain: ({ gain }) => signed(gain),
  strafes: ({ strafes }) => String(strafes),
  sync: ({ sync }) => `${fixed(100 * sync)}%`,
  efficiency: ({ efficiency }) => `${fixed(100 * efficiency)}%`,
};

function healthOf({ game, recording, last }: Attempt): number | undefined {
  return game.columns.includes('health') ? Math.max(0, columnOf(recording, last, 'health')) : undefined;
}

function cueOf({ attempt, preferences, waiting, demonstration }: Playground): string {
  const { coach, game } = attempt;
  if (waiting) return demonstration?.run.commands[0]?.jump ? 'Jump to set off' : 'Press a move key to set off';
  if (healthOf(attempt) === 0) {
    const key = preferences.bindings.restart.find(Boolean);
    return key ? `You died. ${inputName(key, preferences.keyNames)} restarts.` : 'You died.';
  }
  if (coach.cue === undefined) return '';
  return coach.cue === 0 ? 'Now: let go of duck and jump' : `Jumpbug in ${count(coach.cue, frameWord(game))}`;
}

function statusOf({ attempt, game, mine, slow, weapon, driver }: Playground): string {
  const health = healthOf(attempt);
  const details = [
    mine.name,
    actsIn(game, 'weapon') && driver === 'player' && weapon,
    health !== undefined && `${fixed(health)} health`,
    slow && 'slow motion',
  ];
  return details.filter(Boolean).join(' · ');
}

/** What is written over the course. It touches only what has changed. */
export class Hud {
  private readonly parts = new Map<string, HTMLElement>();
  private report: Report | undefined;

  show(playground: Playground): void {
    const { attempt, mine, place, driver } = playground;
    const { last, recording } = attempt;
    const here = (driver === 'player' && place.neighbourAt?.(last)) || place;
    const change = last.speed - frameAt(recording, last.index - AFTERGLOW).speed;
    mark(this.part('hud'), 'frame', attempt.played);
    write(this.part('place'), here.title);
    write(this.part('status'), statusOf(playground));
    write(this.part('missing'), here.lacks(mine));
    write(this.part('speed'), fixed(last.speed));
    mark(this.part('speed'), 'trend', Math.abs(change) < 0.3 ? 0 : Math.sign(change));
    write(this.part('stance'), stanceOf(last));
    mark(this.part('stance'), 'stance', stanceOf(last));
    write(this.part('ground'), last.onGround ? 'on ground' : 'off ground');
    mark(this.part('ground'), 'down', last.onGround);
    write(this.part('cue'), cueOf(playground));
    mark(this.part('cue'), 'now', attempt.coach.cue === 0);
    const recent = recording.frames.slice(-AFTERGLOW);
    for (const [key, isDown] of Object.entries(KEYS)) {
      const frames = key === 'jump' || key === 'duck' ? recent : [last];
      mark(
        this.part(`key-${key}`),
        'down',
        frames.some(({ command }) => isDown(command)),
      );
    }
    this.showGuide(playground);
    if (attempt.coach.report !== this.report) this.showReport(attempt.coach.report);
  }

  private part(name: string): HTMLElement {
    const element = this.parts.get(name) ?? part(name);
    this.parts.set(name, element);
    return element;
  }

  private showGuide({ attempt: { simulation, last }, preferences, driver }: Playground): void {
    const guide = preferences.guide && driver === 'player' ? strafeGuide(simulation, last.command) : undefined;
    const strip = this.part('guide');
    mark(strip, 'shown', guide !== undefined);
    if (!guide) return;
    const across = (turn: number): string =>
      `${(50 - (50 * clamp(turn, -GUIDE_SPAN, GUIDE_SPAN)) / GUIDE_SPAN).toFixed(1)}%`;
    const [left, right] = [Math.max(guide.from, guide.to), Math.min(guide.from, guide.to)];
    strip.style.cssText = `--left:${across(left)};--right:${across(right)};--best:${across(guide.best)}`;
  }

  private showReport(report: Report | undefined): void {
    this.report = report;
    this.part('report').hidden = !report;
    write(this.part('verdict'), report?.verdict.text ?? '');
    if (!report) return;
    mark(this.part('verdict'), 'good', report.verdict.good);
    for (const [name, text] of Object.entries(STATS)) write(this.part(name), text(report));
  }
}
