import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lettered, newBlank, pageOf, titlesIn } from '../../fixtures/archive.ts';
import { sitAt, unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { playedWar } from '../../fixtures/played-war.ts';

const snippetFor = (host, search) =>
  pageOf(host, { search })
    .cards[0].snippet?.map(({ text, matched }) => (matched ? `[${text}]` : text))
    .join('');

const SPELLINGS = {
  Éowyn: ['eowyn', 'ÉOWYN', 'E\u0301ow'],
  Łódź: ['lodz', 'ŁÓDŹ'],
  Søren: ['soren', 'SØR'],
  Αθήνα: ['αθηνα', 'ΑΘΗΝΑ'],
  Οδυσσεύς: ['ΟΔΥΣ', 'οδυσσευς'],
  'O’Neal': ["O'Neal", 'oneal', 'neal', "o'ne"],
  Straße: ['STRASSE', 'STRAẞE'],
  'İstanbul kapısı': ['istanbul', 'KAPISI'],
  Ærøskøbing: ['aeroskobing'],
  'Salt-and-Ash': ['ash salt', '"salt-and"', 'ＳＡＬＴ'],
  塩と灰の戦争: ['戦争', '灰', '塩と'],
  '소금 전쟁': ['전쟁', '전쟁'.normalize('NFD')],
  שָׁלוֹם: ['שלום'],
  'Ёлка 🐉': ['елка', '🐉'],
};

test('case, accents and apostrophes do not matter, and a word is found by its start', () => {
  const { host } = startHost();
  for (const title of Object.keys(SPELLINGS)) newBlank(host, title);
  for (const [title, searches] of Object.entries(SPELLINGS)) {
    for (const search of searches) expect(titlesIn(host, { search }), search).toEqual([title]);
  }
  for (const search of ['owyn', '争戦', 'salt eowyn', 'salt OR eowyn', '*', '%']) {
    expect(titlesIn(host, { search }), search).toEqual([]);
  }
  expect(pageOf(host, { search: '  ' }).found).toBe(Object.keys(SPELLINGS).length);
});

test('whatever is typed is a search, and finds the words that it was copied from', () => {
  const { host } = startHost();
  const client = newBlank(host, '-');
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom('"', "'", ' NEAR(', ' AND ', ':', '^', 'a'),
  );
  let marks = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const search = `${pieces.join('')} word`;
      unwrap(client.draw(...lettered(`m${marks++}`, search)));
      expect(snippetFor(host, search)).toContain('[');
    }),
    { seed: 4, numRuns: 100 },
  );
});

test('a war is found by its players, Traits, places, characters and narration, until they are undone', () => {
  const home = startHost();
  const { host } = home;
  const client = playedWar(home, { stage: 'free-play' });
  newBlank(host, 'Other');
  const story = unwrap(client.call('campaigns.story', { campaign: client.campaign }));
  const names = [
    'Cleo',
    story.sides[1].traits[2].text,
    story.places[3].name,
    story.chapters[0].facts[0].text.split(';')[0],
  ];
  for (const search of names) expect(titlesIn(host, { search }), search).toEqual(['Salt']);

  const narration = `Long before anyone had thought to count, the hérons left the reeds ${'and '.repeat(20)}never came back`;
  unwrap(client.play({ type: 'note', narration }));
  expect(snippetFor(host, 'salt heron reed')).toMatch(
    /^…thought to count, the \[hérons\] left the \[reeds\] and .* and…$/,
  );
  expect(snippetFor(host, 'salt')).toBeUndefined();
  unwrap(client.undo());
  expect(titlesIn(host, { search: 'heron' })).toEqual([]);
});

test('a secret is neither found nor indexed', () => {
  const { host, store } = startHost();
  unwrap(sitAt(host).play({ type: 'vote', secret: 'treachery' }));
  expect(titlesIn(host, { search: 'treachery' })).toEqual([]);
  expect(store.sql('SELECT texts FROM passages').pluck().all().join()).not.toContain('treachery');
});

test('the words on a mural are found while they show, and a title until it is changed', () => {
  const { host } = startHost();
  const client = newBlank(host);
  const found = () => pageOf(host, { search: 'dragons' }).found;
  unwrap(client.draw(...lettered('t', 'Here be dragons.')));
  expect(snippetFor(host, 'drag')).toBe('Here be [dragons].');
  const { layers } = client.open().mural;
  for (const [change, count] of [
    [{ op: 'set', id: 't', patch: { show: 'hidden' } }, 0],
    [{ op: 'set', id: 't', patch: { show: 'shown' } }, 1],
    [{ op: 'layers', layers: layers.map((layer) => ({ ...layer, hidden: true })) }, 0],
    [{ op: 'layers', layers }, 1],
    [{ op: 'remove', id: 't' }, 0],
  ]) {
    unwrap(client.draw(change));
    expect(found()).toBe(count);
  }
  unwrap(client.call('campaigns.rename', { campaign: client.campaign, title: 'Dragons' }));
  expect([found(), titlesIn(host, { search: 'salt' })]).toEqual([1, []]);
});
