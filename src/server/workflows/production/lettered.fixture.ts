import sharp from 'sharp';
import { NO_LETTERING, PLAIN_AREA } from '~/core/lettering/editing';
import { saveFieldSet } from '../../areas/fields';
import { saveLettering } from '../../areas/lettering';
import { savePicture } from '../../areas/media';
import { cutFile } from '../../views/production/cut-files';
import { planCuts } from '../../views/production/cut-plan';
import { jobOf } from '../../views/production/job';
import { addToCart } from '../cart/add-to-cart';
import { correct } from '../changes/correct.fixture';
import { review, sell } from '../checkout/place-order.fixture';

const CUTTER = { width: 460, length: 2000, mirrored: false, boxed: false, only: '' };

export const FIELDS = [
  { id: 'name', type: 'text', label: 'Name' },
  { id: 'crest', type: 'file', label: 'Crest' },
];

export function png(width: number, height = width): Promise<Buffer> {
  return sharp({ create: { width, height, channels: 3, background: '#d9261c' } })
    .png()
    .toBuffer();
}

/** A shirt that asks for a name and a crest. `print` gives it areas, each by how it differs from a plain one for the name. */
export async function letteredShirt(shop) {
  const itemId = await sell(shop, 4000, 50, { name: 'Shirt' });
  const set = { name: 'Printing', kind: 'A', fields: FIELDS };
  const setId = await shop.transaction((tx) => saveFieldSet(tx, set, { itemIds: [itemId] }));
  const { id: pictureId } = await shop.transaction(async (tx) => savePicture(tx, await png(8), {}));
  const print = (...changes) => {
    const areas = changes.map((change) => ({ ...PLAIN_AREA, fieldId: 'name', label: 'Name', outlineMm: 0, ...change }));
    const sides = areas.length > 0 ? [{ name: 'Back', pictureId, variants: [], areas }] : [];
    return shop.transaction((tx) => saveLettering(tx, itemId, { ...NO_LETTERING, sides }));
  };
  const add = (answers, quantity = '1') =>
    addToCart(shop, 'buyer', {
      itemId,
      variationId: null,
      choices: {},
      quantity,
      answersFor: () => ({ answers, units: [] }),
    });
  const place = async () => (await (await review(shop, 'buyer')).place()).id;
  return { itemId, setId, pictureId, print, add, place };
}

export async function correctName(shop, id: number, text: string, unit: number | null = null): Promise<void> {
  await correct(shop, id, unit, { name: text });
}

export async function cutsOf(shop, id: number) {
  const plan = await planCuts(shop, await jobOf(shop, id), CUTTER);
  const files = [...plan.sheets, ...plan.transfers].map(({ fileName }) => cutFile(shop, plan, fileName, CUTTER));
  return { ...plan, files: await Promise.all(files) };
}
