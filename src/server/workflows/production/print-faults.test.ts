import { expect, it } from 'vitest';
import { editable, NO_LETTERING, PLAIN_AREA } from '~/core/lettering/editing';
import { jobParts } from '~/core/production/garments';
import { printSizes } from '~/core/production/print-sizes';
import { viewCart } from '../../areas/cart';
import { deleteProducts } from '../../areas/catalog';
import { saveFieldSet, setEntries } from '../../areas/fields';
import { letteringOf, saveLettering } from '../../areas/lettering';
import { savePicture } from '../../areas/media';
import { describeOrder, requireOrder, rewriteDetails } from '../../areas/orders';
import { versionOf } from '../../platform/edit-guard';
import { madeFont } from '../../platform/fonts/font.fixture';
import { emptyShop } from '../../shop.fixture';
import { warnings } from '../../views/dashboard/checks/lettering';
import { jobOf } from '../../views/production/job';
import { editAnswer } from '../cart/edit-answer';
import { editFieldSet } from '../catalog/edit-field-set';
import { uploadFont } from '../catalog/edit-fonts';
import { kitShop } from '../checkout/kits.fixture';
import { correctName, cutsOf, FIELDS, letteredShirt, png } from './lettered.fixture';

async function shirtShop() {
  const shop = await emptyShop();
  const faults = async (id: number) => (await jobOf(shop, id)).work.groups[0].printFaults;
  return { shop, faults, ...(await letteredShirt(shop)) };
}

it.each([
  ['Παπαδόπουλος', 'ΠΑΠΑΔΟΠΟΥΛΟΣ'],
  ['Иванов', 'ИВАНОВ'],
  ['Şimşek', 'ŞİMŞEK'],
])('cuts %s as %s', async (text, printed) => {
  const { shop, print, add, place } = await shirtShop();
  await print({});
  await add({ name: { text } });
  const { files, leftOut } = await cutsOf(shop, await place());
  expect([files, leftOut]).toEqual([[expect.stringContaining(`Name: ${printed}<`)], []]);
});

it('says on an older order what cannot be printed, until it is corrected', async () => {
  const { shop, itemId, faults, print, add, place } = await shirtShop();
  await add({ name: { text: '王 Lee' } });
  const id = await place();
  await print({});
  const [group] = (await requireOrder(shop, id)).groups;
  await shop.transaction(async (tx) =>
    rewriteDetails(tx, id, 0, { ...group, lettering: await letteringOf(tx, itemId) }),
  );
  const told = async () => describeOrder(shop, await requireOrder(shop, id)).groups[0].warnings;

  expect(await faults(id)).toEqual([expect.stringContaining('“王 LEE” cannot be printed and is in no cut file')]);
  expect(await told()).toEqual([expect.stringContaining('Please send us another spelling')]);
  expect((await cutsOf(shop, id)).leftOut).toEqual(['Shirt, item 1, Name: 王 LEE. The font has no “王”.']);

  await shop.transaction((tx) => deleteProducts(tx, [itemId]));
  await expect(correctName(shop, id, '李')).rejects.toMatchObject({
    problems: [{ input: 'name', message: expect.stringContaining('no 李') }],
  });
  await correctName(shop, id, 'Wang Lee');
  expect([await faults(id), await told()]).toEqual([[], undefined]);
});

it('cuts an order of 0.1.0 as its proof showed it, and tells staff of the other capitals', async () => {
  const { shop, itemId, faults, print, add, place } = await shirtShop();
  await print({});
  await add({ name: { text: 'Şimşek' } });
  const id = await place();
  expect(await faults(id)).toEqual([]);
  const [group] = (await requireOrder(shop, id)).groups;
  await shop.transaction(async (tx) =>
    rewriteDetails(tx, id, 0, { ...group, lettering: await letteringOf(tx, itemId) }),
  );
  expect((await cutsOf(shop, id)).files).toEqual([expect.stringContaining('Name: ŞIMŞEK<')]);
  expect(await faults(id)).toEqual([expect.stringContaining('If the customer means “ŞİMŞEK”')]);
});

