import { type Account, canonicalEmail, type Name } from '~/core/accounts/account';
import { checkEmail, checkName } from '~/core/accounts/check';
import { accountsText } from '~/core/text/accounts';
import { translator } from '~/core/text/wording';
import * as accounts from '../../areas/accounts';
import { moveCart } from '../../areas/cart';
import { linkAccount } from '../../areas/customers';
import { claimOrders, discardDraft, loadDraft, moveWaitingOrders, saveDraft } from '../../areas/orders';
import { moveReviewer } from '../../areas/reviews';
import { moveTeams } from '../../areas/team-lists';
import type { Context } from '../../platform/context';
import { lockExclusive } from '../../platform/db/locks';
import * as outbox from '../../platform/outbox';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import type { SignIn, Visitor } from '../../platform/visitor';
import { entriesAfterSignIn } from '../../views/checkout/quote-checkout';

/** Who is asking: their session so far, and their network address. */
export interface Asker {
  visitor: Pick<Visitor, 'id' | 'accountId'>;
  client: string;
}

/** Never looks for the account, so neither the answer nor its timing can tell of one. Only the mail does. */
export async function askForLink(
  shop: Shop,
  { client }: Asker,
  kind: 'registration' | 'password-reset',
  typed: string,
): Promise<void> {
  const email = canonicalEmail(typed);
  accounts.refuseAny(shop, checkEmail(email, translator(accountsText, shop.settings)));
  await accounts.throttle(shop, 'mail', email, client);
  await shop.transaction((tx) => outbox.add(tx, { kind, email }));
}

/** The password is chosen behind the link, so nobody can plant one on an address that is not theirs. */
export async function join(shop: Shop, asker: Asker, key: string, name: Name, password: string): Promise<SignIn> {
  const say = translator(accountsText, shop.settings);
  const link = await accounts.readLink(shop, 'join', key);
  if (!link) throw new Refusal(say('deadLink'));
  accounts.refuseAny(shop, {
    ...checkName(name, say),
    ...(await accounts.newPasswordProblems(shop, password, link.email)),
  });
  const hash = await accounts.hashPassword(password);

  return shop.transaction(async (tx) => {
    if (!(await accounts.spendLink(tx, key))) throw new Refusal(say('deadLink'));
    const account = await accounts.enrol(tx, { ...link, ...name }, hash);
    await accounts.unpairAuthenticator(tx, account.id);
    await accounts.replacePassword(tx, account, hash);
    return admit(tx, asker, account);
  });
}

/** Whether the link that the shop printed can still make its first owner. */
export async function maySetUp(ctx: Context, key: string): Promise<boolean> {
  return (await accounts.readLink(ctx, 'set-up', key)) !== null && !(await accounts.firstOwner(ctx));
}

/** The link was printed where the shop runs, so whoever holds it may name any address. */
export async function setUpOwner(
  shop: Shop,
  asker: Asker,
  key: string,
  { email: typed, ...name }: Name & { email: string },
  password: string,
): Promise<SignIn> {
  const say = translator(accountsText, shop.settings);
  if (!(await maySetUp(shop, key))) throw new Refusal(say('deadLink'));
  const email = canonicalEmail(typed);
  accounts.refuseAny(shop, {
    ...checkEmail(email, say),
    ...checkName(name, say),
    ...(await accounts.newPasswordProblems(shop, password, email)),
  });
  const hash = await accounts.hashPassword(password);

  return shop.transaction(async (tx) => {
    await lockExclusive(tx, accounts.PEOPLE);
    if (!(await maySetUp(tx, key)) || !(await accounts.spendLink(tx, key))) throw new Refusal(say('deadLink'));
    const account = await accounts.enrol(tx, { email, role: 'owner', ...name }, hash);
    await accounts.replacePassword(tx, account, hash);
    return admit(tx, asker, account);
  });
}

