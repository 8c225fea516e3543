export const MAX_FRAMES = 1_000_000;
export const MAX_BRUSHES = 10_000;
/** The most missiles that a snapshot may hold. Holding the trigger of any weapon keeps fewer in the air. */
export const MAX_MISSILES = 256;
export const MAX_FRAME_MSEC = 1000;
export const MAX_REPLAY_SECONDS = 10;
/** The largest number that a run may hold. It is beyond any map or setting, and no product of two overflows. */
export const MAX_MAGNITUDE = 1_000_000_000;
