import type { Playground } from '../playground.ts';
import { CourseView } from '../view/course-view.ts';
import { mark, part } from './dom.ts';
import { Hud } from './hud.ts';

/** Runs the playground on the display's frames, and asks for none while it is paused. */
export class Screen {
  private readonly playground: Playground;
  private readonly stop: () => void;
  private readonly hud = new Hud();
  private view: CourseView | undefined;
  private requested = false;
  private lastTime: number | undefined;

  /** `stop` is called when a demonstration comes to its end, and when the picture is lost. */
  constructor(playground: Playground, stop: () => void) {
    this.playground = playground;
    this.stop = stop;
    // The signs are lettered once, so their font has to be there first.
    const open = (): void => this.open(part('canvas'));
    document.fonts.load(`700 16px ${getComputedStyle(part('canvas')).fontFamily}`).then(open, open);
    new MutationObserver(() => this.wake()).observe(document.documentElement, { attributeFilter: ['data-theme'] });
  }

  /** Starts again on a new canvas, because the old one would only hand back its lost context. */
  reopen(): void {
    const canvas = part('canvas').cloneNode() as HTMLCanvasElement;
    part('canvas').replaceWith(canvas);
    this.open(canvas);
  }

  wake(): void {
    if (this.requested || document.hidden) return;
    this.requested = true;
    requestAnimationFrame((time) => this.frame(time));
  }

  private open(canvas: HTMLCanvasElement): void {
    const context = canvas.getContext('webgl2', { antialias: true, alpha: false, powerPreference: 'high-performance' });
    mark(part('playground'), 'webgl', context ? 'working' : 'none');
    if (!context) return;
    const view = new CourseView(context);
    this.view = view;
    const fit = (): void => {
      view.resize(canvas.clientWidth, canvas.clientHeight);
      // Resizing has cleared the canvas, so it is painted at once.
      this.paint();
    };
    new ResizeObserver(fit).observe(canvas);
    canvas.addEventListener('webglcontextlost', () => {
      mark(part('playground'), 'webgl', 'lost');
      if (document.fullscreenElement) document.exitFullscreen();
      this.stop();
    });
    canvas.addEventListener('webglcontextrestored', () => canvas.isConnected && this.reopen());
  }

  private frame(time: number): void {
    const { playground } = this;
    const wasRunning = playground.running;
    this.requested = false;
    playground.tick(time - (this.lastTime ?? time));
    this.lastTime = playground.running ? time : undefined;
    this.hud.show(playground);
    this.paint();
    if (playground.running) this.wake();
    else if (wasRunning) this.stop();
  }

  private paint(): void {
    this.view?.paint(this.playground, document.documentElement.dataset['theme'] === 'dark' ? 'dark' : 'light');
  }
}
