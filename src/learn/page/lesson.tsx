import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { fixed } from '../../drawing/format.ts';
import { EyesPicture } from '../../eyes/eyes.tsx';
import { centimetresFor, type Mouse } from '../../my-game/my-game.ts';
import { lockPointer } from '../../playground/page/pointer-lock.ts';
import type { Preferences } from '../../playground/preferences.ts';
import { frameAt, frameByTime } from '../../recording/recording.ts';
import { judge, type Result } from '../judge.ts';
import { Practice } from '../practice.ts';
import { promptFor } from '../prompt.ts';
import type { Rules } from '../rules.ts';
import { demonstrate, sweepOf } from '../show.ts';
import { PACES, type Step } from '../steps.ts';
import { Thumb } from '../thumb.ts';
import { driveWithMouse, listenToJumpKey, wordsFor } from './hands.ts';
import { Overhead } from './overhead.tsx';
import { Pad } from './pad.tsx';
import { Score } from './score.tsx';
import { useFrames } from './use-frames.ts';

const PACE_NAMES = ['Slow motion', 'Quicker', 'Full speed'];
/** The demonstration rests for this long before it plays again. */
const REST_MSEC = 700;
/** The demonstration's sweep takes this share of the pad's width, up to this many pixels. */
const PAD_SWEEP = { share: 0.4, most: 200 };

/** How the browser handed over the mouse: raw, through the system's speed and acceleration, or not at all. */
export type Lock = 'raw' | 'system' | 'refused';

interface LessonProps {
  rules: Rules;
  step: Step;
  mouse: Mouse;
  preferences: Preferences;
  pad: boolean;
  /** The number of the pace to play at. */
  level: number;
  /** How many of the step's paces have been passed. */
  passed: number;
  onPass(passed: number): void;
  onNext(): void;
  onLevel(level: number): void;
  onLock(lock: Lock): void;
}

