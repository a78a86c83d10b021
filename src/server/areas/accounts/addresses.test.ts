import { expect, it } from 'vitest';
import { member, stillShop } from '../../workflows/accounts/sign-in.fixture';
import { NEW_YORK, pick, review, sell } from '../../workflows/checkout/place-order.fixture';
import { accountOf } from './store';

const GYM = { ...NEW_YORK, line1: '1 Gym Road' };

it.each([
  ['another', true, GYM],
  ['the same', false, null],
])(
  'a first order to %s address fills the address book, and a second leaves it',
  async (_, shipsElsewhere, shipping) => {
    const shop = await stillShop();
    const [{ id, visitorId }, ball] = [await member(shop), await sell(shop, 2500)];
    for (const entries of [
      { shipsElsewhere, shipping: GYM },
      { shipsElsewhere: true, shipping: { ...GYM, city: 'Albany' } },
    ]) {
      await pick(shop, visitorId, ball);
      await (await review(shop, visitorId, entries)).place({ accountId: id });
      expect((await accountOf(shop, visitorId)).addresses).toEqual({ phone: '', billing: NEW_YORK, shipping });
    }
  },
);
