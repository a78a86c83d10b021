import { addWorkingDays, dispatchDate, leadDays } from '../orders/dispatch';
import type { Settings } from '../settings/schema';
import { formatWallClock } from '../time/format';
import type { Group } from './answers';
import { behaviourOf } from './field-types';
import { type Deadline, type Field, type FieldForm, takesInput } from './model';
import { readMoment } from './moments';

export function canBeDeadline(field: Field): boolean {
  const { moment } = behaviourOf(field);
  return moment !== undefined && moment !== 'time' && takesInput(field);
}

/** Gives each deadline the first day by which the product, ordered now, can be made and delivered. */
export function withEarliestDays(
  form: FieldForm,
  meta: Record<string, string>,
  settings: Pick<Settings, 'time_zone' | 'working_days' | 'lead_days' | 'date_format' | 'language'>,
  now: number,
): FieldForm {
  if (!form.fields.some(({ deadline }) => deadline)) return form;
  const { time_zone, working_days, lead_days, date_format, language } = settings;
  const fields = form.fields.map((field) => {
    if (!field.deadline) return field;
    const { makeDays, transitDays } = field.deadline;
    const made = dispatchDate(now, time_zone, makeDays ?? leadDays(meta, [], lead_days), working_days);
    const day = addWorkingDays(made, transitDays, working_days);
    return { ...field, earliest: { day, written: formatWallClock(new Date(day), date_format, language) } };
  });
  return { ...form, fields };
}

export interface GivenDeadline extends Deadline {
  /** The last day on which the goods can leave and still arrive. */
  leaveBy: string;
}

/** The deadlines among a group's clean answers. */
export function deadlinesOf({ fields }: FieldForm, group: Group, workingDays: readonly number[]): GivenDeadline[] {
  return fields.flatMap(({ id, deadline }) => {
    if (!deadline) return [];
    const texts = [group.answers, ...group.lines.flatMap(({ units }) => units)].flatMap((each) => each[id]?.text ?? []);
    const [first] = texts.filter((text) => readMoment(text)?.day).sort();
    if (!first) return [];
    return { ...deadline, leaveBy: addWorkingDays(first.slice(0, 10), -deadline.transitDays, workingDays) };
  });
}
