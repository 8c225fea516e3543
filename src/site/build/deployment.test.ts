import { expect, test } from 'vitest';
import { readDeployment } from './deployment.ts';

test('without an address, none is made up', () => {
  expect(readDeployment()).toEqual({ site: undefined, base: '/' });
  expect(readDeployment('', 'moves')).toEqual({ site: undefined, base: '/moves/' });
});

test.each([
  ['https://guides.example', '/moves/'],
  ['https://guides.example/', 'moves'],
  ['guides.example', '/moves'],
  [' https://guides.example/moves ', ''],
  ['guides.example/moves/', undefined],
  ['https://guides.example/moves', 'moves/'],
])('%s under %s is the same place', (address, base) => {
  expect(readDeployment(address, base)).toEqual({ site: 'https://guides.example', base: '/moves/' });
});

test.each(['my site', 'ftp://guides.example', '://'])('"%s" is refused with an example', (address) => {
  expect(() => readDeployment(address)).toThrow('such as https://example.org/wishdir');
});
