import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FILTER_TYPES, isActive, NO_FILTER, pressed } from '~/core/reviews/filter';
import { commentPage } from '~/core/reviews/paging';
import { up as mendRatings } from '../../platform/migrations/0276-rating-tenths';
import { configure, sell } from '../../workflows/checkout/place-order.fixture';
import { loadProducts } from '../catalog';
import { createReview } from './create';
import { blockPage, productPage } from './lists';
import { heldMedia, holdMedia } from './media';
import { moderateReview } from './moderation';
import { reviewedShop } from './reviews.fixture';

const status = fc.constantFrom('approved', 'approved', 'approved', 'pending', 'spam');
const traits = { rating: fc.integer({ min: 0, max: 5 }), image: fc.boolean(), verified: fc.boolean() };
// Few instants, so that many reviews tie.
const written = fc.record({ ...traits, status, later: fc.option(status), createdAt: fc.integer({ min: 1, max: 4 }) });
const settings = fc.record({
  sort: fc.constantFrom(1, 2),
  comments_per_page: fc.integer({ min: 1, max: 5 }),
  default_comments_page: fc.constantFrom('newest', 'oldest'),
});

function store(shop, productId, drafts) {
  return shop.transaction(async (tx) => {
    const stored = [];
    for (const [index, { image, later, ...draft }] of drafts.entries()) {
      const files = image ? [{ kind: 'webm', width: 0, height: 0, bytes: Buffer.from('clip') }] : [];
      const media = (await heldMedia(tx, 'v', await holdMedia(tx, 'v', files))).map((key) => ({ key, caption: '' }));
      const person = { visitorId: 'v', email: '', author: '' };
      const id = await createReview(tx, { ...draft, ...person, productId, text: `${index}`, media });
      if (later) await moderateReview(tx, id, later);
      stored.push({ ...draft, id, image, status: later ?? draft.status });
    }
    return stored;
  });
}

const passes = (review, { rating, image, verified }) =>
  review.status === 'approved' &&
  [0, review.rating].includes(rating) &&
  (review.image || !image) &&
  (review.verified || !verified);

test('counts match the lists, and each review appears once, under any filter, order and page size', async () => {
  const { shop } = await reviewedShop();
  const filters = fc.array(fc.record({ ...traits, rating: fc.oneof(fc.constant(0), traits.rating) }), { maxLength: 3 });
  const drafts = fc.array(written, { maxLength: 24, size: 'max' });
  const property = fc.asyncProperty(drafts, settings, filters, async (drafts, chosen, filters) => {
    const { sort, comments_per_page } = chosen;
    await configure(shop, { ...chosen, load_more: true });
    const productId = await sell(shop, 100);
    const oldestFirst = (await store(shop, productId, drafts)).sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);
    const all = sort === 2 ? oldestFirst : oldestFirst.toReversed();

    for (const filter of [NO_FILTER, ...filters]) {
      const expected = all.filter((review) => passes(review, filter)).map(({ id }) => id);
      const first = await productPage(shop, productId, { filter });
      const [loaded, inBlock] = [[...first.reviews], []];
      const step = sort === 2 ? 1 : -1;
      for (let cpage = commentPage(first.page, first.pages, sort) + step; cpage > 0; cpage += step) {
        const { reviews } = await productPage(shop, productId, { filter, commentPage: cpage });
        if (reviews.length === 0) break;
        loaded.push(...reviews);
      }
      for (let page = 1; page <= first.pages + 1; page += 1) {
        inBlock.push(
          ...(await blockPage(shop, { products: [productId], comments_per_page }, { filter, page })).reviews,
        );
      }
      expect(loaded.map(({ id }) => id)).toEqual(expected);
      expect(inBlock).toEqual(loaded);
      expect(first.total).toBe(expected.length);

      for (const type of FILTER_TYPES) {
        const whileOn = isActive(filter, type) ? filter : pressed(filter, type);
        expect(first.counts[type]).toBe(all.filter((review) => passes(review, whileOn)).length);
      }
      for (const reviewId of expected.slice(-3)) {
        expect((await productPage(shop, productId, { filter, reviewId })).reviews.map(({ id }) => id)).toContain(
          reviewId,
        );
      }
    }

    const shown = all.filter((review) => passes(review, NO_FILTER));
    const stars = shown.map(({ rating }) => rating).filter(Boolean);
    const exact = stars.length && (100 * stars.reduce((a, b) => a + b)) / stars.length;
    const { hundredths, count } = (await loadProducts(shop, [productId]))[0].rating;
    expect([count, Math.round(hundredths / 10)]).toEqual([shown.length, Math.round(exact / 10)]);
    expect(hundredths).toBe(Math.round(exact) % 10 === 5 ? Math.floor(exact) : Math.round(exact));
  });
  await fc.assert(property, { numRuns: 20 });
});

