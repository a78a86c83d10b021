import type { StoreEntries } from '~/core/clubs/entries';
import type { Clerk } from './office';

type Changes = Partial<StoreEntries> & { isDraft?: boolean };

/** Copies the demo's open store as its owner would, with these changes, and publishes it unless it is to be a draft. */
export async function copyDemoStore(owner: Clerk, slug: string, { isDraft = false, ...changes }: Changes = {}) {
  const { rows } = await owner.ask('club-stores/list', { search: 'River Hawks club store', state: 'open' });
  const { entries } = await owner.ask('club-stores/copy', {
    id: Math.min(...rows.map((row: { id: number }) => row.id)),
  });
  const times = { opensAt: Date.now() - 60_000, closesAt: Date.now() + 3_600_000 };
  const id = await owner.ask('club-stores/save', { ...entries, ...times, slug, title: `Store ${slug}`, ...changes });
  if (!isDraft) await owner.ask('club-stores/publish', { id });
  const change = async (edit: (entries: StoreEntries) => Changes) => {
    const form = await owner.ask('club-stores/form', { id });
    await owner.ask('club-stores/save', { ...form.entries, ...edit(form.entries) });
    // Any request that the page cache does not answer has it take in the change at once.
    await owner.get('/?wc-ajax=visitor');
  };
  return { id, path: `/club/${slug}/`, change };
}
