import { expect, it } from 'vitest';
import { kitAvailability } from '~/core/kits/availability';
import { quoteContext } from '~/core/pricing/context';
import { reviewRoster } from '~/core/roster/review';
import { offerProduct } from '../../views/products/offer-product';
import { kitShop } from './kits.fixture';

/** No navy youth jersey or red XL shorts are made, and the navy L jersey and red M socks are sold out. */
async function patchyKit(options = {}) {
  const world = await kitShop(options);
  for (const id of [world.ids.adult, world.ids.youth, world.ids.shorts, world.ids.socks]) {
    await world.change(id, ({ variations }) => ({
      variations: variations
        .filter(({ sku }) => !['Y-NAVY-YM', 'S-RED-XL'].includes(sku))
        .map((each) =>
          ['J-NAVY-L', 'K-RED-M'].includes(each.sku) ? { ...each, stock: { ...each.stock, quantity: 0 } } : each,
        ),
    }));
  }
  const offer = await offerProduct(world.shop, await world.kit());
  const context = quoteContext(world.shop.settings, world.shop.now(), null, null);
  const review = (pa_color, ...sizes) => {
    const players = sizes.map((size) => ({ size, answers: {} }));
    return reviewRoster(offer, { choices: { pa_color }, answers: {}, players }, context, { inCart: [], taken: [] });
  };
  return { ...world, review, ...kitAvailability(offer.product, offer.form, offer.form.kit) };
}

const availabilityIn = ({ visible }, id) => visible.find((each) => each.id === id).availability;

it('offers a kit’s colour and size only where its required parts can be had', async () => {
  const { ofChoices } = await patchyKit();
  const sizes = (pa_color) => ['ym', 'm', 'l', 'xl'].map((pa_size) => ofChoices({ pa_color, pa_size }));
  expect(sizes('navy')).toEqual(['lacking', 'offered', 'soldOut', 'offered']);
  // A player in XL can take other shorts.
  expect(sizes('red')).toEqual(['offered', 'offered', 'offered', 'offered']);
  expect([ofChoices({ pa_size: 'ym' }), ofChoices({ pa_color: 'navy' })]).toEqual(['offered', 'offered']);
  expect(ofChoices({ pa_color: 'red', pa_size: 'ym' }, { part_color: { options: ['navy'] } })).toBe('lacking');
});

it('marks the options of each part by the player’s colour and size', async () => {
  const { units } = (await patchyKit()).review('red', 'xl', 'l');
  const offered = { ym: 'offered', m: 'offered', l: 'offered' };
  expect(availabilityIn(units.get(0), 'part_shorts')).toEqual({ ...offered, '': 'lacking', xl: 'lacking' });
  expect(availabilityIn(units.get(0), 'part_socks')).toEqual({ yes: 'lacking', m: 'soldOut', l: 'offered' });
  expect(availabilityIn(units.get(1), 'part_color')).toEqual({ red: 'offered', navy: 'soldOut' });
});

it('says that a part cannot follow the kit’s colour', async () => {
  const { review, ofChoices } = await patchyKit({ shorts: { colors: ['White', 'Navy'] } });
  expect(ofChoices({ pa_color: 'red', pa_size: 'm' })).toBe('offered');
  expect(availabilityIn(review('red').quote, 'part_shorts-color')).toEqual({
    '': 'lacking',
    white: 'offered',
    navy: 'offered',
  });
});

it('marks a part’s sizes by the kit’s colour until the team has chosen the part another', async () => {
  const { review } = await patchyKit({ shorts: { colors: ['Red', 'White'] } });
  const sameSize = (color) => availabilityIn(review(color, 'xl').units.get(0), 'part_shorts')[''];
  expect([sameSize('red'), sameSize('navy')]).toEqual(['lacking', 'offered']);
  expect(review('red', 'xl').errors.players.get(0).fields).toEqual({ part_shorts: expect.stringContaining('Red, XL') });
});

it('names a first garment that cannot be had on its player’s row, as the shop refuses it', async () => {
  const { review, add } = await patchyKit();
  const { errors } = review('navy', 'm', 'l', 'ym');
  expect([0, 1, 2].map((row) => errors.players.get(row)?.size)).toEqual([
    undefined,
    'L is out of stock with these choices.',
    'YM is not available with these choices.',
  ]);
  await expect(add(['A 1 ym color=navy'])).rejects.toMatchObject({ fields: { part_color_1: expect.any(String) } });
});
