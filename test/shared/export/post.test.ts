import { Resvg } from '@resvg/resvg-js';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { imageName, writePost } from '../../../shared/export/markup.ts';
import { postOf, sitesShown } from '../../../shared/export/post.ts';
import { printedPostOf } from '../../../shared/export/printed-post.ts';
import { altText, MAX_ALT_LENGTH } from '../../../shared/export/story-text.ts';
import { GAME_ICONS_CREDIT } from '../../../shared/mural/credit.ts';
import { muralToSvg } from '../../../shared/mural/svg.ts';
import { missingWarning } from '../../../shared/protocol/export-kit.ts';
import { unwrap } from '../../fixtures/client.ts';
import { startHost } from '../../fixtures/home.ts';
import { playedWar } from '../../fixtures/played-war.ts';
import { factOf } from '../../fixtures/story.ts';

const TRICKS = [
  '</svg><script>',
  '[/b][url=x]a[/url]',
  '](x) ![a](b) *c*',
  '# ../CON 🐉',
  'שלום \u202eab',
  '1. <b>&amp; www.a.b',
];

function written(source, markup, detail = 'story') {
  const post = postOf(source, detail);
  const names = new Map(sitesShown(post).map((site, index) => [site, imageName(source.title, index, 'jpeg')]));
  return markup === 'html' ? printedPostOf(post, names, 'hide') : writePost(post, markup, names);
}

/** A war in which every name and caption is one of the tricks. */
function trickyWar() {
  let count = 0;
  const trick = () => `${TRICKS[count++ % TRICKS.length]} ${count}`;
  function reword(command) {
    if (command.type === 'remember') return { ...command, narration: `${TRICKS.join('\n')}\n===\n\n    end` };
    if (['add-location', 'name-loot'].includes(command.type)) return { ...command, name: trick() };
    return command.type === 'name-trait' ? { ...command, text: trick() } : command;
  }
  return playedWar(startHost(), { title: TRICKS.slice(0, 4).join(' '), reword }).source;
}

const tagsIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, tag]) => tag))].sort();

test('a post reads as a story, and only the full record has players, sums and undos', () => {
  const reword = (command) => (command.type === 'remember' ? { ...command, narration: 'A wet year.' } : command);
  const war = playedWar(startHost(), { reword });
  const { campaign } = war;
  const step = () => war.open().table.step;
  unwrap(war.call('table.undo', { campaign, id: 'undo', step: step(), agreed: true }));
  const source = { ...war.source, kit: unwrap(war.call('share.kit', { campaign })) };
  const { places, chapters, outcome } = source.kit.story;

  const post = written(source, 'bbcode');
  expect(sitesShown(postOf(source, 'story'))).toEqual([null, ...places.map(({ site }) => site)]);
  expect(post).toContain('[attachment=4]salt-1.jpg[/attachment]');
  expect(post.match(/\[quote\]A wet year.\[\/quote\]\n\n.*\n.*\n.*\n\[b\]The dead:/g)).toHaveLength(4);
  for (const text of [
    outcome.text,
    GAME_ICONS_CREDIT,
    ...chapters.flatMap((chapter) => factOf(chapter, 'Loot') ?? []),
  ]) {
    expect(post).toContain(text);
  }
  for (const detail of ['story', 'narration']) {
    expect(written(source, 'markdown', detail)).not.toMatch(/\b(Ada|Bram|Cleo|Dov|Votes|Undone)\b/);
  }
  expect(written(source, 'markdown', 'record')).toMatch(/Ada, Bram, Cleo, Dov.*Votes.*Undone/s);
});

