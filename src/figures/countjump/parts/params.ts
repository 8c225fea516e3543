import { speedSlider } from '../../common-params.ts';
import { type Choice, type Slider, slider, toggle } from '../../params.ts';

export function prestrafeSpeed(speed: number): Slider {
  return speedSlider({ label: 'Prestrafe', min: 250, max: 278.8, step: 0.1, default: speed });
}

export function blockWidth(width: number): Slider {
  return slider({
    label: 'Block',
    unit: 'u',
    min: 220,
    max: 290,
    limits: [100, 360],
    step: 1,
    default: width,
    tucked: true,
  });
}

export function fastestTurn(changes: Partial<Slider> & Pick<Slider, 'default'>): Slider {
  return slider({ label: 'Fastest turn', unit: '°/frame', min: 0.5, max: 7, step: 0.1, tone: 'wish', ...changes });
}

export const GROUND_KEYS: Choice<boolean> = toggle({
  label: 'Strafe on ground frames too',
  default: false,
  tucked: true,
});
