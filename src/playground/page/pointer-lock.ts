/** Browsers refuse the mouse for a little over a second after Esc. */
const COOLDOWN_MSEC = 2000;

/** An iPad has no pointer lock, even with a trackpad. */
export const HAS_POINTER_LOCK = 'requestPointerLock' in Element.prototype;

function request(element: HTMLElement, options?: PointerLockOptions): Promise<void> {
  // Older browsers return nothing, and answer with an event.
  return (
    element.requestPointerLock(options) ??
    new Promise((resolve, reject) => {
      document.addEventListener('pointerlockchange', () => resolve(), { once: true });
      document.addEventListener('pointerlockerror', reject, { once: true });
    })
  );
}

/** Takes the mouse, and says whether its input is raw: free of the system's speed and acceleration. */
export async function lockPointer(element: HTMLElement): Promise<boolean> {
  let understood = false;
  try {
    await request(element, {
      // A browser that does not know this option never reads it.
      get unadjustedMovement(): boolean {
        understood = true;
        return true;
      },
    });
    return understood;
  } catch (error) {
    if ((error as DOMException).name !== 'NotSupportedError') throw error;
    await request(element);
    return false;
  }
}

export function whyRefused(msecSinceRelease: number): string {
  return msecSinceRelease < COOLDOWN_MSEC
    ? 'The browser keeps the mouse for a moment after Esc: try again.'
    : 'The browser would not hand over the mouse. Check that this site may use it, and that the page has a tab of its own. “Watch” needs no mouse.';
}
