import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { displayScale, metricsOf } from '~/core/appearance/metrics';
import { PAIRS } from '~/core/appearance/pairs';
import { HOUR } from '~/core/time/zone';
import { madeFont } from '../../platform/fonts/font.fixture';
import { readFontFile } from '../../platform/fonts/read-font';
import { emptyShop } from '../../shop.fixture';
import { viewFrame } from '../../views/content/frame';
import { changeSettings } from '../../workflows/settings/change-settings';
import { clearPageFonts } from '../../workflows/settings/clear-page-fonts';
import { NeededFiles } from '../backup/needed-files';
import { addPageFont, pageFonts, readPageFont } from './store';

async function change(shop, settings) {
  await shop.transaction((tx) => changeSettings(tx, settings));
  await shop.catchUp();
}

test('pages are set in the chosen pair, and in an uploaded font once it is chosen', async () => {
  const shop = await emptyShop();
  const { key } = await addPageFont(shop, madeFont({ name: '"}</style>', width: 940 }));
  await change(shop, { typefaces: 'stadium' });
  expect((await viewFrame(shop)).look.css).not.toContain('url(');

  await change(shop, { display_font: key, header_tone: 'dark', accent_color: '#001f5b' });
  const { look } = await viewFrame(shop);
  expect(look.firstFonts).toEqual([{ url: `/typefaces/${key}.otf` }, { pair: 'stadium', role: 'text' }]);
  expect(look.css).toContain(`src:url(/typefaces/${key}.otf);font-weight:1 1000;size-adjust:55%`);
  expect(JSON.stringify(look)).not.toContain('</style>');
  // Navy would be lost on the dark header.
  expect(look.tokens).toMatchObject({ '--accent': '#001f5b', '--header-accent': '#fff' });
});

test('what cannot serve as a page font is refused with its cause, and nothing is kept', async () => {
  const shop = await emptyShop();
  const heavy = new File([await madeFont().arrayBuffer(), Buffer.alloc(1024 * 1024)], 'club.otf');
  await expect(addPageFont(shop, heavy)).rejects.toThrow('club.otf is larger than 1 MB');
  await expect(addPageFont(shop, madeFont({ characters: 'ABC' }))).rejects.toThrow('lacks some of the letters A to Z');
  await expect(addPageFont(shop, new File(['<html>'], 'club.woff2'))).rejects.toThrow('club.woff2 is not a');
  expect(await pageFonts(shop)).toEqual([]);
  await expect(change(shop, { text_font: 'a'.repeat(32) })).rejects.toThrow('does not have that font');
  await expect(change(shop, { text_font: '../secret' })).rejects.toThrow('must be the key of an uploaded font');
});

test('a font goes a day after its last use, and a backup needs those that stay', async () => {
  let now = Date.now();
  const shop = await emptyShop(() => now);
  const file = madeFont();
  const [kept, spare] = [await addPageFont(shop, file), await addPageFont(shop, madeFont({ name: 'Spare' }))];
  await expect(change(shop, { bold_text_font: kept.key })).rejects.toThrow('goes with a font for text');
  await change(shop, { text_font: kept.key });
  const after = async (hours: number) => {
    now += hours * HOUR;
    await clearPageFonts(shop);
    return (await pageFonts(shop)).map(({ name }) => name);
  };
  expect(await after(23)).toEqual(['Club Bold', 'Spare Bold']);
  expect(await after(2)).toEqual(['Club Bold']);
  expect(await readPageFont(shop, spare.key)).toBeNull();

  const needed = new NeededFiles();
  needed.see({ kind: 'rows', table: 'page_fonts', columns: ['key', 'name'], rows: [[kept.key, kept.name]] });
  expect(needed.all().map(({ label }) => label)).toEqual(['the font “Club Bold”']);
  expect(await shop.files.get(needed.all()[0].key)).toEqual(Buffer.from(await file.arrayBuffer()));

  await change(shop, { text_font: '' });
  expect(await after(23)).toEqual(['Club Bold']);
  expect(await after(2)).toEqual([]);
});

test.each([
  ['athletic', 'barlow-condensed', 700],
  ['stadium', 'oswald', 600],
  ['varsity', 'roboto-slab', 700],
  ['circuit', 'chakra-petch', 700],
])('the measures of %s are those of its file', async (pair, name, weight) => {
  const path = createRequire(import.meta.url).resolve(`@fontsource/${name}/files/${name}-latin-${weight}-normal.woff`);
  const font = await readFontFile(new File([readFileSync(path)], name));
  const metrics = metricsOf(font);
  expect(PAIRS[pair].display).toMatchObject({
    capitals: metrics.capitals,
    scale: displayScale(metrics, font.capHeight),
  });
});
