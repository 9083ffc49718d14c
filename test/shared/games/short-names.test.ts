import { expect, test } from 'vitest';
import { shortNames } from '../../../shared/games/common/short-names.ts';

const CHRISTOPHERS = ['Christopher Wolstenholme', 'Christopher Worthington'];

test.each([
  [
    [...CHRISTOPHERS, 'Ada Lovelace', 'Bartholomew Fair'],
    12,
    ['Wolstenholme', 'Worthington', 'Ada Lovelace', 'Bartholomew'],
  ],
  [[...CHRISTOPHERS, 'Ada Lovelace'], 6, ['Wolst…', 'Worth…', 'Ada']],
  [['Ann', 'Ann Smithson', 'Ann Jones-Hale'], 6, ['Ann', 'Ann S', 'Ann J']],
  [['The Widow of the North', 'The Widow of the South', 'The Crimson Avenger'], 9, ['North', 'South', 'Crimson']],
  [['Maximiliana', 'Maximiliano'], 7, ['Max…ana', 'Max…ano']],
  [['aaaaaaXaaaaaa', 'aaaaaaYaaaaaa'], 6, ['aaaa…1', 'aaaa…2']],
  [['👩‍🎨👩‍🎨👩‍🎨👩‍🎨👩‍🎨'], 4, ['👩‍🎨👩‍🎨👩‍🎨…']],
])('%j in %i letters stay apart', (names, most, short) => {
  expect(shortNames(names, most)).toEqual(short);
});
