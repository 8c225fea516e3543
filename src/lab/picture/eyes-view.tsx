import type { VNode } from 'preact';
import { type Box, inset } from '../../drawing/geometry.ts';
import { Eyes } from '../../eyes/eyes.tsx';
import { USUAL_MOUSE } from '../../my-game/my-game.ts';
import { useReader } from '../../viewer/hooks/use-reader.ts';
import { useEditor } from '../editor.ts';
import { nearest } from './nearest.ts';
import { Omitted } from './omitted.tsx';
import type { Subject } from './subject.ts';

const BELOW_GAUGE = 56;

/** Only the editor uses the reader's own mouse: an embed or an exported picture is the same for everyone. */
export function EyesView({ box, subject }: { box: Box; subject: Subject }): VNode {
  const { recording, now, world, shots, framing } = subject;
  const { mouse } = useReader(useEditor() ? 'article' : 'embed', () => {});
  const drawn = nearest([...world], framing.focus);
  return (
    <>
      <Eyes
        recording={recording}
        now={now}
        box={box}
        mouse={{ ...USUAL_MOUSE, ...mouse }}
        surroundings={{ world: drawn, shots }}
      />
      <Omitted box={inset(box, { top: BELOW_GAUGE })} drawn={drawn.length} inSight={world.length} />
    </>
  );
}
