import { expect, it } from 'vitest';
import { csvLine, toCsv } from './csv.ts';

it('writes a header and a line for each row', () => {
  expect(toCsv(['keys', 'vz'], [['jump', -4.5]])).toBe('keys,vz\njump,-4.5\n');
});

it('quotes text that holds a separator, a quote or a line break', () => {
  expect(csvLine(['a,b', 'say "hi"', 'one\ntwo', 'a;b'])).toBe('"a,b","say ""hi""","one\ntwo","a;b"\n');
});

it('keeps text that looks like a formula as text', () => {
  expect(csvLine(['=1+1', '+duck', '-jump', '@home', ' =2'])).toBe("'=1+1,'+duck,'-jump,'@home,' =2\n");
});
