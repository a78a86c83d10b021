import { canonicalEmail } from '~/core/accounts/account';
import type { Club } from '~/core/clubs/club';
import type { Context } from '../../platform/context';
import { NOTHING, type Privacy, personal } from '../../platform/privacy';
import { db } from './tables';

async function clubsWith(ctx: Context, email: string) {
  const rows = await db(ctx).selectFrom('clubs').select(['id', 'name', 'contacts']).execute();
  const isTheirs = (contact: Club['contacts'][number]) => canonicalEmail(contact.email) === canonicalEmail(email);
  return rows.flatMap(({ id, name, contacts }) => {
    const all: Club['contacts'] = JSON.parse(contacts);
    return all.some(isTheirs)
      ? { id, name, own: all.filter(isTheirs), others: all.filter((each) => !isTheirs(each)) }
      : [];
  });
}

export const privacy: Privacy<typeof db> = {
  clubs: {
    ...personal({
      holds: 'Their name, e-mail address and phone, as a club’s contact',
      async export(ctx, { email }) {
        const clubs = await clubsWith(ctx, email);
        return clubs.length > 0 ? { clubContacts: clubs.map(({ name, own }) => ({ club: name, contacts: own })) } : {};
      },
      async erase(tx, { email }) {
        for (const { id, others } of await clubsWith(tx, email)) {
          await db(tx)
            .updateTable('clubs')
            .set({ contacts: JSON.stringify(others) })
            .where('id', '=', id)
            .execute();
          tx.announce('everything');
        }
      },
    }),
    pictures: {
      async inUse(ctx) {
        return (await db(ctx).selectFrom('clubs').select('crest_id').execute()).flatMap(
          ({ crest_id }) => crest_id ?? [],
        );
      },
    },
  },
  former_store_slugs: NOTHING,
  store_items: NOTHING,
  store_rounds: NOTHING,
  stores: NOTHING,
};
