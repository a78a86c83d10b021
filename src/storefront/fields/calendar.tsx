import 'flatpickr/dist/flatpickr.min.css';
import flatpickr from 'flatpickr';
import type { Instance } from 'flatpickr/dist/types/instance';
import { type ReactElement, use, useEffect, useEffectEvent, useRef } from 'react';
import { useSettings } from '../shop-settings';
import styles from './calendar.module.css';
import { calendarLocale } from './calendar-locale';

interface CalendarProps {
  hasDate: boolean;
  hasTime: boolean;
  /** As a date or time input holds it. */
  text: string;
  /** The first day that can be chosen. */
  earliest: string | undefined;
  onPick: (text: string) => void;
}

export default function Calendar({ hasDate, hasTime, text, earliest, onPick }: CalendarProps): ReactElement {
  const { language, start_of_week, time_format, time_step } = useSettings();
  const locale = use(calendarLocale(language));
  const anchor = useRef<HTMLInputElement>(null);
  const calendar = useRef<Instance>(null);
  const pick = useEffectEvent(onPick);
  const shown = useEffectEvent(() => text);

  useEffect(() => {
    if (!anchor.current) return;
    const made = flatpickr(anchor.current, {
      inline: true,
      disableMobile: true,
      noCalendar: !hasDate,
      enableTime: hasTime,
      minuteIncrement: time_step,
      time_24hr: /[GH]/.test(time_format),
      dateFormat: [hasDate && 'Y-m-d', hasTime && 'H:i'].filter(Boolean).join('\\T'),
      defaultDate: shown() || undefined,
      minDate: earliest && new Date(`${earliest}T00:00`),
      locale: { ...locale, firstDayOfWeek: start_of_week },
      onDayCreate: (_dates, _text, _calendar, day: HTMLElement) => day.setAttribute('role', 'button'),
      // Unlike `onChange`, this is not delayed for a time, so closing at once loses nothing.
      onValueUpdate: (_dates, picked) => pick(picked),
    });
    calendar.current = made;
    const firstOffered = earliest ? made.days.querySelector<HTMLElement>(':not(.flatpickr-disabled)') : null;
    (made.selectedDateElem ?? firstOffered ?? made.todayDateElem ?? made.hourElement)?.focus({ preventScroll: true });
    // A clock shows a time from the start, so that time is the answer until it is changed.
    if (!hasDate && !shown()) made.setDate('12:00', true);
    return () => made.destroy();
  }, [hasDate, hasTime, earliest, locale, start_of_week, time_format, time_step]);

  useEffect(() => {
    if (calendar.current?.input.value !== text) calendar.current?.setDate(text, false);
  }, [text]);

  return (
    <div className={styles.calendar}>
      <input ref={anchor} hidden />
    </div>
  );
}
