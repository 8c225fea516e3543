export const MAX_FRAMES = 1_000_000;
export const MAX_BRUSHES = 10_000;
/** In a snapshot. Holding the trigger of any weapon keeps fewer than this in the air. */
export const MAX_MISSILES = 256;
export const MAX_FRAME_MSEC = 1000;
export const MAX_REPLAY_SECONDS = 10;
/** Far beyond any map or setting, and small enough that no product of two overflows. */
export const MAX_MAGNITUDE = 1_000_000_000;
