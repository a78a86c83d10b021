import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../../../tests/support/deployed';
import { backUp, restore } from '../../areas/backup';
import { log, newPlace, opened } from '../../areas/backup/backup.fixture';
import { viewCart } from '../../areas/cart';
import { letteringOf } from '../../areas/lettering';
import { savePicture } from '../../areas/media';
import { madeFont } from '../../platform/fonts/font.fixture';
import { emptyShop } from '../../shop.fixture';
import { listFonts } from '../../views/catalog/lettering-fonts';
import { warnings } from '../../views/dashboard/checks/lettering';
import { exportedRows, fileOf, importWith } from '../imports/import.fixture';
import { correctName, cutsOf, letteredShirt, png } from '../production/lettered.fixture';
import { deleteFont, uploadFont } from './edit-fonts';

const NARROW = madeFont({ characters: 'BHOÉ', width: 400 });

async function withFont() {
  const shop = await emptyShop();
  const shirt = await letteredShirt(shop);
  const { id } = await uploadFont(shop, madeFont(), null);
  await shirt.print({ font: id });
  return { shop, id, ...shirt };
}

it('leaves an order its font when that is replaced and deleted, and in a backup', async () => {
  const { shop, id, add, place, print } = await withFont();
  await add({ name: { text: 'Bob' } });
  const first = await place();
  const { files: sold } = await cutsOf(shop, first);

  const newer = await uploadFont(shop, NARROW, id);
  expect(await listFonts(shop)).toMatchObject([{ id: newer.id, name: 'Club Bold', products: [{ name: 'Shirt' }] }]);
  await add({ name: { text: 'Bob' } });
  const second = await cutsOf(shop, await place());
  expect(second.sheets[0].placed[0].piece.width).toBeLessThan(
    (await cutsOf(shop, first)).sheets[0].placed[0].piece.width,
  );

  await expect(shop.transaction((tx) => deleteFont(tx, newer.id))).rejects.toThrow('still used by Shirt');
  await print({ font: 'block' });
  await shop.transaction((tx) => deleteFont(tx, newer.id));
  expect(await listFonts(shop)).toEqual([]);
  await expect(print({ font: newer.id })).rejects.toMatchObject({
    fields: { 'sides.0.areas.0.font': expect.any(String) },
  });

  const [file, elsewhere] = [join(await scratchFolder(), 'shop.tar.gz'), await newPlace()];
  await backUp(shop.location, file, log);
  await restore(file, elsewhere, log, { replace: false });
  const restored = await opened(elsewhere);
  const pages = ({ db }) =>
    db.selectFrom('lettering_font_pages').selectAll().orderBy('font_id').orderBy('page').execute();
  expect(await pages(restored)).toEqual(await pages(shop));
  expect((await cutsOf(restored, first)).files).toEqual(sold);
});

it('holds a cart to today’s font, and a correction to the one that was sold', async () => {
  const { shop, id, add, place } = await withFont();
  expect(await add({ name: { text: 'Bo-bé' } })).toMatchObject({ errors: { name: expect.stringContaining('no - É') } });
  await add({ name: { text: 'O’Neil' } });
  const order = await place();
  await add({ name: { text: 'Max' } });

  await uploadFont(shop, NARROW, id);
  expect((await viewCart(shop, 'buyer')).groups[0].problem).toContain('has no M A X');
  await expect(place()).rejects.toThrow();
  await expect(correctName(shop, order, 'Bé')).rejects.toMatchObject({
    problems: [{ input: 'name', message: expect.stringContaining('no É') }],
  });
  await correctName(shop, order, 'Max');
  expect((await cutsOf(shop, order)).files[0]).toContain('Name: MAX');
});

it('tells the owner when a replacement cannot print ordinary names', async () => {
  const { shop, id } = await withFont();
  await shop.catchUp();
  expect(await warnings(shop)).toEqual([]);
  await uploadFont(shop, NARROW, id);
  await shop.catchUp();
  expect(await warnings(shop)).toMatchObject([
    { text: expect.stringContaining('On Shirt, the font Club Bold has no A C D E') },
  ]);
});

it('keeps a font whose replacement cannot print a fixed text, and tells two of one name apart', async () => {
  const { shop, id, print } = await withFont();
  await print({ font: id, fieldId: '', fixedText: 'Acme' });
  await expect(uploadFont(shop, NARROW, id)).rejects.toThrow('because of Shirt. The font has no A C M E');
  await uploadFont(shop, NARROW, null);
  await uploadFont(shop, NARROW, null);
  expect((await listFonts(shop)).map(({ name, productCount }) => [name, productCount])).toEqual([
    ['Club Bold', 1],
    ['Club Bold (2)', 0],
  ]);
});

it('takes print areas to another shop once that has the same font file', async () => {
  const shop = await emptyShop();
  const { itemId, print } = await letteredShirt(shop);
  const file = madeFont();
  const { id } = await uploadFont(shop, file, null);
  const crest = (into) => into.transaction(async (tx) => savePicture(tx, await png(600), {}));
  const artwork = { fieldId: '', kind: 'artwork', pictureId: (await crest(shop)).id };
  await print({ font: id }, { font: id, fieldId: '', fixedText: 'Acme' }, artwork);
  const csv = fileOf(await exportedRows(shop));

  const other = await emptyShop();
  await other.transaction(async (tx) => savePicture(tx, await png(8), {}));
  await crest(other);
  const refused = await importWith(other, {}, csv);
  expect(refused.problems[0].message).toContain(
    'needs the font "Club Bold". Upload the same file under Lettering fonts',
  );
  expect(await letteringOf(other, refused.catalog[0].id)).toBeNull();
  const { id: namesake } = await uploadFont(other, NARROW, null);
  expect(JSON.stringify((await importWith(other, {}, csv)).problems)).toContain('the one here is from another file');
  await other.transaction((tx) => deleteFont(tx, namesake));
  await uploadFont(other, file, null);
  const { problems, catalog } = await importWith(other, {}, csv);
  expect(problems).toEqual([]);
  expect(await letteringOf(other, catalog[0].id)).toEqual(await letteringOf(shop, itemId));
});
