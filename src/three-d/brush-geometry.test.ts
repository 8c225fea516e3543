import { Color, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { brushGeometry } from './brush-geometry.ts';

/** Right only if the surface is closed and every triangle faces outward. */
function volumeOf(brush) {
  const points = brushGeometry([{ brush, color: new Color() }]).getAttribute('position');
  const corner = (index) => new Vector3().fromBufferAttribute(points, index);
  let volume = 0;
  for (let index = 0; index < points.count; index += 3)
    volume += corner(index).dot(corner(index + 1).cross(corner(index + 2))) / 6;
  return volume;
}

test('a brush’s triangles enclose what its cuts leave of its box', () => {
  const box = [
    [10, -4, 0],
    [20, 4, 3],
  ];
  expect(volumeOf({ box })).toBeCloseTo(240);
  expect(volumeOf({ box, cut: [[0, 0.6, 0.8, 2.4]] })).toBeCloseTo(180);
  expect(
    volumeOf({
      box,
      cut: [
        [0, 0.6, 0.8, 2.4],
        [0, -0.6, 0.8, 2.4],
      ],
    }),
  ).toBeCloseTo(120);
});

test('a thousand planes make a closed cylinder', () => {
  const angles = Array.from({ length: 1000 }, (_, side) => (side * Math.PI) / 500);
  const cut = angles.map((angle) => [Math.cos(angle), Math.sin(angle), 0, 10]);
  const box = [
    [-12, -12, 0],
    [12, 12, 2],
  ];
  expect(volumeOf({ box, cut })).toBeCloseTo(200 * Math.PI);
});
