import type { VNode } from 'preact';
import { type Point, px } from '../../drawing/geometry.ts';
import { colour } from '../../drawing/palette.ts';
import { Dots, Marker } from '../../drawing/shapes.tsx';
import type { Triple } from '../../movement/run.ts';
import type { Shot } from '../../recording/surroundings.ts';

interface ShotsProps {
  shots: readonly Shot[];
  at(point: Triple): Point;
  /** Pixels per unit. */
  scale: number;
}

/** Each missile with a dot for every server tick, and the reach of its blast, which fades. */
export function Shots({ shots, at, scale }: ShotsProps): VNode {
  function head({ path, blast }: Shot): VNode {
    const point = at(path.at(-1) as Triple);
    return (
      <>
        {blast && (
          <circle
            cx={px(point[0])}
            cy={px(point[1])}
            r={px(blast.radius * scale)}
            fill={colour('loss')}
            fill-opacity={(0.14 * (1 - blast.age)).toFixed(3)}
          />
        )}
        <Marker at={point} tone="loss" size={blast ? 10 : 7} />
      </>
    );
  }
  return (
    <>
      <Dots points={shots.flatMap(({ path }) => path.map(at))} tone="loss" opacity={0.5} />
      {shots.map(head)}
    </>
  );
}
