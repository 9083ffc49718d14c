import type { MaterialId } from '../mural/materials.ts';
import { escapeXml } from '../mural/svg.ts';
import { plainLines } from './markup.ts';
import type { Block, Post } from './post.ts';

/** Each image's `data:` address, by the site that it shows. */
type Pictures = ReadonlyMap<string | null, string>;

function html(text: string): string {
  return plainLines(text).map(escapeXml).join('<br>');
}

function inHtml(block: Block, pictures: Pictures): string {
  switch (block.kind) {
    case 'title':
      return `<h1>${html(block.text)}</h1>`;
    case 'heading':
      return `<h2${block.color ? ` style="color: ${escapeXml(block.color)}"` : ''}>${html(block.text)}</h2>`;
    case 'image':
      return `<img alt="${escapeXml(block.alt)}" src="${pictures.get(block.site)}">`;
    case 'quote':
      return `<blockquote>${html(block.text)}</blockquote>`;
    case 'line':
      return `<p>${block.lead && `<b>${html(block.lead)}</b> `}${html(block.text)}</p>`;
    case 'aside':
      return `<p class="aside">${html(block.text)}</p>`;
    case 'facts':
      return `<dl>${block.facts.map(({ label, text }) => `<dt>${html(label)}</dt><dd>${html(text)}</dd>`).join('')}</dl>`;
  }
}

/** The post as the body of a page, for the dialog to show and for the printer. */
export function printedPostOf(post: Post, pictures: Pictures, material: MaterialId): string {
  const sections = post.map(({ kind, blocks }) => {
    const shown = blocks.filter((block) => block.kind !== 'image' || pictures.has(block.site));
    return `<section class="${kind}">${shown.map((block) => inHtml(block, pictures)).join('')}</section>`;
  });
  return `<article class="printed-post ${material}">${sections.join('\n')}</article>`;
}
