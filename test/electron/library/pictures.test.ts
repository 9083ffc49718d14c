import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../electron/library/catalogue.ts';
import { iconNames } from '../../../electron/library/icons.ts';
import { LOOT_WORDS } from '../../../shared/games/chronicles/picture-words.ts';
import { lootPicture, lootPictures, placePicture, placePictures } from '../../../shared/games/chronicles/pictures.ts';
import { terrainSchema } from '../../../shared/games/chronicles/terrain.ts';

test.each([
  ['The Drowned Watchtower of the North Road', 'tower'],
  ['The Moon Lighthouse', 'lighthouse'],
  ['Hollow Mine', 'mine'],
  ['THREE MILLS', 'mill'],
  ['Blackwood', 'wood'],
  ['Widow’s Ford', 'bridge'],
  ['The Edge of the Volcano', 'volcano'],
])('%s is pictured by its words, whatever its terrain', (name, place) => {
  for (const terrain of terrainSchema.options) expect(placePicture(name, terrain)).toBe(`picture:${place}`);
});

test.each([
  ['The queen’s crown', 'crown'],
  ['Forty barrels of wine', 'barrel'],
  ['A sack of seed corn', 'grain-bundle'],
  ['A white mare', 'horse-head'],
  ['Their growing fear of our assassins', 'terror'],
  ['A greatsword', 'broadsword'],
])('%s is pictured by its words', (name, icon) => {
  expect(lootPicture(name)).toBe(`icon:${icon}`);
});

test('a name that says nothing is pictured by its terrain, and such names differ', () => {
  const pictures = ['Ashby', 'Ost', 'Ys', 'Karn', 'Ulm'].map((name) => placePicture(name, 'sea'));
  expect(new Set(pictures)).toEqual(new Set(['picture:ship', 'picture:harbour', 'picture:lighthouse']));
});

test.each(['', '狼の谷', 'constructor', '.*(', 'Gate tower bridge mill inn farm well'])(
  '"%s" is offered six different pictures that exist',
  (name) => {
    const icons = new Set(iconNames().map((icon) => `icon:${icon}`));
    expect(new Set(lootPictures(name).filter((id) => icons.has(id))).size).toBe(6);
    for (const terrain of [null, ...terrainSchema.options]) {
      expect(new Set(placePictures(name, terrain).filter((id) => CATALOGUE.has(id))).size).toBe(6);
    }
  },
);

test('every picture of Loot is an icon', () => {
  expect(iconNames()).toEqual(expect.arrayContaining(Object.keys(LOOT_WORDS)));
});