test('nothing shared in mid-scene names the hidden Glyph of War or a card', () => {
  const { source } = playedWar(startHost(), { stage: 'free-play' });
  expect(source.kit.story.chapters).toMatchObject([{ signs: [] }]);
  expect(JSON.stringify(source.kit)).not.toMatch(/"war:|"rank"/);
  expect(written(source, 'markdown', 'record')).not.toMatch(/Atrocity|How it ended/);
});

test('players’ text stays text in every form', () => {
  const source = trickyWar();

  const bbcode = written(source, 'bbcode', 'record');
  expect(tagsIn(bbcode, /\[\/?(\w*)/g)).toEqual(['attachment', 'b', 'color', 'i', 'quote', 'size']);
  expect(bbcode.match(/\[b\]/g)).toHaveLength(bbcode.match(/\[\/b\]/g).length);

  const fromMarkdown = marked.parse(written(source, 'markdown', 'record'));
  const tags = tagsIn(fromMarkdown.replace(/alt="[^"]*"/g, ''), /<(\w+)/g);
  expect(tags).toEqual(['blockquote', 'br', 'em', 'h1', 'h2', 'img', 'li', 'p', 'strong', 'ul']);
  expect([/<img/g, /<h1/g].map((tag) => fromMarkdown.match(tag).length)).toEqual([5, 1]);
  expect(fromMarkdown).toContain('](x) ![a](b) *c*<br># ../CON 🐉');

  const html = written(source, 'html', 'record');
  expect(html).not.toMatch(/<script|<\/svg/);
  for (const text of [bbcode, fromMarkdown, html]) expect(text).toContain('\u2068שלום ab\u2069');
  expect(bbcode + fromMarkdown).not.toContain('\u202e');

  const svg = muralToSvg(source.mural, source);
  expect(svg.match(/<\/svg>|<script/g)).toEqual(['</svg>']);
  expect(new Resvg(svg, { font: { loadSystemFonts: false } }).width).toBe(2_400);
  expect(imageName('../CON](x) 🐉 Łódź', 0, 'png')).toBe('con-x-łódź-1.png');
  expect(missingWarning(source.kit, ['mural'])).toMatch(/🐉.*ש|ש.*🐉/);
});

test('alt text gives the war’s facts, within what sites allow', () => {
  const { kit } = playedWar(startHost()).source;
  const { places, outcome, chapters } = kit.story;
  const alt = altText('Salt', kit.story, null);
  for (const fact of [...places.map(({ name }) => name), outcome.text, factOf(outcome, 'The dead')])
    expect(alt).toContain(fact);
  expect(altText('Salt', kit.story, chapters[0].site)).toContain(factOf(chapters[0], 'Atrocity'));
  const wordy = { ...kit.story, description: places.map(() => 'Long '.repeat(80)) };
  expect(altText('Salt', wordy, null).length).toBeLessThanOrEqual(MAX_ALT_LENGTH);
  expect(missingWarning(kit, ['mural', 'legend', 'story'])).toBeNull();
});

test('each right-to-left name is isolated, and the sentence round it is not', () => {
  const names = ['דוד', 'Bob', 'רות (הגדולה), בת דוד'];
  let count = 0;
  function reword(command) {
    if (command.type === 'remember') return { ...command, narration: 'דוד ראה את Bob, ונפל.' };
    const isCharacter = 'name' in command && !['add-location', 'name-loot'].includes(command.type);
    return isCharacter ? { ...command, name: names[count++ % names.length] } : command;
  }
  const war = playedWar(startHost(), { reword });
  expect(unwrap(war.call('campaigns.story', { campaign: war.campaign }))).toEqual(war.source.kit.story);
  for (const markup of ['bbcode', 'markdown', 'html']) {
    const text = written(war.source, markup, 'record');
    const isolates = new Set([...text.matchAll(/\u2068(.*?)\u2069/g)].map(([, inside]) => inside));
    expect(isolates).toEqual(new Set([names[0], names[2], 'דוד ראה את Bob, ונפל.']));
    expect(text.replace(/\u2068.*?\u2069/g, '')).not.toMatch(/\p{Script=Hebrew}/u);
    expect(text).toMatch(/\u2068דוד\u2069 (fell|escaped|was|stood)[^;\n]*; Bob /);
  }
});