/** An account with an authenticator app gets no session yet, but the path of the page that asks for its code. */
export async function signIn(shop: Shop, asker: Asker, typed: string, password: string): Promise<SignIn | string> {
  const say = translator(accountsText, shop.settings);
  const email = canonicalEmail(typed);
  const blank = password === '' && { password: say('required', { label: say('password') }) };
  accounts.refuseAny(shop, { ...checkEmail(email, say), ...blank });
  await accounts.throttle(shop, 'password', email, asker.client);
  const proof = await accounts.prove(shop, email, password);
  if (!proof) {
    shop.log.warn({ client: asker.client }, 'Refused a sign-in');
    throw new Refusal(say('wrongSignIn'));
  }

  return shop.transaction(async (tx) => {
    if (!(await accounts.holdProof(tx, proof))) throw new Refusal(say('wrongSignIn'));
    if (await accounts.hasAuthenticator(tx, proof.account.id)) return accounts.issueLink(tx, 'code', email);
    return admit(tx, asker, proof.account);
  });
}

export async function finishSignIn(shop: Shop, asker: Asker, key: string, code: string): Promise<SignIn> {
  const link = await accounts.readLink(shop, 'code', key);
  if (!link) throw new Refusal(translator(accountsText, shop.settings)('stale'));
  await accounts.throttle(shop, 'code', link.email, asker.client);
  return shop.transaction(async (tx) => admit(tx, asker, await followLink(tx, asker, { ...link, key, code })));
}

/** Spends a link to an existing account, and the code that an account with an authenticator app needs as well. */
async function followLink(
  tx: Transaction,
  { client }: Asker,
  given: Record<'email' | 'key' | 'code', string>,
): Promise<Account> {
  const account = await accounts.accountByEmail(tx, given.email);
  if (!account || !(await accounts.spendLink(tx, given.key))) {
    throw new Refusal(translator(accountsText, tx.settings)('deadLink'));
  }
  if (await accounts.spendCode(tx, account.id, given.code)) return account;
  tx.log.warn({ accountId: account.id, client }, 'Refused a two-step code');
  throw accounts.wrongCode(tx);
}

export async function resetPassword(
  shop: Shop,
  asker: Asker,
  key: string,
  password: string,
  code = '',
): Promise<SignIn> {
  const say = translator(accountsText, shop.settings);
  const link = await accounts.readLink(shop, 'reset', key);
  if (!link) throw new Refusal(say('deadLink'));
  accounts.refuseAny(shop, await accounts.newPasswordProblems(shop, password, link.email));
  await accounts.throttle(shop, 'code', link.email, asker.client);
  const hash = await accounts.hashPassword(password);

  return shop.transaction(async (tx) => {
    const account = await followLink(tx, asker, { ...link, key, code });
    await accounts.replacePassword(tx, account, hash);
    await outbox.add(tx, { kind: 'password-changed', email: account.email });
    return admit(tx, asker, account);
  });
}

export async function changePassword(
  shop: Shop,
  { client }: Asker,
  account: Account,
  current: string,
  password: string,
): Promise<SignIn> {
  accounts.refuseAny(shop, await accounts.newPasswordProblems(shop, password, account.email));
  const proof = await accounts.proveAgain(shop, account, current, client);
  const hash = await accounts.hashPassword(password);

  return shop.transaction(async (tx) => {
    if (!(await accounts.holdProof(tx, proof))) throw accounts.wrongPassword(tx);
    await accounts.replacePassword(tx, account, hash);
    await outbox.add(tx, { kind: 'password-changed', email: account.email });
    return accounts.openSession(tx, account);
  });
}

/** Hands the account all that was the guest's, and opens a session. */
async function admit(tx: Transaction, { visitor, client }: Asker, account: Account): Promise<SignIn> {
  if (visitor.accountId === null) {
    await moveCart(tx, visitor.id, account.visitorId);
    await moveWaitingOrders(tx, visitor.id, account.visitorId);
    await moveReviewer(tx, visitor.id, account.visitorId);
    await moveTeams(tx, visitor.id, account.visitorId);
    const typed = await loadDraft(tx, visitor.id);
    const kept = typed && (await entriesAfterSignIn(tx, account, typed));
    if (kept) await saveDraft(tx, account.visitorId, kept);
    await discardDraft(tx, visitor.id);
  }
  await claimOrders(tx, await linkAccount(tx, account), account.id);
  tx.log.info({ accountId: account.id, client }, 'Signed in');
  return accounts.openSession(tx, account);
}
