import { viewCart } from '../../areas/cart';
import { requireOrder } from '../../areas/orders';
import { addTaxRates } from '../../areas/tax';
import { texts } from '../changes/changes.fixture';
import { review, rowsOf } from '../checkout/place-order.fixture';
import { clubShop } from '../clubs/clubs.fixture';
import { HERE, payingShop } from '../payments/payments.fixture';
import { receiveWebhook } from '../payments/receive-webhook';
import { startPayment } from '../payments/start-payment';
import { addStoreItem } from './add-store-item';
import { closeStores } from './close-rounds';

/** `clubShop`, with cards, a tax in California and a clock that only `later` moves. */
export async function tradingStore(store = {}, settings = {}) {
  const world = await payingShop({
    shipping_zones: [{ name: 'US', methods: [{ kind: 'flat', label: 'Post', cost: 795 }] }],
    ...settings,
  });
  const { shop, stripe, clock } = world;
  await shop.transaction((tx) => addTaxRates(tx, [{ name: 'CA', country: 'US', state: 'CA', percent: '7.25' }]));
  const club = await clubShop({ on: shop, store });

  /** The cart has the player's name. */
  const buy = (player: string, item = club.items.jersey, { cartId = player, number = '', size = 'm' } = {}) =>
    addStoreItem(shop, cartId, item.id, {
      ...{ variationId: null, choices: { pa_size: size }, quantity: '1' },
      answersFor: () => ({
        answers: { club_player: { text: player }, club_squad: { options: ['u12'] } },
        units: [texts({ name: number && player, number })],
      }),
    });
  const checkOut = async (cartId: string, entries = {}) =>
    (
      await (
        await review(shop, cartId, { paymentMethod: 'stripe', email: `${cartId}@example.com`, ...entries })
      ).place()
    ).id;
  const order = (id: number) => requireOrder(shop, id);
  const pay = async (id: number) => {
    await startPayment(shop, await order(id), 'stripe', HERE);
    stripe.pay();
    for (const { body, headers } of stripe.webhooks.splice(0))
      await receiveWebhook(shop, 'stripe', body, new Headers(headers));
    return id;
  };
  return {
    ...{ ...world, ...club, buy, checkOut, order, pay },
    cart: (cartId: string) => viewCart(shop, cartId),
    async paidOrder(player: string) {
      await buy(player);
      return pay(await checkOut(player));
    },
    states: (...ids: number[]) => Promise.all(ids.map(async (id) => (await order(id)).fulfilment)),
    mail: async (kind: string) => (await rowsOf(shop, 'outbox')).filter((each) => each.kind === kind),
    /** Lets time pass, and runs the job. */
    later(ms: number) {
      clock.now += ms;
      return closeStores(shop);
    },
  };
}
