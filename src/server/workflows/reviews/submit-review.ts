import { fileTypeFromBuffer } from 'file-type';
import type { Product } from '~/core/catalog/product';
import { type FileFacts, isTooLarge, reviewProblem } from '~/core/reviews/checks';
import type { ReviewSubmission } from '~/core/reviews/submission';
import { reviewFormText, reviewOutcomeText } from '~/core/text/reviews';
import { translator } from '~/core/text/wording';
import { MINUTE } from '~/core/time/zone';
import { identityOf } from '../../areas/accounts';
import { productByItemId } from '../../areas/catalog';
import { type PreparedMedia, prepareUpload } from '../../areas/media';
import { claimReceipt, findReceipt, type Write } from '../../areas/receipts';
import * as reviews from '../../areas/reviews';
import type { Attempt } from '../../platform/attempt';
import type { Context } from '../../platform/context';
import { withinRate } from '../../platform/rate-limit';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';

const BY_VISITOR = { name: 'reviews by visitor', most: 10, windowMs: 10 * MINUTE };
/** A whole team may be writing from one club's network. */
const BY_ADDRESS = { name: 'reviews by address', most: 40, windowMs: 10 * MINUTE };

export class ReviewRefusal extends Refusal {
  readonly status: 403 | 404 | 409 | 422 | 429;

  constructor(status: ReviewRefusal['status'], message: string) {
    super(message);
    this.status = status;
  }
}

interface Sender {
  visitorId: string;
  address: string;
  attempt?: Attempt | null;
}

interface Written {
  id: number;
  pending: boolean;
}

/** The files are left out, since a review that was prechecked names them in another way. */
function writeOf({ visitorId, attempt }: Sender, { productId, entries }: ReviewSubmission): Write {
  const content = JSON.stringify([productId, entries, entries.email || attempt?.key || visitorId]);
  return { kind: 'review', visitorId, attempt: attempt && { ...attempt, content } };
}

interface Accepted {
  product: Product;
  person: reviews.Person;
  accountId: number | null;
  author: string;
  invite: reviews.Invite | null;
  /** Empty when the review has no files. */
  heldId: string;
}

/** Runs every check and stores the files, without writing the review. Returns the id that claims them, if any. */
export async function precheckReview(shop: Shop, sender: Sender, submission: ReviewSubmission): Promise<string> {
  if (await findReceipt(shop, writeOf(sender, submission))) return '';
  return (await accept(shop, sender, submission)).heldId;
}

export async function submitReview(
  shop: Shop,
  sender: Sender,
  submission: ReviewSubmission,
): Promise<Written & { product: Product }> {
  const write = writeOf(sender, submission);
  const earlier = await findReceipt<Written>(shop, write);
  const reviewed = earlier && (await productByItemId(shop, submission.productId));
  if (earlier && reviewed) return { ...earlier, product: reviewed };

  const { product, person, accountId, author, invite, heldId } = await accept(shop, sender, submission);
  const { entries } = submission;

  return shop.transaction(async (tx) => {
    const { review_moderation: pending, image_captions } = tx.settings;
    await reviews.lockReviews(tx, product.id);
    const receipt = await claimReceipt<Written>(tx, write);
    if (receipt.earlier) return { ...receipt.earlier, product };
    await refuseOverLimit(tx, product.id, person);
    const invited = invite !== null && (await reviews.spendInvite(tx, invite));
    const keys = heldId ? await reviews.heldMedia(tx, sender.visitorId, heldId) : [];
    const id = await reviews.createReview(tx, {
      ...person,
      author,
      productId: product.id,
      status: pending ? 'pending' : 'approved',
      rating: Number(entries.rating),
      text: entries.comment.replace(/\n{3,}/g, '\n\n'),
      verified: invited || (accountId !== null && (await reviews.hasBought(tx, accountId, product.id))),
      media: keys.map((key, index) => ({ key, caption: (image_captions && entries.captions[index]) || '' })),
    });
    if (id === null) throw new ReviewRefusal(409, translator(reviewOutcomeText, tx.settings)('duplicate'));
    await receipt.keep({ id, pending });
    return { id, product, pending };
  });
}

/** Cheap checks come first, so that a refusal never waits for a picture to be decoded. */
async function accept(shop: Shop, { visitorId, address }: Sender, submission: ReviewSubmission): Promise<Accepted> {
  const { settings } = shop;
  const { entries, files } = submission;
  const say = translator(reviewOutcomeText, settings);
  const product = await productByItemId(shop, submission.productId);
  if (!product) throw new ReviewRefusal(404, say('noProduct'));
  if (!product.reviewsAllowed) throw new ReviewRefusal(403, translator(reviewFormText, settings)('closed'));
  if (files.length > 0 && !settings.enable_photo) throw new ReviewRefusal(422, say('noFiles'));

  const identity = await identityOf(shop, visitorId);
  const invite = await reviews.openInvite(shop, product.id, submission.inviteKey);
  const email = identity?.email ?? invite?.email ?? entries.email;
  const person = { visitorId, email };

  const claimedId = files.length === 0 ? submission.heldId : '';
  const held = claimedId ? await reviews.heldMedia(shop, visitorId, claimedId) : [];
  if (claimedId && held.length === 0) throw new ReviewRefusal(422, say('filesExpired'));
  const uploads = await identify(shop, files);
  const facts = claimedId ? held.map((_, index) => ({ name: `${index + 1}`, size: 0, type: 'image/jpeg' })) : uploads;
  const problem = reviewProblem(entries, facts, { author: !identity?.name, email: !identity && !invite }, settings);
  if (problem) throw new ReviewRefusal(422, problem.message);
  await refuseOverLimit(shop, product.id, person);

  const allowed = (await withinRate(shop, BY_VISITOR, visitorId)) && (await withinRate(shop, BY_ADDRESS, address));
  if (!allowed) throw new ReviewRefusal(429, say('flood'));

  const prepared: PreparedMedia[] = [];
  for (const { name, bytes, type } of uploads) {
    const file = await prepareUpload(bytes, type);
    if (typeof file === 'string') throw new ReviewRefusal(422, say(file, { name }));
    prepared.push(file);
  }
  const heldId = prepared.length > 0 ? await reviews.holdMedia(shop, visitorId, prepared) : claimedId;
  return { product, person, invite, heldId, accountId: identity?.id ?? null, author: identity?.name || entries.author };
}

/** Each file with the type that its content shows. Those that will be refused anyway are not read. */
function identify({ settings }: Context, files: readonly File[]): Promise<(FileFacts & { bytes: Buffer })[]> {
  return Promise.all(
    files.map(async (file) => {
      const unread = files.length > settings.max_files || isTooLarge(file, settings);
      const bytes = unread ? Buffer.alloc(0) : Buffer.from(await file.arrayBuffer());
      const found = unread ? undefined : await fileTypeFromBuffer(bytes).catch(() => undefined);
      // An animated PNG is still a PNG.
      return { name: file.name, size: file.size, bytes, type: found?.mime.replace('/apng', '/png') ?? '' };
    }),
  );
}

async function refuseOverLimit(ctx: Context, productId: number, person: reviews.Person): Promise<void> {
  const { restrict_number_of_reviews, reviews_per_person: count } = ctx.settings;
  if (restrict_number_of_reviews && (await reviews.countReviewsBy(ctx, productId, person)) >= count) {
    throw new ReviewRefusal(403, translator(reviewOutcomeText, ctx.settings)('limit', { count }));
  }
}