/** One step: shown in first person, then tried and scored until it is passed at full speed. */
export function Lesson(props: LessonProps): VNode {
  const { rules, step, mouse, preferences, pad, level, passed, onPass, onNext, onLevel, onLock } = props;
  const shown = useMemo(() => demonstrate(rules, step), [rules, step]);
  const practice = useMemo(() => new Practice(rules, step), [rules, step]);
  const thumb = useMemo(() => new Thumb(practice), [practice]);
  const words = useMemo(() => wordsFor(preferences, pad), [preferences, pad]);
  const [trying, setTrying] = useState(false);
  const [playing, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [result, setResult] = useState<Result>();
  const [judgedLevel, setJudgedLevel] = useState(0);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const stage = useRef<HTMLDivElement>(null);
  const freesPointer = useRef(false);
  const watchedMsec = useRef(0);
  const pace = PACES[level] ?? 1;
  const done = passed >= PACES.length;
  const { recording: guide } = shown.recorder;

  useLayoutEffect(() => {
    const element = stage.current as HTMLElement;
    const observer = new ResizeObserver(() => setSize({ width: element.clientWidth, height: element.clientHeight }));
    observer.observe(element);
    const followLock = (): void => setTrying(document.pointerLockElement === element);
    document.addEventListener('pointerlockchange', followLock);
    return () => {
      observer.disconnect();
      document.removeEventListener('pointerlockchange', followLock);
    };
  }, []);

  useLayoutEffect(() => {
    if (!trying) return undefined;
    const stop = pad
      ? step.hops && listenToJumpKey(preferences, (down) => thumb.jump(down))
      : driveWithMouse(practice, preferences);
    return () => {
      if (stop) stop();
      thumb.jump(false);
      practice.buttons.releaseAll();
      practice.reset();
    };
  }, [trying, practice, preferences.bindings]);

  function finish(next: Result): void {
    setResult(next);
    setJudgedLevel(level);
    if (!next.passed) return;
    onPass(level + 1);
    const isLast = level === PACES.length - 1;
    onLevel(isLast ? level : level + 1);
    // The reader needs the pointer to go on, but not if they are only playing a passed step again.
    freesPointer.current = isLast && !done && !pad;
  }

  useFrames(trying || playing, (elapsed) => {
    if (!trying) {
      const length = 1000 * frameAt(guide, Infinity).time + REST_MSEC * pace;
      watchedMsec.current = (watchedMsec.current + elapsed * pace) % length;
      return true;
    }
    const { phase } = practice;
    thumb.tick(elapsed * pace);
    const ended = practice.tick(elapsed, pace);
    if (ended) finish(judge(ended, shown, words));
    // This waits until the hands are still, as a rolling wheel or a held jump key would scroll the page.
    if (freesPointer.current && practice.phase === 'ready') document.exitPointerLock();
    return phase === 'going' || phase !== practice.phase;
  });

  function begin({ currentTarget }: Event): void {
    // A focused button would take the jump key for a click.
    (currentTarget as HTMLElement).blur();
    freesPointer.current = false;
    stage.current?.scrollIntoView({ block: 'nearest' });
    if (pad) setTrying(true);
    else
      lockPointer(stage.current as HTMLElement).then(
        (isRaw) => onLock(isRaw ? 'raw' : 'system'),
        () => onLock('refused'),
      );
  }

  const { recording } = practice.go.recorder;
  const sweep = sweepOf(shown);
  const now = trying ? recording.last : frameByTime(guide, watchedMsec.current / 1000);
  const prompt = trying ? promptFor(practice, words) : `Watch · ${PACE_NAMES[level]?.toLowerCase()}`;
  const centimetres = centimetresFor(sweep, mouse);
  const padPixels = Math.min(PAD_SWEEP.most, PAD_SWEEP.share * size.width);
  return (
    <section class="lesson" aria-label={step.title} data-phase={trying ? practice.phase : 'watching'}>
      <p class="instruction">
        {step.instruction(rules, words)}{' '}
        {step.strafes && !pad && (
          <>
            A sweep is about {fixed(sweep)}°, or {fixed(centimetres, centimetres < 10 ? 1 : 0)} cm with{' '}
            <button type="button" class="link" data-choose-game="mouse">
              your mouse settings
            </button>
            .
          </>
        )}
      </p>
      <div class="view" ref={stage}>
        {size.width > 0 &&
          (trying && pad ? (
            <Pad
              thumb={thumb}
              degreesPerPixel={sweep / padPixels}
              hops={step.hops}
              isGoing={practice.phase === 'going'}
            >
              <Overhead recording={recording} guide={guide} {...size} />
            </Pad>
          ) : (
            <EyesPicture recording={trying ? recording : guide} now={now} mouse={mouse} {...size} />
          ))}
        <p class="prompt">{prompt}</p>
      </div>
      <Score result={result} step={step} quickens={level > judgedLevel} />
      <div class="buttons">
        {done && (
          <button type="button" class="primary" onClick={onNext}>
            {step.strafes && step.hops ? 'Finish' : 'Next step'}
          </button>
        )}
        {trying && pad && (
          <button
            type="button"
            onClick={() => {
              setTrying(false);
              setPlaying(true);
            }}
          >
            Watch again
          </button>
        )}
        {trying && !pad && <span>Esc frees the mouse.</span>}
        {!trying && (
          <button type="button" class={done ? '' : 'primary'} onClick={begin}>
            {done ? 'Try again' : 'Try it'}
          </button>
        )}
        {!trying && (
          <button type="button" onClick={() => setPlaying(!playing)}>
            {playing ? 'Pause' : 'Watch'}
          </button>
        )}
        <fieldset class="paces" aria-label="Speed of the game">
          {PACE_NAMES.map((name, index) => (
            <button type="button" aria-pressed={index === level} onClick={() => onLevel(index)}>
              {index < passed && (
                <span class="tick" role="img" aria-label="passed">
                  ✓{' '}
                </span>
              )}
              {name}
            </button>
          ))}
        </fieldset>
      </div>
    </section>
  );
}
