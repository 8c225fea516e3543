import type { VNode } from 'preact';
import { Arrow } from '../../../drawing/arrow.tsx';
import { fixed } from '../../../drawing/format.ts';
import { type Box, pointIn, shifted } from '../../../drawing/geometry.ts';
import { Label } from '../../../drawing/label.tsx';
import type { Tone } from '../../../drawing/palette.ts';
import { Player } from '../../../drawing/player.tsx';
import { SideScene } from '../../../drawing/side-scene.tsx';
import { Trail } from '../../../drawing/trail.tsx';
import { sideView } from '../../../drawing/view.ts';
import { frameAt, type Recording } from '../../../recording/recording.ts';

/** The game, or one of its faulty ports. */
export interface Version {
  title: string;
  short: string;
  /** The line of code that makes this version what it is. */
  rule: string;
  tone: Tone;
  recording: Recording;
}

/** The units between two players at which both can be named. */
const NAME_ROOM = 40;

interface RaceProps {
  box: Box;
  /** The versions to race. The first is drawn in front. */
  versions: [Version, ...Version[]];
  now: number;
}

/** All the jumps over one floor, at a fixed scale. A player who flies out of the picture leaves a faint copy at its edge. */
export function PortRace({ box, versions, now }: RaceProps): VNode {
  const view = sideView(box, { across: [-22, Infinity], up: [-12, 150], follow: 0 });
  const edge = view.across[1] - 36;
  return (
    <SideScene view={view} recording={versions[0].recording}>
      {versions.toReversed().map(({ recording, tone, short }, layer) => {
        const current = frameAt(recording, now);
        const shown = recording.frames.findLast(({ index, x }) => index <= now && x <= edge) ?? current;
        const gone = shown !== current;
        // A player who is behind another goes unnamed, as the name would seem to belong to the one in front.
        const inFront = versions.slice(0, versions.length - 1 - layer);
        const covered = inFront.some((other) => Math.abs(frameAt(other.recording, now).x - current.x) < NAME_ROOM);
        const waist = (shown.feet + shown.top) / 2;
        return (
          <>
            <Trail frames={recording.frames} at={({ x, feet }) => view.at(x, feet)} now={now} tone={tone} />
            <Player view={view} recording={recording} frame={shown} tone={tone} ghost={gone} />
            {gone && <Arrow from={view.at(shown.x, waist)} to={view.at(edge + 34, waist)} tone={tone} width={3} />}
            {!covered && (
              <Label
                text={gone ? `on to ${fixed(current.x)} u` : short}
                at={view.at(shown.x, shown.top)}
                tone={tone}
                crowded="hide"
              />
            )}
          </>
        );
      })}
    </SideScene>
  );
}

/** A line for each version: its name, its push and its present speed. */
export function PortRules({ box, versions, now }: RaceProps): VNode {
  const text = { gap: 0, crowded: 'fixed', bare: true } as const;
  const lines = versions.map(({ title, short, rule, tone, recording }, row) => {
    const at = (share: number) => pointIn(box, share, (row + 0.5) / versions.length);
    return (
      <>
        <Label
          text={title}
          short={short}
          room={0.32 * box.width}
          at={shifted(at(0), 8, 0)}
          side="right"
          tone={tone}
          {...text}
        />
        <Label
          text={`push = ${rule}`}
          short={rule}
          room={0.45 * box.width}
          at={at(0.34)}
          side="right"
          face="plain"
          tone={tone}
          {...text}
        />
        <Label
          text={`${fixed(frameAt(recording, now).speed)} u/s`}
          at={shifted(at(1), -8, 0)}
          side="left"
          face="number"
          tone={tone}
          {...text}
        />
      </>
    );
  });
  return <>{lines}</>;
}
