import type { RosterSource } from '~/core/roster/source';

export function sourceQuery(source: RosterSource | null): string {
  if (!source) return '';
  if (source.kind === 'cart') return `?edit=${source.groupId}`;
  if (source.kind === 'order') return `?order=${source.orderId}&group=${source.group}&key=${source.key}`;
  return `?key=${source.key}`;
}

export function readSource(search: string): RosterSource | null {
  const query = new URLSearchParams(search);
  const whole = (name: string) => (/^\d{1,15}$/.test(query.get(name) ?? '') ? Number(query.get(name)) : null);
  const [groupId, orderId, key] = [whole('edit'), whole('order'), query.get('key')];
  if (groupId !== null) return { kind: 'cart', groupId };
  if (key === null) return null;
  if (orderId !== null) return { kind: 'order', orderId, key, group: whole('group') ?? 0 };
  return { kind: 'list', key };
}