it('holds a kit’s player to the fonts of their own garments, in a roster, a cart edit and a correction', async () => {
  const { shop, ids, add, order } = await kitShop();
  const { id: pictureId } = await shop.transaction(async (tx) => savePicture(tx, await png(8), {}));
  const { id: font } = await uploadFont(shop, madeFont(), null);
  const print = (id: number, area) => {
    const sides = [{ name: 'Back', pictureId, variants: [], areas: [{ ...PLAIN_AREA, fieldId: 'name', ...area }] }];
    return shop.transaction((tx) => saveLettering(tx, id, { ...NO_LETTERING, sides }));
  };
  await print(ids.adult, {});
  await print(ids.socks, { font });
  await shop.catchUp();

  await expect(add(['李 1 m', 'Иванов 2 m', 'Иванов 3 m socks=yes'])).rejects.toSatisfy(
    ({ fields }) => Object.keys(fields).join() === 'name_1,name_3',
  );
  const [{ lines }] = (await add(['Bo 1 m socks=yes'])).groups;
  const place = { lineKey: lines[0].key, fieldId: 'name', unit: 1 };
  await expect(editAnswer(shop, 'coach', place, { text: 'Иванов' })).rejects.toThrow('has no И');
  const { id } = await order();
  await expect(correctName(shop, id, 'Иванов', 1)).rejects.toMatchObject({
    problems: [{ input: 'name', message: expect.stringContaining('no И') }],
  });
});

it('makes fixed text and artwork for each garment, with no answer given', async () => {
  const { shop, faults, print, add, place } = await shirtShop();
  const { id: pictureId } = await shop.transaction(async (tx) => savePicture(tx, await png(400, 200), {}));
  const crest = { fieldId: '', kind: 'artwork', label: 'Club crest', pictureId, widthMm: 90, heightMm: 90 };
  await expect(print({ fieldId: '', fixedText: '★' })).rejects.toMatchObject({
    fields: { 'sides.0.areas.0.fixedText': expect.stringContaining('no ★') },
  });
  await print({ fieldId: '', label: 'Sponsor', fixedText: 'Acme' }, crest);
  await add({}, '3');
  const id = await place();
  await print();

  const { sheets, transfers, leftOut, files } = await cutsOf(shop, id);
  expect(sheets[0].placed.map(({ piece }) => piece.title).sort()).toEqual(
    [1, 2, 3].map((unit) => `Shirt, item ${unit}, Sponsor: ACME`),
  );
  expect([transfers.map(({ fileName }) => fileName), leftOut]).toEqual([
    [`order-${id}-rev1-artwork-1-club-crest-90mm-x3.svg`],
    [],
  ]);
  expect(files[1]).toMatch(/width="90mm" height="45mm".*\n<image .*data:image\/png/);
  const [part] = jobParts((await jobOf(shop, id)).work.groups);
  expect(printSizes(part).map(({ name }) => name)).toEqual(['Sponsor, back: Acme', 'Club crest, back']);
  expect(await faults(id)).toEqual([expect.stringContaining('“Club crest” is 400 pixels wide, and needs 532')]);
});

it('offers the shopper both capitals of a name that may be Turkish', async () => {
  const { shop, print, add } = await shirtShop();
  await print({});
  await add({ name: { text: 'Çelik' } });
  expect((await viewCart(shop, 'buyer')).groups[0]).toMatchObject({
    problem: null,
    warnings: [expect.stringMatching(/ÇELIK.*ÇELİK/)],
  });
});

it('keeps a design’s picture when its option is relabelled, and tells the owner of an area whose field is gone', async () => {
  const { shop, itemId, setId, pictureId, print } = await shirtShop();
  const design = (label: string) => ({
    id: 'design',
    type: 'select',
    label: 'Design',
    options: [{ value: 'a', label }],
  });
  const setOf = (...fields) => ({ name: 'Printing', kind: 'A', fields });
  await shop.transaction((tx) => saveFieldSet(tx, setOf(...FIELDS, design('Hoops')), { itemIds: [itemId] }, setId));
  await print({});
  const input = editable(await letteringOf(shop, itemId));
  const sides = [{ ...input.sides[0], variants: [{ color: null, design: 'Hoops', pictureId }] }];
  await shop.transaction((tx) => saveLettering(tx, itemId, { ...input, designFieldId: 'design', sides }));
  expect(await warnings(shop)).toEqual([]);

  await shop.transaction(async (tx) => {
    const entries = await setEntries(tx, setId);
    await editFieldSet(tx, { ...entries, version: versionOf(entries), set: setOf(design('Bands')) });
    expect((await letteringOf(tx, itemId)).sides[0].variants).toMatchObject([{ design: 'Bands' }]);
  });
  await expect
    .poll(() => warnings(shop))
    .toMatchObject([{ text: expect.stringContaining('“Name” has lost its field') }]);
});
