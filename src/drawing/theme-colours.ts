import type { Theme, Tone } from './palette.ts';

/** One colour per quantity, as [light, dark]. Pages, figures and exported pictures all take them from here. */
export const PALETTE = {
  paper: ['#faf8f4', '#14171c'],
  card: ['#ffffff', '#1b1f26'],
  ink: ['#1d2229', '#e9e6e0'],
  muted: ['#5d6673', '#9aa3b0'],
  line: ['#e4e0d8', '#2f353f'],
  wash: ['#f1efe9', '#252a33'],
  solid: ['#d9d5cd', '#333a45'],
  sky: ['#5b9fe6', '#0b1020'],
  haze: ['#f3f1ec', '#39445c'],
  ground: ['#e6e1d6', '#434b59'],
  wall: ['#cdd3dc', '#566178'],
  velocity: ['#0b66c3', '#62b0ff'],
  wish: ['#b85200', '#ffa14f'],
  gain: ['#08795a', '#45d0a0'],
  loss: ['#c22f3e', '#ff7f8a'],
  standing: ['#56657a', '#a5b4c9'],
  'in-duck': ['#946800', '#f0c44c'],
  ducked: ['#7a49c9', '#bd9bff'],
  // These colours are only for what a writer adds: their words, and the state that they pinned.
  pen: ['#b3157f', '#ff8fd4'],
  ghost: ['#00778a', '#4fd3e6'],
  // These stand for no quantity: they are the light on the ground, and the player's body and clothes.
  lit: ['#f6f3ed', '#59636f'],
  shadow: ['#3d3a35', '#000000'],
  skin: ['#e3b088', '#dcab85'],
  'skin-shade': ['#c08c66', '#a97e5f'],
  cloth: ['#a3adbd', '#74829a'],
  'cloth-shade': ['#7e899b', '#505c70'],
  leather: ['#39424f', '#cfd5de'],
  hair: ['#4a382d', '#54402f'],
} as const;

export function colourIn(theme: Theme, tone: Tone): string {
  return PALETTE[tone][theme === 'light' ? 0 : 1];
}
