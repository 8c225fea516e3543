/** These settings switch off Washoi's ledge grab and slide, which would hide what a plain jump or duck does. */
export const NO_PARKOUR = { ledgeReach: 0, slideMinSpeed: 2000 };
