import { ease } from '../../mechanics/ease.ts';
import { liftStart } from '../../mechanics/lift-start.ts';
import { Vector } from '../../vector.ts';
import type { Hull } from '../../world/hull.ts';
import { DUCK_MSEC, RISE_MSEC, washoi } from './facts.ts';
import { BOXES, type BoxName } from './hulls.ts';
import type { WashoiSimulation } from './simulation.ts';
import { isSwimming } from './water.ts';

const raised = new Vector();

export function isDucked({ player, input }: WashoiSimulation): boolean {
  return input.duck || player.sliding || player.keptLow;
}

/** The box that meets ladders, pads and teleporters. */
export function stanceBox(sim: WashoiSimulation): Hull {
  return BOXES[sim.manual ? sim.player.box : wantedBox(sim)];
}

function wantedBox({ player, input, keys }: WashoiSimulation): BoxName {
  if (isSwimming(player) && (keys.any || input.jump || input.duck)) return 'swimming';
  return input.duck || player.sliding ? 'ducked' : 'standing';
}

/** Under the manual's rules the stance box meets solids too, so it changes only where there is room. */
export function changeBox(sim: WashoiSimulation): void {
  const { player } = sim;
  const wanted = wantedBox(sim);
  if (!takeBox(sim, wanted) && wanted === 'standing') takeBox(sim, 'ducked');
  player.keptLow = player.box !== wanted && !isSwimming(player);
  player.ducked = isDucked(sim);
}

function takeBox({ solids, player }: WashoiSimulation, name: BoxName): boolean {
  if (name === player.box) return true;
  const { origin } = player;
  const [old, box] = [BOXES[player.box], BOXES[name]];
  if (!solids.fits(box, origin)) {
    // A swimmer's box is shorter below as well, so growing may take lifting the feet out of the floor.
    const legs = old.bottom - box.bottom;
    if (legs <= 0 || !solids.fits(box, raised.above(solids.traceVertical(old, origin, -legs).end, legs))) return false;
    origin.copy(raised);
  }
  player.box = name;
  return true;
}

/** Picks a box that fits at the start, since a run may begin in a low gap. */
export function chooseFirstBox({ solids, player }: WashoiSimulation): void {
  const boxes: BoxName[] = player.ducked ? ['ducked'] : ['standing', 'ducked'];
  if (isSwimming(player)) boxes.push('swimming');
  for (const box of boxes) {
    player.box = box;
    liftStart(solids, BOXES[box], player.origin);
    if (solids.fits(BOXES[box], player.origin)) return;
  }
}

/** The box changes at once; only the view takes time. */
export function easeView({ player, input }: WashoiSimulation): void {
  if (!player.ducked && player.duckProgress === 0) return;
  const { standing, ducked } = washoi.body;
  const change = player.ducked ? input.msec / DUCK_MSEC : -input.msec / RISE_MSEC;
  player.duckProgress = Math.min(1, Math.max(0, player.duckProgress + change));
  player.viewZ = standing.eye + (ducked.eye - standing.eye) * ease(player.duckProgress);
}