test('reading on from a page meets each review once, whatever is approved or taken down meanwhile', async () => {
  const { shop } = await reviewedShop();
  const draft = fc.record({
    status: fc.constantFrom('approved', 'pending'),
    createdAt: fc.integer({ min: 1, max: 4 }),
  });
  const drafts = fc.array(draft, { minLength: 8, maxLength: 16 });
  const property = fc.asyncProperty(
    drafts,
    settings,
    fc.array(fc.nat(), { maxLength: 4 }),
    async (drafts, chosen, flips) => {
      await configure(shop, { ...chosen, load_more: true });
      const productId = await sell(shop, 100);
      const stored = await store(
        shop,
        productId,
        drafts.map((each) => ({ ...each, rating: 5 })),
      );
      const flipped = flips.map((at) => stored[at % stored.length]);
      const steady = stored.filter((each) => each.status === 'approved' && !flipped.includes(each));

      let page = await productPage(shop, productId, { filter: NO_FILTER });
      const met = page.reviews.map(({ id }) => id);
      while (page.next) {
        expect(page.page).toBeLessThan(page.pages);
        const review = flipped.pop();
        const status = review?.status === 'approved' ? 'spam' : 'approved';
        if (review) await shop.transaction((tx) => moderateReview(tx, review.id, status));
        const asked = { filter: NO_FILTER, after: page.next };
        page = await productPage(shop, productId, { ...asked, commentPage: 1 });
        const block = { products: [productId], comments_per_page: chosen.comments_per_page };
        expect((await blockPage(shop, block, { ...asked, page: 1 })).reviews).toEqual(page.reviews);
        met.push(...page.reviews.map(({ id }) => id));
      }
      expect(page.page).toBe(page.pages);
      expect(met).toEqual([...new Set(met)]);
      expect(met).toEqual(expect.arrayContaining(steady.map(({ id }) => id)));
    },
  );
  await fc.assert(property, { numRuns: 15, seed: 8 });
});

test('13 fives and 16 fours are 4.4, also where an earlier version stored the rating', async () => {
  const { shop } = await reviewedShop();
  const rated = async (fives: number, fours: number) => {
    const productId = await sell(shop, 100);
    const ratings = [...Array(fives).fill(5), ...Array(fours).fill(4), 0];
    await store(
      shop,
      productId,
      ratings.map((rating) => ({ status: 'approved', rating })),
    );
    return productId;
  };
  const ids = [await rated(13, 16), await rated(9, 11), await rated(5, 6)];
  const stored = async () => {
    const rows = await shop.db
      .selectFrom('products')
      .select('rating_hundredths')
      .where('id', 'in', ids)
      .orderBy('id')
      .execute();
    return rows.map((row) => row.rating_hundredths);
  };
  expect(await stored()).toEqual([444, 445, 445]);
  await shop.db.updateTable('products').set({ rating_hundredths: 445 }).where('id', 'in', ids).execute();
  await mendRatings({ db: shop.db });
  expect(await stored()).toEqual([444, 445, 445]);
});

test.each([
  [{}, ['Review 3', 'Review 2']],
  [{ default_comments_page: 'oldest' }, ['Review 1']],
  [{ sort: 2 }, ['Review 1', 'Review 2']],
])('under %o opens with %o', async (chosen, texts) => {
  const { write, read } = await reviewedShop({ ...chosen, comments_per_page: 2, review_moderation: false });
  for (let count = 0; count < 3; count += 1) await write();
  expect((await read()).reviews.map(({ text }) => text)).toEqual(texts);
});

test('a block leaves out drafts, and hidden products unless it names them', async () => {
  const { shop } = await reviewedShop();
  const ids = [];
  for (const details of [{}, { status: 'draft' }, { visibility: 'hidden' }]) {
    ids.push(await sell(shop, 100, undefined, details));
    await store(shop, ids.at(-1), [{ status: 'approved', rating: 5 }]);
  }
  const shown = async (products) => {
    const { reviews, total } = await blockPage(
      shop,
      { products, comments_per_page: 9 },
      { filter: NO_FILTER, page: 1 },
    );
    return [total, ...reviews.map(({ product }) => product.id)];
  };
  expect(await shown([])).toEqual([1, ids[0]]);
  expect(await shown(ids.slice(1))).toEqual([1, ids[2]]);
});
