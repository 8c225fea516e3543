import type { Playground } from '../playground.ts';
import { CourseView } from '../view/course-view.ts';
import { mark, part } from './dom.ts';
import { Hud } from './hud.ts';

/** Runs the playground on the display's frames, and asks for none while it is paused. */
export class Screen {
  private readonly playground: Playground;
  private readonly finished: () => void;
  private readonly hud = new Hud();
  private view: CourseView | undefined;
  private requested = false;
  private lastTime: number | undefined;

  /** `finished` is called when a demonstration comes to its end. */
  constructor(playground: Playground, finished: () => void) {
    this.playground = playground;
    this.finished = finished;
    // The signs are lettered once, so their font has to be there first.
    const open = (): void => this.open(part('canvas'));
    document.fonts.load(`700 16px ${getComputedStyle(part('canvas')).fontFamily}`).then(open, open);
  }

  wake(): void {
    if (this.requested || document.hidden) return;
    this.requested = true;
    requestAnimationFrame((time) => this.frame(time));
  }

  private open(canvas: HTMLCanvasElement): void {
    const context = canvas.getContext('webgl2', { antialias: true, alpha: false, powerPreference: 'high-performance' });
    mark(part('playground'), 'webgl', context !== null);
    if (!context) return;
    const view = new CourseView(context);
    const fit = (): void => {
      view.resize(canvas.clientWidth, canvas.clientHeight);
      // At once, because resizing has cleared the canvas.
      this.paint();
    };
    this.view = view;
    new ResizeObserver(fit).observe(canvas);
    canvas.addEventListener('webglcontextrestored', fit);
    new MutationObserver(() => this.wake()).observe(document.documentElement, { attributeFilter: ['data-theme'] });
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
    else if (wasRunning) this.finished();
  }

  private paint(): void {
    this.view?.paint(this.playground, document.documentElement.dataset['theme'] === 'dark' ? 'dark' : 'light');
  }
}
