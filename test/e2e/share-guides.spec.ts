import { PNG } from 'pngjs';
import { expect, test } from './harness/index.ts';
import { visit } from './harness/page.ts';

test('Share warns of untraced guides and puts them in when asked, and they stay guides', async ({ app }) => {
  const { page } = app;
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const setup = { players: ['Ada', 'Bram', 'Cleo'], artist: 0, drawnByHand: false };
  const { id: campaign } = await app.call('campaigns.create', { title: 'Salt', game: 'chronicles', setup });
  const open = () => app.call('table.open', { campaign });
  const command = { type: 'set-painting', painting: 'nothing' };
  await app.call('table.play', { campaign, id: 'bare', step: (await open()).table.step, seat: null, command });
  const { marks } = (await open()).mural;

  await visit(page, 'campaign', campaign);
  for (const name of ['Share', '1200', 'Transparent']) await button(name).click();
  async function saved(name: string) {
    const svg = String(await app.save(`${name}.svg`, () => button('Save SVG').click()));
    const { data } = PNG.sync.read(await app.save(`${name}.png`, () => button('Save PNG').click()));
    return { hasTitle: svg.includes('aria-label="Salt"'), hasInk: data.some((alpha, at) => at % 4 === 3 && alpha > 0) };
  }
  expect(await saved('without')).toEqual({ hasTitle: false, hasInk: false });
  await page.getByLabel(/^\d+ guides have not been traced/).check();
  expect(await saved('with')).toEqual({ hasTitle: true, hasInk: true });
  expect((await open()).mural.marks).toEqual(marks);
});
