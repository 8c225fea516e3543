import type { VNode } from 'preact';
import { Handle } from '../../../drawing/handle.tsx';
import type { Staircase } from '../../../techniques/stairs.ts';
import { ClimbScene, type ClimbSceneProps } from './stair-scene.tsx';

/** How far along its step the handle sits, clear of the landing. */
const HANDLE_OFFSET = 22;

interface EditableClimbProps extends ClimbSceneProps {
  stairs: Staircase & { offset: number };
}

/** A climb with handles for the first tap and the size of the steps. */
export function EditableClimb(props: EditableClimbProps): VNode {
  const { view, stairs } = props;
  const lift = view.at(stairs.offset, 0);
  // The handle sits on a high step, which moves furthest and so allows a finer drag.
  const held = Math.min(stairs.steps, 6);
  const edge = view.at(held * stairs.tread + HANDLE_OFFSET, held * stairs.rise);
  return (
    <>
      <ClimbScene {...props} measured />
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
    </>
  );
}
