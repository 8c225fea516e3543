import path from 'node:path';

/** Whether `place` is `folder` or lies inside it. On Windows, the way to another drive is an absolute path. */
export function isWithin(folder, place, { isAbsolute, relative, sep } = path) {
  const way = relative(folder, place);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}
