import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, clamp } from '../../../drawing/geometry.ts';
import { KeepClear, Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { hullBox, Player } from '../../../drawing/player.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView } from '../../../drawing/view.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

/** The game, or one of its faulty ports. */
interface Version {
  name: string;
  tone: Tone;
  recording: Recording;
}

/** The fewest and most units in sight, and those beyond the game's landing that hold a player who flies on. */
const [LEAST_SEEN, MOST_SEEN, BEYOND] = [280, 400, 96];

interface RaceProps {
  box: Box;
  /** The versions to race. The first is drawn in front. */
  versions: [Version, ...Version[]];
  now: number;
}

/** All the jumps over one floor. A player who flies out of the picture leaves a faint copy at its edge. */
export function PortRace({ box, versions, now }: RaceProps): VNode {
  const needed = clamp(frameAt(versions[0].recording, Infinity).x + BEYOND, LEAST_SEEN, MOST_SEEN);
  const seen = Math.max(needed, (box.width * 148) / box.height);
  const view = sideView(box, { across: [-18, seen - 18], up: [-10, 138] });
  const edge = view.across[1] - 36;
  return (
    <SideScene view={view} recording={versions[0].recording}>
      {versions.toReversed().map(({ recording, tone, name }) => {
        const current = frameAt(recording, now);
        const shown = recording.frames.findLast(({ index, x }) => index <= now && x <= edge) ?? current;
        const gone = shown !== current;
        const waist = (shown.feet + shown.top) / 2;
        return (
          <>
            <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} tone={tone} />
            <Player view={view} recording={recording} frame={shown} tone={tone} ghost={gone} />
            <KeepClear box={hullBox(view, recording, shown)} />
            {gone && <Arrow from={view.at(shown.x, waist)} to={view.at(edge + 34, waist)} tone={tone} width={3} />}
            <Label text={`${name}\n${fixed(current.speed)} u/s`} at={view.at(shown.x, shown.top)} tone={tone} />
          </>
        );
      })}
    </SideScene>
  );
}
