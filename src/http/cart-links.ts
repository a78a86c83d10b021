import type { MiddlewareHandler } from 'hono';
import { addedNotice } from '~/core/cart/added';
import { CART_PATH, productPath, SHOP_PATH } from '~/core/catalog/paths';
import type { Notice } from '~/core/notices/notice';
import { cartText } from '~/core/text/cart';
import { cartEditText } from '~/core/text/cart-edit';
import { translator } from '~/core/text/wording';
import { CART_LINKS, LINE_KEY_INPUT, readAddRequest, restoreLink, textEntries } from '~/protocol/cart';
import { listingParams } from '~/protocol/listing';
import { attributeInput, type FormEntries, PRODUCT_INPUTS, writeAnswers } from '~/protocol/product-form';
import { withNotice } from '~/server/areas/notices';
import { Refusal } from '~/server/platform/refusal';
import { type AddResult, addToCart } from '~/server/workflows/cart/add-to-cart';
import { removeLine, restoreLine } from '~/server/workflows/cart/change-cart';
import { groupOfLine } from '~/server/workflows/cart/edit-answer';
import type { Env, Exchange } from './env';
import { isFromElsewhere } from './guards';
import { attemptOf } from './repeats';

/** Carries out links such as `?add-to-cart=12`, on any page, when a person follows them from this shop. */
export const followCartLinks: MiddlewareHandler<Env> = async (c, next) => {
  const { url } = c.var;
  if (!Object.values(CART_LINKS).some((name) => url.searchParams.has(name))) return next();

  const purpose = c.req.header('sec-purpose') ?? c.req.header('purpose') ?? '';
  // A browser throws away a prefetch that fails, and asks again when the link is really followed.
  if (c.req.method === 'HEAD' || purpose.includes('prefetch')) return c.body(null, 503);

  const referrer = URL.parse(c.req.header('referer') ?? '');
  if (isFromElsewhere(c) || (referrer && referrer.host !== url.host)) {
    return c.redirect(`${CART_PATH}confirm/?${new URLSearchParams({ link: url.search })}`, 303);
  }
  return c.redirect(await follow(c, referrer), 303);
};

async function follow(c: Exchange, referrer: URL | null): Promise<string> {
  const { shop, session, url } = c.var;
  const { id } = session.start();
  const say = translator(cartText, shop.settings);

  if (url.searchParams.has(CART_LINKS.add)) {
    const result = await addToCart(shop, id, readAddRequest(url.searchParams), attemptOf(c));
    if (!result.cart) return refusedAddPath(c, result, url.searchParams);
    const page = shop.settings.cart_redirect_after_add ? CART_PATH : pageOfLink(url, referrer);
    return withNotice(shop, id, page, addedNotice(shop.settings, result.message));
  }

  try {
    const edited = url.searchParams.get(CART_LINKS.edit);
    if (edited !== null) return await reopenedFormPath(c, id, edited);
    const key = url.searchParams.get(CART_LINKS.remove);
    if (key === null) {
      await restoreLine(shop, id, url.searchParams.get(CART_LINKS.restore) ?? '');
      return CART_PATH;
    }
    const message = say('removed', { name: (await removeLine(shop, id, key)).name });
    return await withNotice(shop, id, CART_PATH, {
      tone: 'info',
      message,
      link: { text: say('undo'), href: restoreLink(key) },
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return withNotice(shop, id, CART_PATH, { tone: 'error', message: error.message });
  }
}

/** A link such as `?add-to-cart=12` takes the place of its page's search and filters, which the referrer still has. */
function pageOfLink(link: URL, referrer: URL | null): string {
  const { searchParams } = referrer?.pathname === link.pathname ? referrer : link;
  // Two slashes would begin another site's address.
  return `${link.pathname.replace(/\/+/g, '/')}?${listingParams(searchParams)}`;
}

/** The product's page, with its form filled from a cart line and set to replace it. */
async function reopenedFormPath(c: Exchange, cartId: string, lineKey: string): Promise<string> {
  const { shop } = c.var;
  const say = translator(cartEditText, shop.settings);
  const { product, form, stored } = await groupOfLine(shop, cartId, lineKey);
  const [line, ...others] = stored.lines;
  if (!line || others.length > 0) throw new Refusal(say('notEditable'));
  const entries: [string, string][] = [
    [LINE_KEY_INPUT, lineKey],
    [PRODUCT_INPUTS.quantity, String(line.quantity)],
    ...Object.entries(line.choices).map(([key, value]): [string, string] => [attributeInput(key), value]),
    ...writeAnswers({ answers: stored.answers, units: line.units }, form),
  ];
  const notice: Notice = { tone: 'info', place: 'purchase', message: say('reopened'), entries };
  return withNotice(shop, cartId, productPath(product), notice);
}

/** The page that says why an add was refused, with the shopper's entries kept. */
export function refusedAddPath(c: Exchange, result: AddResult & { cart: null }, entries: FormEntries): Promise<string> {
  const { path, message, errors } = result;
  const kept = path === SHOP_PATH ? {} : { place: 'purchase', errors, entries: textEntries(entries) };
  const notice: Notice = { tone: 'error', message, ...kept };
  return withNotice(c.var.shop, c.var.session.start().id, path, notice);
}
