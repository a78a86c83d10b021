import type { ReactElement } from 'react';
import { data, Link, redirect } from 'react-router';
import { productPath, SHOP_PATH } from '~/core/catalog/paths';
import type { Product } from '~/core/catalog/product';
import type { ReviewEntries } from '~/core/reviews/checks';
import { reviewOutcomeText } from '~/core/text/reviews';
import { translator } from '~/core/text/wording';
import { type PostAnswer, REVIEW_FORM_ANCHOR, readReviewForm } from '~/protocol/review-form';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { classes } from '~/ui/classes';
import { PageTitle } from '../page-title';
import styles from '../reviews/product-reviews.module.css';
import { ReviewForm } from '../reviews/review-form';
import { type PageScope, pageScope, type WithStatus } from '../scope';
import { useText } from '../shop-settings';
import type { Route } from './+types/review-post';

interface Refused {
  status: number;
  message: string;
  product: Pick<Product, 'id' | 'name' | 'slug'> | null;
  entries: ReviewEntries;
  inviteKey: string;
}

/** The address of the thank-you, or why there is none. */
async function receive({ shop, server, session, form, clientAddress, attempt }: PageScope): Promise<string | Refused> {
  const submission = readReviewForm(form);
  const sender = { visitorId: session.start().id, address: clientAddress, attempt };
  try {
    const { product, pending } = await server.submitReview(shop, sender, submission);
    const message = translator(reviewOutcomeText, shop.settings)(pending ? 'thanksPending' : 'thanks');
    const path = `${productPath(product)}#${REVIEW_FORM_ANCHOR}`;
    return await server.notices.withNotice(shop, sender.visitorId, path, {
      tone: 'success',
      message,
      place: 'reviews',
    });
  } catch (error) {
    if (!(error instanceof server.Refusal)) throw error;
    const product = await server.catalog.productByItemId(shop, submission.productId);
    const invite = product && (await server.reviews.openInvite(shop, product.id, submission.inviteKey));
    return {
      status: error instanceof server.ReviewRefusal ? error.status : 422,
      message: error.message,
      product: product && { id: product.id, name: product.name, slug: product.slug },
      entries: { ...submission.entries, captions: [] },
      inviteKey: invite ? submission.inviteKey : '',
    };
  }
}

/** The live form gets JSON, so that it can stay as it is, chosen files and all. */
export const middleware: Route.MiddlewareFunction[] = [
  async ({ request, context }, next) => {
    if (request.method !== 'POST') return redirect(SHOP_PATH);
    if (!request.headers.has('x-requested-with')) return next();
    const outcome = await receive(context.get(pageScope));
    if (typeof outcome === 'string') return Response.json({ redirect: outcome } satisfies PostAnswer);
    return Response.json({ error: outcome.message } satisfies PostAnswer, { status: outcome.status });
  },
];

export async function action({ context }: Route.ActionArgs): Promise<Response | WithStatus<Refused>> {
  const outcome = await receive(context.get(pageScope));
  return typeof outcome === 'string' ? redirect(outcome, 303) : data(outcome, outcome.status);
}

export default function RefusedReview({ actionData }: Route.ComponentProps): ReactElement {
  const say = useText(reviewOutcomeText);
  const product = actionData?.product;
  return (
    <div className={classes('page', styles.column, styles.alone)}>
      <PageTitle title={say('notSent')} />
      <h1>{say('notSent')}</h1>
      {actionData && (
        <>
          <Alert tone="error">{actionData.message}</Alert>
          <p>{say('filesAgain')}</p>
          <ReviewForm productId={product?.id ?? 0} inviteKey={actionData.inviteKey} kept={actionData.entries} />
        </>
      )}
      {product && (
        <Link to={`${productPath(product)}#reviews`} className={buttonClass({ tone: 'link' })}>
          {say('backTo', { name: product.name })}
        </Link>
      )}
    </div>
  );
}
