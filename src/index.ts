// The package's main entry. A program that wants only one half can import "wishdir/core" or "wishdir/demos".
export * from './demos/index.ts';
export * from './movement/index.ts';
