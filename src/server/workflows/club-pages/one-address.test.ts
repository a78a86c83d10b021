import { expect, test } from 'vitest';
import { DAY } from '~/core/time/zone';
import { storeTermsFor } from '../../areas/cart';
import { saveCoupon } from '../../areas/coupons';
import { receiveUpload } from '../../areas/uploads';
import { entriesSoFar } from '../../views/checkout/quote-checkout';
import { isAskedInOpenStore } from '../../views/club-pages/asked-files';
import { refuseCouponGuess } from '../checkout/update-checkout';
import { clubShop } from '../clubs/clubs.fixture';

test('300 parents at one address can all type their club’s coupon', async () => {
  const { shop, store } = await clubShop();
  const benefit = { kind: 'percent', percent: '10' };
  await shop.transaction((tx) => saveCoupon(tx, { code: 'HAWKS', benefit, storeId: store.id }));
  const entries = { ...(await entriesSoFar(shop, 'nobody')), coupon: 'hawks' };
  const tries = Array.from({ length: 300 }, (_, at) => refuseCouponGuess(shop, `parent ${at}`, entries, 'school'));
  expect((await Promise.all(tries)).filter(Boolean)).toEqual([]);
});

test('they can all send a large file, but only for a field that an open store asks', async () => {
  const { shop, ids, club, store, items, changeStore } = await clubShop();
  const [{ form }] = await storeTermsFor(shop, { club, store }, [items.jersey]);
  // Refused for its content, so that none fills the disk; it counts all the same.
  const large = new File([Buffer.alloc(1024 * 1024 + 1)], 'a.pdf');
  const field = { ...form.fields.at(-1), type: 'file' };
  const send = () => receiveUpload(shop, { visitorId: 'parent', address: 'school', isOfClub: true }, field, large);
  for (let sent = 0; sent < 400; sent += 1) await expect(send()).rejects.toThrow('is not PDF');
  await expect(send()).rejects.toThrow('Too many files');

  expect(await isAskedInOpenStore(shop, ids.adult, 'name')).toBe(true);
  expect(await isAskedInOpenStore(shop, ids.adult, 'setup')).toBe(false);
  await changeStore({ opensAt: shop.now() + DAY });
  expect(await isAskedInOpenStore(shop, ids.adult, 'name')).toBe(false);
});
