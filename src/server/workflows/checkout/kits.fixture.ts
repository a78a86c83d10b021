import { loadProducts, productByItemId, saveKit, saveProduct } from '../../areas/catalog';
import { saveFieldSet } from '../../areas/fields';
import { emptyShop } from '../../shop.fixture';
import { storedDraft } from '../../views/catalog/stored-draft';
import { addTeam } from '../teams/add-team';
import { rosterTerms } from '../teams/check-roster';
import { review } from './place-order.fixture';

const attribute = (key, name, values) => ({
  ...{ key, name, display: key === 'pa_color' ? 'color' : 'label', visible: true, varies: true, defaultValue: null },
  terms: values.map((value) => ({ value: value.toLowerCase(), name: value, color: null })),
});

export const TEAM = ['Ava 1 m socks=yes', 'Ben 2 ym socks=m', 'Cy 3 m shorts=l', 'Di 4 l color=navy'];

/** A garment with ten of each colour and size. */
function garment(name, sku, priceOf, sizes, { colors = ['Red', 'Navy'], ...details } = {}) {
  const variations = colors.flatMap((color) =>
    sizes.map((size) => ({
      choices: { pa_color: color.toLowerCase(), pa_size: size.toLowerCase() },
      sku: `${sku}-${color}-${size}`.toUpperCase(),
      prices: { regular: typeof priceOf === 'number' ? priceOf : priceOf(size) },
      stock: { quantity: 10, status: 'instock', backorders: 'no' },
    })),
  );
  const attributes = [attribute('pa_color', 'Colour', colors), attribute('pa_size', 'Size', sizes)];
  return { type: 'variable', name, sku, attributes, variations, ...details };
}

const PRINTING = {
  name: 'Printing',
  kind: 'B',
  fields: [
    { id: 'name', type: 'text', label: 'Name', scope: 'unit', rules: [{ amount: 600 }] },
    { id: 'number', type: 'text', label: 'Number', scope: 'unit', rules: [{ amount: 400 }] },
    { id: 'setup', type: 'text', label: 'Team', price: { type: 'fixed', amount: 2000, fee: true } },
  ],
};

/** Sells an $89 kit of a jersey (adult or youth), shorts, and socks for $12 more. */
export async function kitShop({ summed = false, tiers = [], socksPrice = 1200, shorts: details = {}, on = null } = {}) {
  const shop = on ?? (await emptyShop());
  const ids = await shop.transaction(async (tx) => {
    const save = (draft) => saveProduct(tx, draft);
    const adult = await save(
      garment('Jersey', 'J', (size) => (size === 'XL' ? 6995 : 6495), ['M', 'L', 'XL'], { weightGrams: 200 }),
    );
    const youth = await save(garment('Youth Jersey', 'Y', 4495, ['YM'], { taxClass: null, weightGrams: 150 }));
    const shorts = await save(
      garment('Shorts', 'S', (size) => (size === 'XL' ? 4295 : 3995), ['YM', 'M', 'L', 'XL'], details),
    );
    const socks = await save(garment('Socks', 'K', 1400, ['M', 'L'], { weightGrams: 80 }));
    const kit = await save({
      ...garment('Kit', 'KIT', 8900, ['YM', 'M', 'L', 'XL'], { prices: { tiers } }),
      variations: ['ym', 'm', 'l', 'xl'].map((pa_size) => ({ choices: { pa_size }, prices: { regular: 8900 } })),
    });
    await saveFieldSet(tx, PRINTING, { itemIds: [adult, youth] });
    const part = (name, productIds, optional = false) => ({ key: '', name, productIds, optional, price: socksPrice });
    const parts = [part('Jersey', [adult, youth]), part('Shorts', [shorts]), part('Socks', [socks], true)];
    await saveKit(tx, kit, { summed, parts });
    return { adult, youth, shorts, socks, kit };
  });
  await shop.catchUp();

  /** A player is `name number size`, and then any of `shorts=l`, `socks=yes` and `color=navy`, or a text such as `mark:AB`. */
  const add = async (lines, answers = {}, cartId = 'coach') => {
    const players = lines.map((line) => {
      const [name, number, size, ...rest] = line.split(' ');
      const parts = rest.map((each) => {
        const [id, sign, value] = each.split(/([=:])/);
        return [
          /shorts|socks|color/.test(id) ? `part_${id}` : id,
          sign === ':' ? { text: value } : { options: [value] },
        ];
      });
      return { size, answers: { name: { text: name }, number: { text: number }, ...Object.fromEntries(parts) } };
    });
    const roster = { choices: { pa_color: 'red' }, answers, players };
    return (await addTeam(shop, cartId, { terms: await rosterTerms(shop, ids.kit), roster, source: null })).cart;
  };
  const change = async (id, changed) => {
    await shop.transaction(async (tx) => {
      const draft = await storedDraft(tx, id);
      await saveProduct(tx, { ...draft, ...changed(draft) });
    });
    await shop.catchUp();
  };
  const stockOf = async (sku) =>
    (await loadProducts(shop, Object.values(ids)))
      .flatMap(({ variations }) => variations)
      .find((each) => each.sku === sku).stock.quantity;
  const order = async (changes = {}) => (await review(shop, 'coach', changes)).place();
  const ask = async (itemIds, ...fields) => {
    await shop.transaction((tx) =>
      saveFieldSet(tx, { name: fields[0].id, kind: fields[0].options ? 'A' : 'B', fields }, { itemIds }),
    );
    await shop.catchUp();
  };
  return { shop, ids, add, ask, change, stockOf, order, kit: () => productByItemId(shop, ids.kit) };
}
