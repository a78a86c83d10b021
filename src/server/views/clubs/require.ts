import type { Club } from '~/core/clubs/club';
import { clubById, storeById, type WholeStore } from '../../areas/clubs';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';

export async function requireClub(ctx: Context, id: number): Promise<Club> {
  const club = await clubById(ctx, id);
  if (!club) throw new Refusal('This club no longer exists.');
  return club;
}

export async function requireStore(ctx: Context, id: number): Promise<WholeStore> {
  const whole = await storeById(ctx, id);
  if (!whole) throw new Refusal('This store no longer exists.');
  return whole;
}
