import type { VNode } from 'preact';
import { brief } from '../../../drawing/format.ts';
import { pointIn } from '../../../drawing/geometry.ts';
import { Handle } from '../../../drawing/handle.tsx';
import { Label } from '../../../drawing/label.tsx';
import type { View } from '../../../drawing/view.ts';
import type { Climb, Staircase } from '../../../techniques/stairs.ts';
import { ClimbScene } from './stair-scene.tsx';

/** How far along its step the handle sits, clear of the landing. */
const HANDLE_OFFSET = 22;

interface EditableClimbProps {
  view: View;
  climb: Climb;
  stairs: Staircase & { offset: number };
  now: number;
}

/** A climb with handles for the first tap and the size of the steps. */
export function EditableClimb({ view, climb, stairs, now }: EditableClimbProps): VNode {
  const lift = view.at(stairs.offset, 0);
  // The handle sits on a high step, which moves furthest and so allows a finer drag.
  const held = Math.min(stairs.steps, 6);
  const edge = view.at(held * stairs.tread + HANDLE_OFFSET, held * stairs.rise);
  return (
    <>
      <ClimbScene view={view} climb={climb} stairs={stairs} now={now} marks="offsets" />
      {view.across[0] < 0 && view.up[0] < 0 && (
        <Handle
          at={lift}
          label="First lift"
          tone="in-duck"
          across="offset"
          valuesAt={(point) => ({ offset: view.worldAt(point)[0] })}
        />
      )}
      {view.across[1] > held * stairs.tread + HANDLE_OFFSET && view.up[1] > held * stairs.rise && (
        <Handle
          at={edge}
          label="Size of the steps"
          across="tread"
          up="rise"
          valuesAt={(point) => {
            const [across, up] = view.worldAt(point);
            return { tread: (across - HANDLE_OFFSET) / held, rise: up / held };
          }}
        />
      )}
      <Label
        text={`tread ${brief(stairs.tread)}, rise ${brief(stairs.rise)}`}
        at={pointIn(view.box, 1, 1)}
        side="above-left"
        face="plain"
        tone="ink"
        crowded="hide"
        bare
      />
    </>
  );
}
