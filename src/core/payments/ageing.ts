import { DAY } from '../time/zone';

export const AGES = ['current', '1-30', '31-60', '61-90', 'over-90'] as const;
export type Age = (typeof AGES)[number];

export const AGE_WORDS: Record<Age, string> = {
  current: 'Not yet due',
  '1-30': '1–30 days',
  '31-60': '31–60 days',
  '61-90': '61–90 days',
  'over-90': 'Over 90 days',
};

/** Both days are written as `2026-03-09`. Nothing is late on its due day, or without one. */
export function daysOverdue(dueOn: string | null, today: string): number {
  return dueOn === null ? 0 : Math.max(0, (Date.parse(today) - Date.parse(dueOn)) / DAY);
}

export function ageOf(days: number): Age {
  return AGES[Math.ceil(days / 30)] ?? 'over-90';
}
