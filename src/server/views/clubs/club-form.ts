import { blankAddress, type Territory } from '~/core/address/address';
import { type ClubEntries, clubEntries } from '~/core/clubs/entries';
import { homeCountry, sellingCountries } from '../../areas/geography';
import type { Context } from '../../platform/context';
import { versionOf } from '../../platform/edit-guard';
import { requireClub } from './require';
import { storeIdsOf, unsentToClub } from './store-use';

export interface ClubForm {
  entries: ClubEntries & { id: number | null; version: string };
  countries: Territory[];
  stores: number;
  /** Orders that would follow the club to a new address. */
  unsent: number;
}

export async function clubForm(ctx: Context, id: number | null): Promise<ClubForm> {
  const countries = sellingCountries(ctx.settings);
  if (id === null) {
    const blank = { name: '', crestId: null, colors: { main: '#1b2a52', second: '#ffffff' }, contacts: [], squads: [] };
    const address = blankAddress(homeCountry(ctx.settings));
    return { entries: { ...blank, address, id, version: '' }, countries, stores: 0, unsent: 0 };
  }
  const entries = clubEntries(await requireClub(ctx, id));
  return {
    entries: { ...entries, id, version: versionOf(entries) },
    countries,
    stores: (await storeIdsOf(ctx, id)).length,
    unsent: (await unsentToClub(ctx, id)).length,
  };
}
